import type { ReadTransaction } from '../store/scope-context.ts';
import { blockOf, entriesOf } from './entries.ts';
import { isAnalysed } from './update.ts';

/** Each term's entries, in no set order, whether its messages are posted or still in the tail. Two trips at most. */
export async function readPostings(
  { store, state }: ReadTransaction,
  terms: readonly number[],
): Promise<Map<number, Uint8Array>> {
  if (terms.length === 0) return new Map();
  const { postedUpTo } = state.index;
  const posted = postedUpTo > 0 ? await store.postings(terms, blockOf(postedUpTo)) : [];
  const tail = state.lastSeq > postedUpTo ? await store.outlinesAfter(postedUpTo) : [];
  const waiting = entriesOf(
    tail.filter(({ seq }) => isAnalysed(state, seq)),
    new Set(terms),
  );
  return new Map(
    terms.map((term, i) => {
      const [older, newer] = [posted[i], waiting.get(term)];
      return [term, older && newer ? Buffer.concat([older, newer]) : (older ?? newer ?? new Uint8Array())];
    }),
  );
}
