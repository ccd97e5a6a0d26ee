import { categoryTerm } from '../search/entries.ts';
import { timesOf } from '../search/holders.ts';
import { NEWS_SHELF, PRIVATE_SHELF } from '../statements/shelves.ts';

/** The seqs of the messages that bear on what else may come unasked, oldest first. */
export interface Bearing {
  secrets: readonly number[];
  news: readonly number[];
}

/** To be read together with whatever else a block needs of the index. */
export const BEARING_TERMS: readonly number[] = [...PRIVATE_SHELF.bits, ...NEWS_SHELF.bits].map(categoryTerm);

export function bearingIn(entriesOf: (term: number) => readonly Uint8Array[]): Bearing {
  const [secrets = [], news = []] = BEARING_TERMS.map((term) =>
    entriesOf(term)
      .flatMap((entries) => [...timesOf(entries)])
      .sort(([seqA, a], [seqB, b]) => a - b || seqA - seqB)
      .map(([seq]) => seq),
  );
  return { secrets, news };
}
