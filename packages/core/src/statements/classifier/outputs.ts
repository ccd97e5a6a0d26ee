import { CATEGORIES } from '../../base/categories.ts';
import { KINDS, SUBJECTS } from './kinds.ts';

/**
 * `sensitive` is being on any of the private subjects, which is easier to learn than each of them. `handsOver` is
 * holding somebody else's words, and is judged of the words around them. The `frames` say that other turns do. `overDays` and
 * `overWeeks` say that a passing state will outlast those.
 */
const JUDGEMENTS = [
  'salience',
  'lasting',
  'profile',
  'address',
  'private',
  'sensitive',
  'handsOver',
  'frames-last',
  'frames-next',
  'frames-chat',
  'over',
  'overDays',
  'overWeeks',
] as const;

export type Likelihood = (typeof JUDGEMENTS)[number] | (typeof KINDS)[number] | (typeof SUBJECTS)[number];

/** The classifier's first outputs, each a likelihood of its own. The categories follow, and compete with each other. */
export const LIKELIHOODS: readonly Likelihood[] = [...JUDGEMENTS, ...KINDS, ...SUBJECTS];
export const OUTPUTS: number = LIKELIHOODS.length + CATEGORIES.length;

/** The place of each among the outputs. */
export const OUTPUT = Object.fromEntries(LIKELIHOODS.map((name, place) => [name, place])) as Record<Likelihood, number>;
