import type { Span } from '../base/spans.ts';

/** A paragraph that may be a lesson. */
export interface Lesson extends Span {
  /** From 1, by the floors of `LEVELS` that its chance reaches. */
  level: number;
}

/** The floors are low, since a lesson is judged again with a prompt in view, and one that was dropped is lost. */
export const LEVELS: readonly number[] = [0.12, 0.27, 0.48];

/** Each sentence has its paragraph's level in the highest two bits of its traits. */
const SHIFT = 14;
export const traitsOfLevel = (level: number): number => level << SHIFT;
export const levelIn = (traits: number): number => (traits >> SHIFT) & 3;
