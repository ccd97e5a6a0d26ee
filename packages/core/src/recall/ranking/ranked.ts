import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';

export interface Ranked {
  candidate: Candidate;
  /** The log of the odds that it is wanted, up to a constant that is the same for all of one query's turns. */
  score: number;
  /** What it was judged against, where scopes are ranked together and each has its own. */
  comparison?: Comparison;
}
