import type { Candidate } from '../candidates/candidate.ts';
import { laterOnSubject } from '../candidates/same-subject.ts';
import type { Ranked } from './ranked.ts';

/** Only the best few are looked at, since the rest are seldom what the model goes by. */
const BEST_FOLLOWED = 3;
/** The later one follows closely enough to be packed, without pushing out the next best. */
const JUST_BEHIND = 1.8;

/**
 * Raises what a user said later on the subject of one of the best statements, whether or not the two were linked, so
 * that the model is not handed an old plan without its update. `ranked` is best first, and stays so.
 */
export function withLaterStatements(ranked: readonly Ranked[]): Ranked[] {
  const candidates = ranked.map(({ candidate }) => candidate);
  const floors = new Map<Candidate, number>();
  for (const { candidate, score } of ranked.slice(0, BEST_FOLLOWED)) {
    const { toldPart, lasting } = candidate.nearness;
    if (toldPart === undefined || lasting === 0) continue;
    const later = laterOnSubject(candidate, candidate.analysis.meaning(toldPart), candidates);
    if (later && !floors.has(later)) floors.set(later, score - JUST_BEHIND);
  }
  return ranked
    .map((each) => {
      const gain = (floors.get(each.candidate) ?? each.score) - each.score;
      return gain > 0 ? { ...each, score: each.score + gain, newer: each.newer + gain } : each;
    })
    .sort((a, b) => b.score - a.score);
}
