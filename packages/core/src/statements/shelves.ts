/*
 * A message lies on a shelf for the best of its statements. Each shelf is a bit of the row's
 * `categories`, past those of the categories, and so a term of the index. That is how the brief and
 * the profile find what lasts in a history of any length.
 */

export interface Shelf {
  bit: number;
  /** The least that a statement on it scores. */
  from: number;
}

/** Best first. The lowest holds what only repeats can lift into the brief. */
export const LASTING_SHELVES: readonly Shelf[] = [
  { bit: 1 << 8, from: 0.7 },
  { bit: 1 << 9, from: 0.45 },
  { bit: 1 << 10, from: 0.2 },
];
/** Best first. */
export const PROFILE_SHELVES: readonly Shelf[] = [
  { bit: 1 << 11, from: 0.75 },
  { bit: 1 << 12, from: 0.4 },
];
/** Names and standing instructions, which no amount of other news may bury. */
export const ADDRESS_SHELF: Shelf = { bit: 1 << 13, from: 0.4 };
/** Deadlines and appointments. */
export const DATED_BIT: number = 1 << 14;
export const NOTE_BIT: number = 1 << 15;

interface Shelved {
  lasting: number;
  profile: number;
  alone?: { isAddress: boolean; expires: boolean };
}

export function shelfBits(statements: readonly Shelved[], isNote: boolean): number {
  let [bits, lasting, profile] = [isNote ? NOTE_BIT : 0, 0, 0];
  for (const statement of statements) {
    lasting = Math.max(lasting, statement.lasting);
    profile = Math.max(profile, statement.profile);
    if (statement.alone?.expires) bits |= DATED_BIT;
    if (statement.alone?.isAddress && statement.profile >= ADDRESS_SHELF.from) bits |= ADDRESS_SHELF.bit;
  }
  return bits | bitFor(lasting, LASTING_SHELVES) | bitFor(profile, PROFILE_SHELVES);
}

function bitFor(score: number, shelves: readonly Shelf[]): number {
  return shelves.find(({ from }) => score >= from)?.bit ?? 0;
}
