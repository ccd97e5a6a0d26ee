import { DAY_MS } from '../base/calendar.ts';
import { hashPair, hashText } from '../text/characters/hash.ts';

const DAY = hashText('<day>');

/** A term for each day from the start of one to the start of another. None if they are more than `most`. */
export function dayTerms({ from, to }: { from: number; to: number }, most: number): number[] {
  const days = Math.round((to - from) / DAY_MS);
  // Noon keeps to its day when the clocks change.
  const termOf = (_: unknown, day: number): number => hashPair(DAY, Math.floor(from / DAY_MS + day + 0.5));
  return days > most ? [] : Array.from({ length: days }, termOf);
}
