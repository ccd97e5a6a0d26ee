import { percent, table } from '../measure/table.ts';
import type { Pair } from './pairs.ts';
import type { RealHistory } from './real.ts';

export type Found = 'replaced' | 'conflict' | undefined;

export interface Outcome {
  pair: Pair;
  found: Found;
}

export interface RealOutcome {
  history: RealHistory;
  links: Found[];
  isUpdateLinked: boolean;
}

const share = (outcomes: readonly Outcome[], holds: (outcome: Outcome) => boolean): string =>
  percent(outcomes.filter(holds).length / outcomes.length);
const isFlagged = ({ found }: Outcome): boolean => found !== undefined;
const isReplaced = ({ found }: Outcome): boolean => found === 'replaced';

export function summaryTable(sets: readonly (readonly [name: string, outcomes: Outcome[]])[]): string {
  const header = [
    'Pairs',
    'Changes',
    'Noticed %',
    'Replaced %',
    'Compatible',
    'Wrongly replaced %',
    'Flagged at all %',
  ];
  const rows = sets.map(([name, outcomes]) => {
    const changes = outcomes.filter(({ pair }) => pair.isChange);
    const compatible = outcomes.filter(({ pair }) => pair.isChange === false);
    const ofChanges = [changes.length, share(changes, isFlagged), share(changes, isReplaced)];
    return [name, ...ofChanges, compatible.length, share(compatible, isReplaced), share(compatible, isFlagged)];
  });
  return table(header, rows);
}

export function kindTable(outcomes: readonly Outcome[]): string {
  const rows = [...Map.groupBy(outcomes, ({ pair }) => pair.kind)].map(([kind, own]) => [
    kind,
    own.length,
    share(own, isFlagged),
    share(own, isReplaced),
  ]);
  return table(['Kind', 'Pairs', 'Flagged %', 'Replaced %'], rows);
}

export function realTable(outcomes: readonly RealOutcome[]): string {
  const rows = [...Map.groupBy(outcomes, ({ history }) => history.dataset)].map(([dataset, own]) => {
    const messages = own.reduce((sum, { history }) => sum + history.messages.length, 0);
    const links = own.flatMap((outcome) => outcome.links);
    const rate = (kind: Found): string => ((1000 * links.filter((link) => link === kind).length) / messages).toFixed(1);
    const updates = own.filter(({ history }) => history.updated.length > 0);
    const linked = updates.filter(({ isUpdateLinked }) => isUpdateLinked);
    return [dataset, messages, rate('replaced'), rate('conflict'), `${linked.length} of ${updates.length}`];
  });
  return table(['Histories', 'User messages', 'Replaced in 1,000', 'Conflicts in 1,000', 'Updates linked'], rows);
}
