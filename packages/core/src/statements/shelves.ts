import { categoryBit } from '../base/categories.ts';
import type { Category } from '../base/types/messages.ts';
import { leaningTo } from '../search/leanings.ts';
import { isNote, type MessageRow } from '../store/rows.ts';
import type { Frame } from './classifier/classify.ts';
import { SORTS, type Sort } from './classifier/kinds.ts';
import { mayOutdate, type StoredStatement } from './stored.ts';
import { speaksForThemselves } from './worth.ts';

/*
 * The bits of a row's `categories` past those of the categories say what the message is good for.
 * Each bit is a term of the index, which is how the brief and the profile find what lasts in a
 * history of any length without reading it.
 */

/** Messages of one kind, each at the level of its best statement. The bits spell that level in binary. */
export interface Shelf {
  /** Lowest first. */
  bits: readonly number[];
  /** The least score of each level. A message that scores less is not on the shelf. */
  floors: readonly number[];
}

/** The lowest level holds what only repeats can lift into the brief. */
export const LASTING_SHELF: Shelf = {
  bits: [1 << 8, 1 << 9, 1 << 10],
  floors: [0.15, 0.3, 0.45, 0.6, 0.75, 0.85, 0.93],
};
export const PROFILE_SHELF: Shelf = { bits: [1 << 11, 1 << 12], floors: [0.4, 0.65, 0.85] };
/** Names, standing instructions and what was put in the profile on purpose, which no amount of other news may bury. */
export const ADDRESS_SHELF: Shelf = { bits: [1 << 13], floors: [0.4] };
/** Safety facts lie apart, so that neither they nor the instructions can bury the other. */
export const SAFETY_SHELF: Shelf = { bits: [1 << 22], floors: [0.4] };
/** Deadlines and appointments. */
export const DATED_SHELF: Shelf = { bits: [1 << 14], floors: [1] };
export const NOTE_SHELF: Shelf = { bits: [1 << 15], floors: [1] };

/** Messages with a paragraph in which an assistant may say what it found out. */
export const LESSON_BIT: number = 1 << 28;
/** What was kept of tool calls. */
export const TOOL_SHELF: Shelf = { bits: [1 << 29], floors: [1] };

/** What is private, and what may outdate an earlier statement. Either bears on what else a block may show. */
export const PRIVATE_SHELF: Shelf = { bits: [1 << 17], floors: [1] };
export const NEWS_SHELF: Shelf = { bits: [1 << 18], floors: [1] };
/** What a user has withdrawn, which later replies in its chat may yet repeat. */
export const WITHDRAWN_BIT: number = 1 << 19;

/** A turn that makes later ones of its chat somebody else's words. */
export const FRAME_BITS: Record<Frame, number> = { 'frames-last': 0, 'frames-next': 1 << 20, 'frames-chat': 1 << 21 };

/** What may be of a sort that a turn can want all of. */
export const sortBit = (sort: Sort): number => 1 << (23 + SORTS.indexOf(sort));
/** The log of the odds, which are low: whether it belongs in an answer is judged with the turn in view. */
const [MAY_BE_OF_SORT, MAY_TELL] = [-3.6, -2.2];

export function sortBits(leanings: number): number {
  if (leaningTo('salience', leanings) < MAY_TELL) return 0;
  return SORTS.reduce((bits, sort) => (leaningTo(sort, leanings) >= MAY_BE_OF_SORT ? bits | sortBit(sort) : bits), 0);
}

export const PIN_SHELF: Shelf = { bits: [1 << 7], floors: [1] };

/** A row's `categories`: a bit for each of its categories, and those of the shelves that it lies on. */
export function categoryBits(
  message: Pick<MessageRow, 'role' | 'origin' | 'pinned'>,
  statements: readonly StoredStatement[],
  categories: readonly Category[],
): number {
  const kept =
    bitsFor(NOTE_SHELF, Number(isNote(message))) |
    bitsFor(PIN_SHELF, Number(message.pinned)) |
    bitsFor(TOOL_SHELF, Number(message.origin === 'tool'));
  if (statements.length === 0) return kept;
  const best = (shelf: Shelf, scoreOf: (statement: StoredStatement) => number): number =>
    bitsFor(shelf, Math.max(...statements.map(scoreOf)));
  return (
    categories.reduce((bits, category) => bits | categoryBit(category), kept) |
    best(LASTING_SHELF, ({ lasting }) => lasting) |
    best(PROFILE_SHELF, ({ profile }) => profile) |
    best(ADDRESS_SHELF, (each) => (comesFirst(each) && each.kind !== 'safety' ? each.profile : 0)) |
    best(SAFETY_SHELF, ({ kind, profile }) => (kind === 'safety' ? profile : 0)) |
    best(DATED_SHELF, ({ until, kind }) => Number(until !== undefined && kind !== 'state')) |
    best(PRIVATE_SHELF, ({ isPrivate }) => Number(isPrivate && speaksForThemselves(message))) |
    best(NEWS_SHELF, (each) => Number(mayOutdate(each))) |
    (message.role === 'user' && statements.some(({ status }) => status === 'withdrawn') ? WITHDRAWN_BIT : 0)
  );
}

/** Whether a row's `categories` are of a message that states something, is a note or is pinned. Later bits say other things. */
export const statesAnything = ({ categories }: { categories: number }): boolean => (categories & 0xffff) !== 0;

export const comesFirst = ({ isAddress, isProfileDecided, kind }: StoredStatement): boolean =>
  isAddress || isProfileDecided || kind === 'safety';

function bitsFor({ bits, floors }: Shelf, score: number): number {
  const level = floors.findLastIndex((floor) => score >= floor) + 1;
  return bits.reduce((all, bit, place) => (level & (1 << place) ? all | bit : all), 0);
}
