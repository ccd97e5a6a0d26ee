// Written by apps/bench/src/semantic/fit.ts --write.
export const MEANING_WEIGHTS: readonly number[] = [0.92, 0.39, 0.18, 0.12];
export const SCORER_WEIGHTS: readonly number[] = [0.76, 0.52];
