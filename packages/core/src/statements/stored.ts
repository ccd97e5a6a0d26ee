import { CATEGORIES } from '../base/categories.ts';
import type { Span } from '../base/spans.ts';
import type { Category, Status } from '../base/types/messages.ts';
import { readList } from '../store/rows.ts';
import { KINDS, type Kind } from './classifier/kinds.ts';

export const STATUSES: readonly Status[] = ['holds', 'replaced', 'ended', 'withdrawn'];

/** A statement as its row keeps it, with the labels of all three sources settled. */
export interface StoredStatement extends Span {
  category: Category;
  /** The same for statements that say the same. */
  wording: number;
  /** Anything but `holds` is the person's word. Changes of mind and the time are reckoned in when it is read. */
  status: Status;
  /** How likely it is to still matter weeks later, from 0 to 1. It is 0 for an assistant's talk. */
  lasting: number;
  /** How likely it is that an assistant should know it in every chat, from 0 to 1. */
  profile: number;
  /** A person, a pin or an extractor set `profile`, so nothing else alters it. */
  isProfileDecided: boolean;
  isPrivate: boolean;
  kind: Kind;
  /** As `subjectBits` gives them. */
  subjects: number;
  /** It tells of a change in the speaker's life. */
  tellsNews: boolean;
  /** It says that something is finished, called off or no longer wanted. */
  tellsEnd: boolean;
  /** It may take back something that the speaker said before. */
  mayRetract: boolean;
  /** It says what to call the user or how to answer them. */
  isAddress: boolean;
  /** The words that must be shown with it: its sentence, more than that, or just its clause. */
  alone: Span;
  /** It means something else without those other words, so none of them may be cut out. */
  leans: boolean;
  /** Epoch milliseconds: the start of the day or period that it is about, and the moment at which it ends. */
  date: number | undefined;
  until: number | undefined;
}

/** Whether it may bear on an earlier statement, though no change of mind links the two. */
export const mayOutdate = (each: StoredStatement): boolean =>
  each.tellsNews || each.tellsEnd || each.mayRetract || each.kind === 'name';

/** The likelihoods are in percent, and the edges of `alone` count outward from the statement's own. */
// biome-ignore format: in two lines
type PackedStatement = [
  start: number, end: number, category: number, wording: number, flags: number, lasting: number, profile: number,
  before: number, after: number, kind: number, subjects: number, date?: number | null, until?: number | null,
];
type Packed = [categories: number[], ...statements: PackedStatement[]];

/** The two lowest bits are the status. */
const FLAG = {
  status: 3,
  isProfileDecided: 4,
  isPrivate: 8,
  isAddress: 16,
  leans: 32,
  tellsNews: 64,
  tellsEnd: 128,
  mayRetract: 256,
};

/** `statements` are in order of position, and `categories` strongest first. */
export function writeStatements(statements: readonly StoredStatement[], categories: readonly Category[]): string {
  if (statements.length === 0) return '';
  return JSON.stringify([categories.map((category) => CATEGORIES.indexOf(category)), ...statements.map(pack)]);
}

function pack(statement: StoredStatement): PackedStatement {
  const { start, end, category, wording, lasting, profile, alone, date, until } = statement;
  const flags =
    STATUSES.indexOf(statement.status) |
    (statement.isProfileDecided ? FLAG.isProfileDecided : 0) |
    (statement.isPrivate ? FLAG.isPrivate : 0) |
    (statement.isAddress ? FLAG.isAddress : 0) |
    (statement.leans ? FLAG.leans : 0) |
    (statement.tellsNews ? FLAG.tellsNews : 0) |
    (statement.tellsEnd ? FLAG.tellsEnd : 0) |
    (statement.mayRetract ? FLAG.mayRetract : 0);
  // biome-ignore format: as in `PackedStatement`
  const packed: PackedStatement = [
    start, end, CATEGORIES.indexOf(category), wording, flags, Math.round(100 * lasting), Math.round(100 * profile),
    start - alone.start, alone.end - end, KINDS.indexOf(statement.kind), statement.subjects,
  ];
  if (date !== undefined || until !== undefined) packed.push(date ?? null, until ?? null);
  return packed;
}

export function readStatements(row: { statements: string }): { statements: StoredStatement[]; categories: Category[] } {
  const packed = readList(row.statements) as Packed | [];
  const statements: StoredStatement[] = [];
  for (let at = 1; at < packed.length; at++) statements.push(unpack(packed[at] as PackedStatement));
  return { statements, categories: packed[0]?.map((position) => CATEGORIES[position] as Category) ?? [] };
}

/** By index: this runs for each message recalled, and patterns are slow until the engine has compiled them. */
function unpack(packed: PackedStatement): StoredStatement {
  // An array that holds a date gives all its numbers as floats. One float offset makes the engine store the offsets of
  // every span and word as floats from then on, which slows all reading.
  const start = packed[0] | 0;
  const end = packed[1] | 0;
  const flags = packed[4];
  return {
    start,
    end,
    category: CATEGORIES[packed[2]] as Category,
    wording: packed[3],
    status: STATUSES[flags & FLAG.status] as Status,
    lasting: packed[5] / 100,
    profile: packed[6] / 100,
    isProfileDecided: (flags & FLAG.isProfileDecided) !== 0,
    isPrivate: (flags & FLAG.isPrivate) !== 0,
    isAddress: (flags & FLAG.isAddress) !== 0,
    alone: { start: (start - packed[7]) | 0, end: (end + packed[8]) | 0 },
    leans: (flags & FLAG.leans) !== 0,
    kind: KINDS[packed[9]] as Kind,
    subjects: packed[10] | 0,
    tellsNews: (flags & FLAG.tellsNews) !== 0,
    tellsEnd: (flags & FLAG.tellsEnd) !== 0,
    mayRetract: (flags & FLAG.mayRetract) !== 0,
    date: packed[11] ?? undefined,
    until: packed[12] ?? undefined,
  };
}
