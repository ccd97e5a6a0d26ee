import { CATEGORIES, categoryBit } from '../base/categories.ts';
import type { Span } from '../base/spans.ts';
import type { Category } from '../base/types/messages.ts';
import type { Label } from '../base/types/transfer.ts';
import { shelfBits } from './shelves.ts';

export interface StatementSpan extends Label {
  /** Epoch milliseconds: the start of the day or period that the statement is about. */
  date?: number;
  /** Where that day or period ends, exclusive. Set whenever `date` is. */
  until?: number;
  /** How likely it is to still matter weeks later, from 0 to 1. It is 0 for an assistant's talk. */
  lasting: number;
  /** How likely it is that an assistant should know it in every chat, from 0 to 1. */
  profile: number;
  /** What it takes to show it alone. Only a user's statements and those of a note have this. */
  alone?: Alone;
}

/** The words that a statement needs around it: its sentence, more than that, or just its clause. */
export interface Alone extends Span {
  /** The same for statements that say the same. */
  wording: number;
  /** It means something else without the other words, so none of them may be cut out. */
  leans: boolean;
  /** It says what to call the user or how to answer them. */
  isAddress: boolean;
  /** It is a deadline or an appointment, and is over at `until`. */
  expires: boolean;
}

export interface Statements {
  /** In order of position. */
  spans: StatementSpan[];
  /** Strongest first. */
  categories: Category[];
}

/** The two fields of a row that hold its statements. */
export interface StatementFields {
  statements: string;
  /** A bit for each category, and one for each shelf that the message lies on. */
  categories: number;
}

type PackedSpan = [start: number, end: number, category: number, date?: number, until?: number];
/** The likelihoods are in percent, and the edges count outward from the statement's own. */
type PackedWorth = [lasting: number, profile: number, before: number, after: number, wording: number, flags: number];
type Packed = [categories: number[], spans: PackedSpan[], worths?: PackedWorth[]];

const FLAG = { leans: 1, isAddress: 2, expires: 4 };

export function writeStatements({ spans, categories }: Statements, isNote = false): StatementFields {
  const shelves = shelfBits(spans, isNote);
  if (spans.length === 0) return { statements: '', categories: shelves };
  const packed: Packed = [categories.map((category) => CATEGORIES.indexOf(category)), spans.map(packSpan)];
  if (spans[0]?.alone) packed[2] = spans.map(packWorth);
  return {
    statements: JSON.stringify(packed),
    categories: categories.reduce((bits, category) => bits | categoryBit(category), shelves),
  };
}

function packSpan({ start, end, category, date, until }: StatementSpan): PackedSpan {
  const position = CATEGORIES.indexOf(category);
  return date === undefined ? [start, end, position] : [start, end, position, date, until ?? date];
}

function packWorth({ start, end, lasting, profile, alone }: StatementSpan): PackedWorth {
  const edges = alone as Alone;
  const { leans, isAddress, expires, wording } = edges;
  const flags = (leans ? FLAG.leans : 0) | (isAddress ? FLAG.isAddress : 0) | (expires ? FLAG.expires : 0);
  return [Math.round(100 * lasting), Math.round(100 * profile), start - edges.start, edges.end - end, wording, flags];
}

/** Passes over a category that only a newer release knows. */
export function readStatements(row: { statements: string }): Statements {
  if (row.statements === '') return { spans: [], categories: [] };
  // By index: this runs for each message stored or recalled, and patterns are slow until the engine has compiled them.
  const { 0: positions, 1: packedSpans, 2: worths } = JSON.parse(row.statements) as Packed;
  const spans: StatementSpan[] = [];
  for (let at = 0; at < packedSpans.length; at++) {
    const { 0: start, 1: end, 2: position, 3: date, 4: until } = packedSpans[at] as PackedSpan;
    const category = CATEGORIES[position];
    if (!category) continue;
    const span: StatementSpan = { start: asInteger(start), end: asInteger(end), category, lasting: 0, profile: 0 };
    if (date !== undefined) Object.assign(span, { date, until });
    const worth = worths?.[at];
    if (worth) unpackWorth(worth, span);
    spans.push(span);
  }
  const categories = positions.map((position) => CATEGORIES[position]).filter((category) => category !== undefined);
  return { spans, categories };
}

function unpackWorth(worth: PackedWorth, span: StatementSpan): void {
  const { 0: lasting, 1: profile, 2: before, 3: after, 4: wording, 5: flags } = worth;
  span.lasting = lasting / 100;
  span.profile = profile / 100;
  span.alone = {
    start: asInteger(span.start - before),
    end: asInteger(span.end + after),
    wording,
    leans: (flags & FLAG.leans) !== 0,
    isAddress: (flags & FLAG.isAddress) !== 0,
    expires: (flags & FLAG.expires) !== 0,
  };
}

/**
 * An array that holds a date gives all its numbers as floats. One float offset makes the engine store the offsets of
 * every span and word as floats from then on, which slows all reading.
 */
const asInteger = (offset: number): number => offset | 0;
