import type { ReadTransaction } from '../store/scope-context.ts';
import { termsOf } from '../text/words.ts';
import { averageLength, rarity } from './bm25.ts';
import { countEntries } from './entries.ts';
import { readPostingLists } from './read.ts';
import { searchPostings } from './search.ts';

/** The rarest terms find a near copy; the rest only cost time. */
const MAX_TERMS = 12;
const MAX_TERMS_READ = 64;

/** For each text, the seqs of the messages most like it by BM25, best first. */
export async function similarMessages(
  tx: ReadTransaction,
  texts: readonly string[],
  limit: number,
): Promise<number[][]> {
  const termsByText = texts.map((text) => [...new Set(termsOf(text))].slice(0, MAX_TERMS_READ));
  const entriesByTerm = await readPostingLists(tx, [...new Set(termsByText.flat())]);
  const { index } = tx.state;
  return termsByText.map((own) => {
    const rarest = own
      .map((term) => entriesByTerm.get(term) as Uint8Array[])
      .filter((entries) => entries.length > 0)
      .sort((a, b) => countEntries(a) - countEntries(b))
      .slice(0, MAX_TERMS)
      .map((entries) => ({ entries, weight: rarity(countEntries(entries), index) }));
    return searchPostings(rarest, { averageLength: averageLength(index), limit });
  });
}
