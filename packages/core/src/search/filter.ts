import { pauseIfDue } from '../base/pacer.ts';
import { eachRow } from '../store/read-rows.ts';
import type { RowFilter } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import type { SearchedText } from '../text/searched-text.ts';
import { categoryTerm, HIDDEN_WORDS_BIT } from './entries.ts';
import { holdersOf } from './holders.ts';
import { readPostings } from './read.ts';

/** A checked `where`. No store reads text, so `contains` is turned into seqs before one sees it. */
export interface Filter extends RowFilter {
  contains?: readonly SearchedText[];
}

/** What meets both. */
export function bothFilters(a: Filter | undefined, b: Filter | undefined): Filter | undefined {
  if (!a || !b) return a ?? b;
  const clashes = (['sessionId', 'project', 'role'] as const).some((key) => (a[key] ?? b[key]) !== (b[key] ?? a[key]));
  const joined = <Item>(first?: readonly Item[], second?: readonly Item[]): readonly Item[] | undefined =>
    first && second ? [...first, ...second] : (first ?? second);
  return {
    sessionId: a.sessionId ?? b.sessionId,
    project: a.project ?? b.project,
    role: a.role ?? b.role,
    tags: joined(a.tags, b.tags),
    contains: joined(a.contains, b.contains),
    since: a.since === undefined ? b.since : Math.max(a.since, b.since ?? a.since),
    until: a.until === undefined ? b.until : Math.min(a.until, b.until ?? a.until),
    seqs: clashes ? [] : undefined,
  };
}

/** The request with a filter that a store can apply. The index says which messages to read. */
export async function withRowFilter<Request extends { filter: Filter | undefined }>(
  context: ScopeContext,
  request: Request,
): Promise<Request> {
  const { contains, ...filter } = request.filter ?? {};
  if (!contains) return request;
  const terms = contains.flatMap(({ steadyTerms }) => steadyTerms);
  const candidates = await context.read(async (tx) =>
    tx.store.seqsWhere({ ...filter, seqs: filter.seqs ?? (await seqsThatMayHold(tx, terms)) }),
  );
  const seqs = await seqsContaining(context, candidates, contains);
  return { ...request, filter: { ...filter, seqs } };
}

/** Reads the messages without asking the index, which knows only the whole of a word such as a key. */
export async function seqsMeeting(context: ScopeContext, { contains, ...filter }: Filter): Promise<number[]> {
  const seqs = await context.read(({ store }) => store.seqsWhere(filter));
  return contains ? seqsContaining(context, seqs, contains) : seqs;
}

async function seqsContaining(
  context: ScopeContext,
  seqs: readonly number[],
  phrases: readonly SearchedText[],
): Promise<number[]> {
  const found: number[] = [];
  for await (const row of eachRow(context, seqs)) {
    if (phrases.every((phrase) => phrase.isIn(row.content))) found.push(row.seq);
    await pauseIfDue();
  }
  return found;
}

/** `undefined` where there is no term to go by. */
async function seqsThatMayHold(tx: ReadTransaction, terms: readonly number[]): Promise<number[] | undefined> {
  if (terms.length === 0) return undefined;
  const hidden = categoryTerm(HIDDEN_WORDS_BIT);
  const postings = await readPostings(tx, [...new Set(terms), hidden]);
  const holders = (term: number): Set<number> => holdersOf(postings.get(term) ?? new Uint8Array());
  const [first = [], ...others] = terms.map(holders);
  return [...new Set([...[...first].filter((seq) => others.every((each) => each.has(seq))), ...holders(hidden)])];
}
