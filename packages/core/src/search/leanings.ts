/*
 * A statement has one kind, but a list must also hold what is only somewhat likely to be a task. So each sentence keeps
 * how far it leans toward a few of the classifier's judgements: four bits for each, in one number.
 */

// biome-ignore format: as a list
export const LEANINGS = ['salience', 'amounts', 'tasks', 'appointments', 'document', 'tastes', 'events', 'over'] as const;
export type Leaning = (typeof LEANINGS)[number];

const [BITS, TOP] = [4, 15];
/** The log of the odds that 0 stands for, and what each step adds. */
const [LEAST_LOGIT, STEP] = [-7, 0.7];

/** The leanings with only the one at this place in `LEANINGS`, given as the log of its odds. */
export function packLeaning(place: number, logit: number): number {
  return Math.max(0, Math.min(TOP, Math.round((logit - LEAST_LOGIT) / STEP))) << (BITS * place);
}

/** The stronger of the two, for each leaning. */
export function joinLeanings(a: number, b: number): number {
  let packed = 0;
  for (let shift = 0; shift < BITS * LEANINGS.length; shift += BITS)
    packed |= Math.max((a >>> shift) & TOP, (b >>> shift) & TOP) << shift;
  return packed;
}

/** The log of the odds. */
export function leaningTo(leaning: Leaning, packed: number): number {
  return LEAST_LOGIT + STEP * ((packed >>> (BITS * LEANINGS.indexOf(leaning))) & TOP);
}
