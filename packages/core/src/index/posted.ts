import { ByteCache } from '../base/byte-cache.ts';
import type { Outline } from '../store/rows.ts';
import type { ReadTransaction, ScopeState } from '../store/scope-context.ts';
import { blockOf } from './entries.ts';
import { Analysis } from './layout.ts';
import { isAnalysed } from './update.ts';

/** A shorter list is read about as fast as it is found here, so a small scope is never cached. */
const LEAST_BYTES = 16 * 1024;
/** For the whole process. The long lists are the same from turn to turn: the sketches, and the commonest words. */
const longLists = new ByteCache<Uint8Array>(12 * 1024 * 1024);

/** Each term's entries in the postings, given the messages that are not posted yet. One trip at most. */
export async function readPosted(
  { store, state }: ReadTransaction,
  terms: readonly number[],
  tail: readonly Outline[],
): Promise<Map<number, Uint8Array>> {
  const version = versionOf(state, tail);
  const posted = new Map<number, Uint8Array>();
  const unknown: number[] = [];
  for (const term of terms) {
    const known = longLists.get(`${version} ${term}`);
    if (known) posted.set(term, known);
    else unknown.push(term);
  }
  const lists = unknown.length > 0 ? await store.postings(unknown, blockOf(state.index.postedUpTo)) : [];
  for (const [place, list] of lists.entries()) {
    const term = unknown[place] as number;
    posted.set(term, list);
    if (list.length >= LEAST_BYTES) longLists.set(`${version} ${term}`, list, list.length);
  }
  return posted;
}

/**
 * Names one scope's postings as they are now. The epoch is random, and changes with every deletion. The count of
 * tokens tells apart copies of a store that have taken other messages since, as a restored backup has.
 */
function versionOf(state: ScopeState, tail: readonly Outline[]): string {
  let { tokens } = state.index;
  for (const { seq, analysis } of tail) if (isAnalysed(state, seq)) tokens -= new Analysis(analysis).tokens;
  return `${state.epoch} ${state.index.postedUpTo} ${tokens}`;
}
