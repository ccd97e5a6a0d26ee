import type { IndexState } from '../store/scope-context.ts';

/** Lower than for documents: a turn seldom repeats a word, and a long turn is no less about it. */
const K1 = 0.9;
const B = 0.4;
/** A young memory is taken to have this many more passages, so that its first words do not look common. */
const UNSEEN_PASSAGES = 20;

export function rarity(passagesWithTerm: number, { passages }: IndexState): number {
  return Math.log((passages + UNSEEN_PASSAGES + 1) / (Math.min(passagesWithTerm, passages) + 0.5));
}

export function averageLength({ terms, passages }: IndexState): number {
  return terms > 0 && passages > 0 ? terms / passages : 1;
}

/** No `saturation` reaches this. */
export const FULL_SATURATION: number = K1 + 1;

/** About 1 for one occurrence in a passage of average length. */
export function saturation(frequency: number, relativeLength: number): number {
  return (frequency * (K1 + 1)) / (frequency + K1 * (1 - B + B * relativeLength));
}
