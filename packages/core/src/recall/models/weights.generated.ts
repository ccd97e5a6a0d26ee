// Written by apps/bench/src/semantic/fit.ts --write.
export const MEANING_WEIGHTS: readonly number[] = [0.91, 0.34, 0.17, 0.07];
export const SCORER_WEIGHTS: readonly number[] = [0.76, 0.52];
