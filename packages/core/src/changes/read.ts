import { coversMost } from '../base/spans.ts';
import { isSameStatement } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { StatementRef } from '../store/tables.ts';
import { seqsFiledAfter } from './chains.ts';
import { earlierClaims } from './link.ts';
import {
  byEarlierThenLater,
  type Change,
  type Link,
  type Pair,
  type Pairs,
  pairsOn,
  type Verdict,
  verdictsOn,
} from './pairs.ts';

/** How far a topic is read on when a successor was itself replaced. No usual budget holds so long a history. */
const MAX_HISTORY = 100;

/**
 * The changes that touch these messages, and those of their successors up to what holds now, oldest first.
 * A statement or an item is the `earlier` of one change at most. It takes one trip where nothing changed, two where a thing
 * changed once, and five however often it changed.
 */
export async function readChanges(tx: ReadTransaction, seqs: readonly number[]): Promise<Change[]> {
  if (seqs.length === 0) return [];
  const read = async (wanted: readonly number[]): Promise<Pairs> =>
    tx.ignoresChanges ? { links: [], verdicts: await verdictsOn(tx, wanted) } : pairsOn(tx, wanted);
  const own = await read(seqs);
  const known = new Set(seqs);
  // A conflict is over if either side was replaced or settled, and that is filed under that side.
  const partners = changesIn(own)
    .flatMap(({ kind, earlierSeq, laterSeq }) => (kind === 'conflict' ? [earlierSeq, laterSeq] : [laterSeq]))
    .filter((seq) => !known.has(seq));
  if (partners.length === 0) return applyVerdicts(own);

  const found = [own, await read(partners)];
  for (const seq of partners) known.add(seq);
  const onward = changesIn(found[1] as Pairs).filter(
    ({ kind, laterSeq }) => kind === 'replaced' && !known.has(laterSeq),
  );
  if (onward.length > 0) {
    const passed = await earlierClaims(tx.store, onward);
    const history = await seqsFiledAfter(tx.store, passed, MAX_HISTORY);
    found.push(await read([...onward.map(({ laterSeq }) => laterSeq), ...history]));
  }
  const distinct = <Each extends Pair>(pairs: Each[]): Each[] => [
    ...new Map(pairs.map((pair) => [pair.id, pair])).values(),
  ];
  const links = distinct(found.flatMap((each) => each.links));
  const verdicts = distinct(found.flatMap((each) => each.verdicts));
  return reachableFrom(new Set(seqs), applyVerdicts({ links, verdicts }));
}

/** For showing rows by themselves. One that states nothing cannot have been replaced, and costs no trip. */
export function changesToStatementsOf(tx: ReadTransaction, rows: readonly MessageRow[]): Promise<Change[]> {
  const seqs = rows.filter((row) => row.statements !== '').map(({ seq }) => seq);
  return readChanges(tx, seqs);
}

function changesIn({ links, verdicts }: Pairs): Pair[] {
  return [...links, ...verdicts.filter(({ kind }) => kind === 'replaced')];
}

/** `changes` are oldest first, so one pass follows every chain. */
function reachableFrom(seqs: ReadonlySet<number>, changes: readonly Change[]): Change[] {
  const reached = new Set(seqs);
  return changes.filter(({ kind, earlier, later }) => {
    const touches = seqs.has(earlier.seq) || seqs.has(later.seq);
    if (!touches && !(kind === 'replaced' && reached.has(earlier.seq))) return false;
    reached.add(later.seq);
    if (kind === 'conflict') reached.add(earlier.seq);
    return true;
  });
}

/** Links already leave out what was settled as `both`. A conflict is over once either side is replaced. */
export function applyVerdicts({ links, verdicts }: Pairs): Change[] {
  const confirmed = verdicts
    .filter(({ kind }) => kind === 'replaced')
    .map((verdict): Change => ({ ...verdict, kind: 'replaced', earlier: changedPart(verdict, links) }))
    .sort(byEarlierThenLater);
  const replaced = new Map<number, Change[]>();
  const isReplaced = (statement: StatementRef): boolean =>
    replaced.get(statement.seq)?.some(({ earlier }) => coversMost(earlier, statement)) ?? false;
  for (const change of [...confirmed, ...links]) {
    if (change.kind !== 'replaced' || isReplaced(change.earlier)) continue;
    replaced.set(change.earlier.seq, [...(replaced.get(change.earlier.seq) ?? []), change]);
  }
  const open = links.filter((link) => link.kind === 'conflict' && !isReplaced(link.earlier) && !isReplaced(link.later));
  return [...[...replaced.values()].flat(), ...open].sort(byEarlierThenLater);
}

/** A verdict from before lists were told apart names the whole statement, though only one item changed. */
function changedPart(verdict: Verdict, links: readonly Link[]): StatementRef {
  const isWithin = ({ earlier, later }: Change): boolean =>
    isSameStatement(later, verdict.later) &&
    earlier.seq === verdict.earlier.seq &&
    coversMost(verdict.earlier, earlier);
  const [link, another] = links.filter(isWithin);
  return link && !another ? link.earlier : verdict.earlier;
}
