import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';

export interface Ranked {
  candidate: Candidate;
  /** The log of the odds that it is wanted, up to a constant that is the same for all of one query's turns. */
  score: number;
  /** What it was judged against, where scopes are ranked together and each has its own. */
  comparison?: Comparison;
}

/** The log of the sum of their odds. A score less this is the log of a chance. `ranked` is best first. */
export function allOddsOf(ranked: readonly Ranked[]): number {
  const best = ranked[0]?.score ?? 0;
  return best + Math.log(ranked.reduce((sum, { score }) => sum + Math.exp(score - best), 0));
}
