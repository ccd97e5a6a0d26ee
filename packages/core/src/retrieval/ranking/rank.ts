import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import { FITTED_SIGNALS, FIXED_SIGNALS } from '../signals/all.ts';
import type { Signal } from '../signals/signal.ts';
import { favourNewer } from './newer.ts';
import type { Ranked } from './ranked.ts';
import { WEIGHTS } from './weights.generated.ts';

export type Model = readonly { name: string; signal: Signal; weight: number }[];

export function modelWith(weights: Readonly<Record<string, number>>): Model {
  const fitted = Object.values(FITTED_SIGNALS).flatMap((group) => Object.entries(group));
  return [
    ...fitted.map(([name, signal]) => ({ name, signal, weight: weights[name] ?? 0 })),
    ...Object.entries(FIXED_SIGNALS).map(([name, fixed]) => ({ name, ...fixed })),
  ];
}

const MODEL = modelWith(WEIGHTS);

/** Best first. `candidates` are newest first, and the sort is stable. */
export function rankCandidates(
  candidates: readonly Candidate[],
  comparison: Comparison,
  model: Model = MODEL,
): Ranked[] {
  const scores = new Float64Array(candidates.length);
  for (const { signal, weight } of model) {
    for (let i = 0; i < candidates.length; i++)
      scores[i] = (scores[i] as number) + weight * signal(candidates[i] as Candidate, comparison);
  }
  const ranked = candidates.map((candidate, i) => ({ candidate, score: scores[i] as number, newer: 0 }));
  favourNewer(ranked, comparison);
  return ranked.sort((a, b) => b.score - a.score);
}

/** What each signal added to the score, where it added anything. */
export function explainRank({ candidate, newer }: Ranked, comparison: Comparison): Record<string, number> {
  const shares = MODEL.map(({ name, signal, weight }) => [name, weight * signal(candidate, comparison)] as const);
  return Object.fromEntries([...shares, ['newer', newer] as const].filter(([, share]) => share !== 0));
}
