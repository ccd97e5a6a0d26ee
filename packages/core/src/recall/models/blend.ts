import type { Ranked } from '../ranking/ranked.ts';

/** Gives each its new score, the weighted sum of its signals, and puts the best first. Equals keep their order. */
export function blend(
  ranked: readonly Ranked[],
  signalsOf: (each: Ranked) => number[],
  weights: readonly number[],
): Ranked[] {
  const weigh = (sum: number, signal: number, place: number): number => sum + signal * (weights[place] ?? 0);
  return ranked.map((each) => ({ ...each, score: signalsOf(each).reduce(weigh, 0) })).sort((a, b) => b.score - a.score);
}
