import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';

export interface Ranked {
  candidate: Candidate;
  /** The log of the odds that it is wanted, up to a constant that is the same for all of one query's turns. */
  score: number;
  /** The part of the score that comes from being newer or older than its equals. */
  newer: number;
  /** What it was judged against, where scopes are ranked together and each has its own. */
  comparison?: Comparison;
}
