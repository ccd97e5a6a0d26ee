import { rarity } from '../../search/bm25.ts';
import { countEntries } from '../../search/entries.ts';
import type { WeightedEntries } from '../../search/passage-scores.ts';
import type { PostingLists } from '../../search/read.ts';
import type { IndexState } from '../../store/scope-context.ts';
import type { Query } from '../query/query.ts';

export interface QueryTerm extends WeightedEntries {
  /** One of the query's own terms, or all that one of its words may stand for. */
  terms: readonly number[];
  isRelated: boolean;
}

/** Past this, the commonest terms add time and noise. */
const MAX_TERMS = 64;
/** "Mention" and "May" can be what a question is about, but seldom are. */
const ASIDE_WEIGHT = 0.4;
/** A follow-up's own words come before the chat's, which count for less again when there are many. */
const BORROWED_WEIGHT = 0.7;
const FEW_BORROWED = 6;
/** A related word is a guess at what was meant. */
export const RELATED_WEIGHT = 0.6;

/** Those of the query's terms that the scope holds, in the query's order, and then those that its words may stand for. */
export function weighTerms(query: Query, postings: PostingLists, index: IndexState): QueryTerm[] {
  const borrowedWeight = BORROWED_WEIGHT * Math.min(1, Math.sqrt(FEW_BORROWED / query.borrowed.size));
  const factorOf = (term: number): number =>
    query.asides.has(term) ? ASIDE_WEIGHT : query.borrowed.has(term) ? borrowedWeight : 1;
  // The forms of one word mostly match together, and would otherwise outvote the other words.
  const emphasis = new Map<number, number>();
  for (const word of query.words) {
    for (const term of word) emphasis.set(term, Math.max(emphasis.get(term) ?? 0, 1 / Math.sqrt(word.length)));
  }
  const weigh = (terms: readonly number[], factor: number, isRelated: boolean): QueryTerm | [] => {
    const entries = terms.flatMap((term) => postings.get(term) ?? []);
    if (entries.length === 0) return [];
    return { terms, entries, isRelated, weight: factor * rarity(countEntries(entries), index) };
  };
  return [
    ...query.terms.flatMap((term) => weigh([term], (emphasis.get(term) ?? 1) * factorOf(term), false)),
    ...[...query.related.values()].flatMap((terms) => weigh(terms, RELATED_WEIGHT, true)),
  ];
}

export function mostTelling(terms: QueryTerm[]): QueryTerm[] {
  if (terms.length <= MAX_TERMS) return terms;
  const kept = new Set(terms.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_TERMS));
  return terms.filter((term) => kept.has(term));
}
