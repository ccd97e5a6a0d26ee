import { type PostingLists, readPostingLists } from '../../search/read.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { nearSpellings } from '../query/misspellings.ts';
import type { Query } from '../query/query.ts';

/** Each costs some hundreds of look-ups in the index. */
const MOST_RESPELT = 2;

/**
 * Lets a word that the scope has never seen stand for those one letter away that it has. Their entries are added to
 * `postings`. It reads the store only if there is such a word.
 */
export async function respell(tx: ReadTransaction, query: Query, postings: PostingLists): Promise<Query> {
  const unseen = [...query.doubtful].filter(([term]) => !postings.get(term)?.length).slice(0, MOST_RESPELT);
  if (unseen.length === 0) return query;
  const guesses = unseen.map(
    ([term, word]) => [term, nearSpellings(word).filter((near) => !postings.has(near))] as const,
  );
  const found = await readPostingLists(tx, [...new Set(guesses.flatMap(([, terms]) => terms))]);
  const related = new Map(query.related);
  for (const [term, terms] of guesses) {
    const held = terms.filter((near) => found.get(near)?.length && !postings.has(near));
    for (const near of held) postings.set(near, found.get(near) ?? []);
    if (held.length > 0) related.set(term, held);
  }
  return { ...query, related };
}
