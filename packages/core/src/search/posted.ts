import { LRUCache } from 'lru-cache';
import type { ReadTransaction } from '../store/scope-context.ts';
import { blockOf } from './entries.ts';
import { unpackEntries } from './packed-entries.ts';

/** A shorter list is read about as fast as it is found here, so a small scope is never cached. */
const LEAST_BYTES = 16 * 1024;
/** For the whole process. The long lists are the same from turn to turn: the sketches, and the commonest words. */
const longLists = new LRUCache<string, Uint8Array>({
  maxSize: 12 * 1024 * 1024,
  sizeCalculation: ({ buffer }) => buffer.byteLength,
});

/** Each term's entries in the postings, which leave out the tail. One trip at most. */
export async function readPosted(
  { store, state }: ReadTransaction,
  terms: readonly number[],
): Promise<Map<number, Uint8Array>> {
  const version = `${state.epoch} ${state.lastPosting}`;
  const posted = new Map<number, Uint8Array>();
  const unknown: number[] = [];
  for (const term of terms) {
    const known = longLists.get(`${version} ${term}`);
    if (known) posted.set(term, known);
    else unknown.push(term);
  }
  const lists = unknown.length > 0 ? await store.postings(unknown, blockOf(state.index.postedUpTo)) : [];
  for (const [place, list] of lists.map(unpackEntries).entries()) {
    const term = unknown[place] as number;
    posted.set(term, list);
    if (list.length >= LEAST_BYTES) longLists.set(`${version} ${term}`, list);
  }
  return posted;
}
