import type { Comparison } from '../candidates/comparison.ts';

/** A signal's weight for a direct question, then what is added to it for each of the other kinds of turn in `mixOf`. */
export type Weights = Readonly<Record<string, readonly number[]>>;

/**
 * How much a turn takes of each of a signal's weights: all of the first, then by the chance that it asks for advice, by
 * the chance that it takes up earlier work, and by whether it asks about one of the people who speak in the memory.
 */
export function mixOf({ query: { intent }, speakers }: Comparison): number[] {
  return speakers.size > 0 ? [1, 0, 0, 1] : [1, intent.advice, intent.work, 0];
}
