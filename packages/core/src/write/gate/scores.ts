import type { GateScores, GateSettings } from '../../base/types/remember.ts';

export type Signals = Pick<GateScores, 'novelty' | 'salience' | 'predictionError'>;

/** The threshold lies above each weight, so that neither novel chatter nor a repeated fact passes. */
const DEFAULT_THRESHOLD = 0.65;
const DEFAULT_WEIGHTS: Signals = { novelty: 0.4, salience: 0.5, predictionError: 0.1 };
/** A sure contradiction takes this share off the threshold: enough to let in a change that is made in passing. */
const SURPRISE_DISCOUNT = 0.4;

/** The weighted mean of the signals, and the threshold that it must reach. */
export function combine(signals: Signals, { threshold = DEFAULT_THRESHOLD, weights }: GateSettings): GateScores {
  const { novelty, salience, predictionError } = signals;
  const given = { ...DEFAULT_WEIGHTS, ...weights };
  // Relative to the largest, so that no sum overflows.
  const largest = Math.max(given.novelty, given.salience, given.predictionError);
  const [a, b, c] = [given.novelty / largest, given.salience / largest, given.predictionError / largest];
  return {
    novelty,
    salience,
    predictionError,
    combined: (a * novelty + b * salience + c * predictionError) / (a + b + c),
    threshold: threshold * (1 - SURPRISE_DISCOUNT * predictionError),
  };
}
