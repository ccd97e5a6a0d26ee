import { pauseIfDue } from '../base/pacer.ts';
import { eachRow } from '../store/read-rows.ts';
import type { RowFilter } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import type { SearchedText } from '../text/searched-text.ts';
import { holdersOf } from './holders.ts';
import { readPostings } from './read.ts';

/** A checked `where`. No store reads text, so `contains` is turned into seqs before one sees it. */
export interface Filter extends RowFilter {
  contains?: SearchedText;
}

/** The request with a filter that a store can apply. The index says which messages to read. */
export async function withRowFilter<Request extends { filter: Filter | undefined }>(
  context: ScopeContext,
  request: Request,
): Promise<Request> {
  const { contains, ...filter } = request.filter ?? {};
  if (!contains) return request;
  const candidates = await context.read(async (tx) =>
    tx.store.seqsWhere({ ...filter, seqs: await seqsWithAll(tx, contains.steadyTerms) }),
  );
  const seqs = await seqsContaining(context, candidates, contains);
  return { ...request, filter: { ...filter, seqs } };
}

/** Reads the messages without asking the index, which knows only the whole of a word such as a key. */
export async function seqsMeeting(context: ScopeContext, { contains, ...filter }: Filter): Promise<number[]> {
  const seqs = await context.read(({ store }) => store.seqsWhere(filter));
  return contains ? seqsContaining(context, seqs, contains) : seqs;
}

async function seqsContaining(context: ScopeContext, seqs: readonly number[], phrase: SearchedText): Promise<number[]> {
  const found: number[] = [];
  for await (const row of eachRow(context, seqs)) {
    if (phrase.isIn(row.content)) found.push(row.seq);
    await pauseIfDue();
  }
  return found;
}

/** `undefined` where there is no term to go by. */
async function seqsWithAll(tx: ReadTransaction, terms: readonly number[]): Promise<number[] | undefined> {
  const postings = await readPostings(tx, [...new Set(terms)]);
  const [first, ...others] = [...postings.values()].map((entries) => holdersOf(entries));
  return first && [...first].filter((seq) => others.every((holders) => holders.has(seq)));
}
