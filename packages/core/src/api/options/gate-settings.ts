import { checkOptions, invalid, isRecord } from '../../base/fields.ts';
import type { GateSettings } from '../../base/types/remember.ts';

const SIGNALS = ['novelty', 'salience', 'predictionError'] as const;

/** What the caller left out stays out, so that the gate's own defaults apply. */
export function checkGate(value: unknown, name: string): GateSettings | false {
  if (typeof value === 'boolean') return value && {};
  if (!isRecord(value)) throw invalid(name, 'must be true, false or { threshold, weights }');
  const { threshold, weights } = checkOptions(value, name, ['threshold', 'weights']);
  const settings: GateSettings = {};
  if (threshold !== undefined) {
    if (!isWithin(threshold, 1)) throw invalid(`${name}.threshold`, 'must be a number from 0 to 1');
    settings.threshold = threshold;
  }
  if (weights !== undefined) settings.weights = checkWeights(weights, `${name}.weights`);
  return settings;
}

function checkWeights(value: unknown, name: string): GateSettings['weights'] {
  const given = checkOptions(value, name, SIGNALS);
  const weights: GateSettings['weights'] = {};
  for (const signal of SIGNALS) {
    const weight = given[signal];
    if (weight === undefined) continue;
    if (!isWithin(weight, Number.MAX_VALUE)) throw invalid(`${name}.${signal}`, 'must be a number of at least 0');
    weights[signal] = weight;
  }
  if (SIGNALS.every((signal) => weights[signal] === 0)) throw invalid(name, 'must not all be 0');
  return weights;
}

function isWithin(value: unknown, most: number): value is number {
  return typeof value === 'number' && value >= 0 && value <= most;
}
