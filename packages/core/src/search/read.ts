import type { ReadTransaction } from '../store/scope-context.ts';
import { entriesOf } from './entries.ts';
import { readPosted } from './posted.ts';
import { isAnalysed } from './update.ts';

/** By term, its entries in up to two lists, each in order of block. No list is empty. */
export type PostingLists = Map<number, Uint8Array[]>;

/** The entries of posted messages, then those of the tail. Two trips at most. */
export async function readPostingLists(
  { store, state }: ReadTransaction,
  terms: readonly number[],
): Promise<PostingLists> {
  if (terms.length === 0) return new Map();
  const { postedUpTo } = state.index;
  const tail = state.lastSeq > postedUpTo ? await store.outlinesAfter(postedUpTo) : [];
  const posted = postedUpTo > 0 ? await readPosted({ store, state }, terms) : undefined;
  const waiting = entriesOf(
    tail.filter(({ seq }) => isAnalysed(state, seq)),
    new Set(terms),
  );
  const hasEntries = (list: Uint8Array | undefined): list is Uint8Array => list !== undefined && list.length > 0;
  return new Map(terms.map((term) => [term, [posted?.get(term), waiting.get(term)].filter(hasEntries)]));
}

/** The same with each term's entries in one list, at the cost of a copy. */
export async function readPostings(tx: ReadTransaction, terms: readonly number[]): Promise<Map<number, Uint8Array>> {
  const byTerm = await readPostingLists(tx, terms);
  return new Map([...byTerm].map(([term, lists]) => [term, Buffer.concat(lists)]));
}
