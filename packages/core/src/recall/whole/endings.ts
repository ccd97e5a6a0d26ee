import { leaningTo } from '../../search/leanings.ts';
import type { Candidate } from '../candidates/candidate.ts';

/** The log of the odds from which a message may say that something is over. */
const MAY_END = -1.5;
/** The least rarity of the words that it must share with what it ends, and the least share of its own words' rarity. */
const [LEAST_SHARED, LEAST_SHARE] = [3, 0.2];
const MOST_TERMS = 64;

const termsOf = ({ analysis }: Candidate): Set<number> =>
  new Set(Array.from({ length: Math.min(analysis.terms, MOST_TERMS) }, (_, at) => analysis.term(at)));

/**
 * For each message that may finish, change or drop something, the earlier ones that it may be about. Nothing is marked on
 * such a guess: it only keeps the two together.
 */
export function endingsAmong(told: readonly Candidate[]): Map<Candidate, Candidate[]> {
  const holders = new Map<number, Candidate[]>();
  for (const candidate of told) {
    for (const term of termsOf(candidate)) {
      const all = holders.get(term);
      if (all) all.push(candidate);
      else holders.set(term, [candidate]);
    }
  }
  const endings = new Map<Candidate, Candidate[]>();
  for (const ending of told.filter(({ analysis }) => leaningTo('over', analysis.leanings()) >= MAY_END)) {
    const shared = new Map<Candidate, number>();
    let own = 0;
    for (const term of termsOf(ending)) {
      const all = holders.get(term) as Candidate[];
      const rarity = Math.max(0, Math.log(told.length / all.length) - 1);
      own += rarity;
      for (const each of rarity > 0 ? all : []) shared.set(each, (shared.get(each) ?? 0) + rarity);
    }
    const least = Math.max(LEAST_SHARED, LEAST_SHARE * own);
    const earlier = [...shared].filter(
      ([each, weight]) => weight >= least && each.outline.createdAt < ending.outline.createdAt,
    );
    endings.set(
      ending,
      earlier.map(([each]) => each),
    );
  }
  return endings;
}
