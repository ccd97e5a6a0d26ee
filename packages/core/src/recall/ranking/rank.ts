import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import { FITTED_SIGNALS, FIXED_SIGNALS } from '../signals/all.ts';
import type { Signal } from '../signals/signal.ts';

import type { Ranked } from './ranked.ts';
import { WEIGHTS, WEIGHTS_FOR_WORDS } from './weights.generated.ts';
import type { Weights } from './weights.ts';
import { mixOf } from './weights.ts';

interface WeightedSignal {
  name: string;
  signal: Signal;
  weight: number;
}

const FITTED = Object.values(FITTED_SIGNALS).flatMap((group) => Object.entries(group));
const FIXED = Object.entries(FIXED_SIGNALS).map(([name, fixed]) => ({ name, ...fixed }));

/** Without vectors the other signals must count for more, so they have weights of their own. */
function signalsFor(comparison: Comparison, given?: Weights): WeightedSignal[] {
  const weights = given ?? (comparison.meaning ? WEIGHTS : WEIGHTS_FOR_WORDS);
  const mix = mixOf(comparison);
  const fitted = FITTED.map(([name, signal]) => {
    const weight = mix.reduce((sum, share, kind) => sum + share * (weights[name]?.[kind] ?? 0), 0);
    return { name, signal, weight };
  });
  return [...fitted, ...FIXED].filter(({ weight }) => weight !== 0);
}

/** Best first. `candidates` are newest first, and the sort is stable. */
export function rankCandidates(candidates: readonly Candidate[], comparison: Comparison, weights?: Weights): Ranked[] {
  const scores = new Float64Array(candidates.length);
  for (const signal of signalsFor(comparison, weights)) addSignal(scores, signal, candidates, comparison);
  const ranked = candidates.map((candidate, i) => ({ candidate, score: scores[i] as number }));
  return ranked.sort((a, b) => b.score - a.score);
}

function addSignal(
  scores: Float64Array,
  { signal, weight }: WeightedSignal,
  candidates: readonly Candidate[],
  comparison: Comparison,
): void {
  for (let i = 0; i < candidates.length; i++) {
    scores[i] = (scores[i] as number) + weight * signal(candidates[i] as Candidate, comparison);
  }
}

/** What each signal added to the score, where it added anything. */
export function explainRank({ candidate }: Ranked, comparison: Comparison): Record<string, number> {
  const shares = signalsFor(comparison).map(
    ({ name, signal, weight }) => [name, weight * signal(candidate, comparison)] as const,
  );
  return Object.fromEntries(shares.filter(([, share]) => share !== 0));
}
