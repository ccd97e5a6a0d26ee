import { overlap } from '../base/spans.ts';
import type { Label } from '../base/types/transfer.ts';
import { travels } from '../brief/entries.ts';
import type { Act, Effect, Target } from '../statements/ruling.ts';
import { readStatements } from '../statements/stored.ts';
import { comparePositions, isNote, type MessageRow } from '../store/rows.ts';
import { pasted } from './pasted.ts';

const ACTS: readonly Act[] = ['replaces', 'withdraws'];

/** A statement of an answer: as it was given, and as it was found in its message. */
interface Answered {
  row: MessageRow;
  label: Label;
  given: Record<string, unknown>;
}

/** A paste can tell a model which words to quote, so no part of a message that holds one may act. */
export function whyItCannotAct(row: MessageRow, labels: readonly Label[]): string | undefined {
  if (row.role !== 'user' || row.origin !== '') return 'only what a user said in a chat can do that';
  const holdsPaste = pasted(row).length > 0 || labels.some(({ kind }) => kind === 'borrowed');
  return holdsPaste ? "the message holds text that is not the user's own" : undefined;
}

/** What the statement may do of all that it names, and why it may not do the rest. `bar` rules out all of it. */
export function effectOf(
  answered: Answered,
  targets: ReadonlyMap<string, Target>,
  bar: string | undefined,
): { effect: Effect | undefined; problems: Set<string> } {
  const { label, given } = answered;
  const effect: Effect = { start: label.start, end: label.end };
  const problems = new Set<string>();
  for (const act of ACTS) {
    if (given[act] === undefined || given[act] === null) continue;
    const ids: unknown[] = Array.isArray(given[act]) ? given[act] : [undefined];
    const allowed = [...new Set(ids)].flatMap((id) => {
      const target = targets.get(id as string);
      const problem = bar ?? (target ? whyNot(answered, act, target) : 'that is not an id from known');
      if (problem === undefined) return target ?? [];
      problems.add(`names something in ${act} that was left alone: ${problem}`);
      return [];
    });
    // A list with nothing usable in it is no evidence that the message does nothing.
    if (bar === undefined && (allowed.length > 0 || ids.length === 0)) effect[act] = allowed;
  }
  return { effect: effect.replaces || effect.withdraws ? effect : undefined, problems };
}

function whyNot({ row: own, label }: Answered, act: Act, target: Target): string | undefined {
  const { row } = target;
  if (row.pinned) return 'it is pinned';
  if (row.name !== own.name && !isNote(row)) return 'somebody else said it';
  if ((comparePositions(row, own) || target.end - label.start) > 0) return 'it was not said earlier';
  const isOfOtherProject = row.project !== own.project && row.project !== '' && own.project !== '';
  const isOfThePerson = (): boolean =>
    readStatements(row).statements.some((each) => overlap(each, target) && travels(each));
  return act === 'replaces' && isOfOtherProject && !isOfThePerson() ? 'it is of another project' : undefined;
}
