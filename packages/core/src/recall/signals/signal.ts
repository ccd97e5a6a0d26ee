import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';

/** One thing that makes a turn more or less likely to be wanted. Pure, and mostly from 0 to 1. */
export type Signal = (candidate: Candidate, comparison: Comparison) => number;

export type Signals = Readonly<Record<string, Signal>>;

export const has = (traits: number, trait: number): number => (traits & trait ? 1 : 0);

/** BM25 as a share of the best turn's; 0 for a turn that is not there. */
export const strength = (candidate: Candidate | null | undefined, { best }: Comparison): number =>
  candidate ? candidate.match.bm25 / best : 0;
