import { changeId, compareStatements } from '../statements/statement-ref.ts';
import { pagesOf, within } from '../store/read-rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { PairRow, StatementRef, Tables } from '../store/tables.ts';

/** `earlier` is a statement, or one item that it lists. `later` may be any sentence, since a silent shift states nothing. */
export type Change = PairRow<'replaced' | 'conflict'>;
/** A change as it was detected. It `isFinal` if a statement replaced it, so that nothing said after can alter it. */
export type Link = Tables['links'];
/** How a person settled a change. */
export type Verdict = Tables['verdicts'];
export type Pair = Change | Verdict;

export interface Pairs {
  /** One at most for each earlier statement or item. */
  links: Link[];
  verdicts: Verdict[];
}

const SIDES = ['earlierSeq', 'laterSeq'] as const;

export function pairOf<Kind>(kind: Kind, earlier: StatementRef, later: StatementRef): PairRow<Kind> {
  return { id: changeId(earlier, later), kind, earlierSeq: earlier.seq, laterSeq: later.seq, earlier, later };
}

export const seqsOf = (pairs: readonly Pair[]): number[] => [
  ...new Set(pairs.flatMap(({ earlierSeq, laterSeq }) => [earlierSeq, laterSeq])),
];

export function byEarlierThenLater(a: Pair, b: Pair): number {
  return compareStatements(a.earlier, b.earlier) || compareStatements(a.later, b.later);
}

export async function verdictsOn({ store, state }: ReadTransaction, seqs: readonly number[]): Promise<Verdict[]> {
  return state.hasVerdicts ? store.find('verdicts', SIDES, seqs) : [];
}

/** The links and verdicts that have one of these messages on either side. */
export async function pairsOn(tx: ReadTransaction, seqs: readonly number[]): Promise<Pairs> {
  return { links: await tx.store.find('links', SIDES, seqs), verdicts: await verdictsOn(tx, seqs) };
}

/** Oldest statement first. */
export async function allPairs<Name extends keyof Pairs>(tx: ReadTransaction, table: Name): Promise<Tables[Name][]> {
  const pairs: Tables[Name][] = [];
  for await (const page of pagesOf(within(tx), table)) pairs.push(...page);
  return pairs.sort(byEarlierThenLater);
}
