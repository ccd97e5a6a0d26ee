import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import { FITTED_SIGNALS, FIXED_SIGNALS } from '../signals/all.ts';
import { RELEVANCE_SIGNALS } from '../signals/relevance.ts';
import type { Signal } from '../signals/signal.ts';
import type { Ranked } from './ranked.ts';
import { RELEVANCE_WEIGHTS, RELEVANCE_WEIGHTS_FOR_WORDS } from './relevance-weights.generated.ts';
import { WEIGHTS, WEIGHTS_FOR_WORDS } from './weights.generated.ts';
import type { Weights } from './weights.ts';
import { mixOf } from './weights.ts';

interface WeightedSignal {
  name: string;
  signal: Signal;
  weight: number;
}

const FITTED = Object.values(FITTED_SIGNALS).flatMap((group) => Object.entries(group));
const RELEVANCE = Object.entries(RELEVANCE_SIGNALS);
const FIXED = Object.entries(FIXED_SIGNALS).map(([name, fixed]) => ({ name, ...fixed }));

function weigh(signals: readonly [string, Signal][], weights: Weights, mix: readonly number[]): WeightedSignal[] {
  return signals.flatMap(([name, signal]) => {
    const weight = mix.reduce((sum, share, kind) => sum + share * (weights[name]?.[kind] ?? 0), 0);
    return weight === 0 ? [] : { name, signal, weight };
  });
}

/** Without vectors the other signals must count for more, so they have weights of their own. */
function signalsFor(comparison: Comparison, given?: Weights): WeightedSignal[] {
  const weights = given ?? (comparison.meaning ? WEIGHTS : WEIGHTS_FOR_WORDS);
  return [...weigh(FITTED, weights, mixOf(comparison)), ...FIXED];
}

function scoresOf(candidates: readonly Candidate[], comparison: Comparison, signals: WeightedSignal[]): Float64Array {
  const scores = new Float64Array(candidates.length);
  for (const signal of signals) addSignal(scores, signal, candidates, comparison);
  return scores;
}

/** Best first. `candidates` are newest first, and the sort is stable. */
export function rankCandidates(candidates: readonly Candidate[], comparison: Comparison, weights?: Weights): Ranked[] {
  const scores = scoresOf(candidates, comparison, signalsFor(comparison, weights));
  const ranked = candidates.map((candidate, i) => ({ candidate, score: scores[i] as number }));
  return ranked.sort((a, b) => b.score - a.score);
}

/** For each, the log of the odds that it has to do with the turn, and is not small talk that ranks well for want of better. */
export function relevanceOf(candidates: readonly Candidate[], comparison: Comparison): Float64Array {
  const weights = comparison.meaning ? RELEVANCE_WEIGHTS : RELEVANCE_WEIGHTS_FOR_WORDS;
  return scoresOf(candidates, comparison, weigh(RELEVANCE, weights, mixOf(comparison)));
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
