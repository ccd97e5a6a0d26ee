import { rarity } from '../search/bm25.ts';
import { countEntries } from '../search/entries.ts';
import { holdersOf } from '../search/holders.ts';
import type { PostingLists } from '../search/read.ts';
import type { IndexState } from '../store/scope-context.ts';
import type { SoughtWord } from './sought.ts';

/** A weight is in words that were said just once, so that it means the same in a memory of any size. */
export interface WeighedWord {
  weight: number;
  isName: boolean;
  terms: WeighedTerm[];
}

export interface WeighedTerm {
  term: number;
  weight: number;
  entries: Uint8Array[];
}

export function weightOf(term: number, postings: PostingLists, index: IndexState): number {
  return rarity(Math.max(1, countEntries(postings.get(term))), index) / rarity(1, index);
}

export function weigh({ shares, isName }: SoughtWord, postings: PostingLists, index: IndexState): WeighedWord {
  const [stem = 0] = shares.keys();
  const weight = weightOf(stem, postings, index);
  const terms = [...shares].map(([term, share]) => ({
    term,
    weight: share * Math.min(weight, weightOf(term, postings, index)),
    entries: postings.get(term) ?? [],
  }));
  return { weight, isName, terms };
}

/** Each word counts once, by the strongest of its terms. */
export function evidenceOf(words: readonly WeighedWord[], strength: (term: number) => number): number {
  let total = 0;
  for (const { terms } of words) {
    let strongest = 0;
    for (const { term, weight } of terms) strongest = Math.max(strongest, weight * strength(term));
    total += strongest;
  }
  return total;
}

export const holdersIn = (postings: PostingLists, term: number): Set<number> =>
  new Set(postings.get(term)?.flatMap((entries) => [...holdersOf(entries)]));
