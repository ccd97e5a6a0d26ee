import { fixedWords, hashWords } from './fixed-words.ts';
import { outcomeOf } from './severity.ts';
import type { Units } from './units.ts';

/** Units that say the same thing apart from their timestamps, ids and other numbers. */
export interface LineGroup {
  first: number;
  last: number;
  count: number;
  /** How many of them directly follow another. */
  inRuns: number;
  identical: boolean;
  /** A bit for each of the query's literals that they hold. */
  literals: number;
}

export interface LineGroups {
  all: LineGroup[];
  of(unit: number): LineGroup;
  /** The next unit of the same group, if any. */
  after(unit: number): number | undefined;
}

const CLOCK_TIME = /\d\d:\d\d:\d\d|\b1\d{9}/;
const TABLE_ROW = /^\||(?:,\S|\t|;\S)[^,\t;]*(?:,\S|\t|;\S)/;
/** Shorter lines, such as `} else {`, recur without being the same event. */
const MIN_EVENT_LENGTH = 16;

/** Lines that hold one of `literals` are set apart, so that asking for order 4821 finds that very line. */
export function groupLines(units: Units, literals: readonly RegExp[]): LineGroups {
  const all: LineGroup[] = [];
  const indexByShape = new Map<number, number>();
  const indexes = new Uint32Array(units.count);
  const next = new Uint32Array(units.count);
  for (let unit = 0; unit < units.count; unit++) {
    const line = units.textOf(unit);
    let held = 0;
    for (let bit = 0; bit < literals.length; bit++) if (literals[bit]?.test(line)) held |= 1 << bit;
    const words = fixedWords(units.text, units.start(unit), units.end(unit));
    if (words.length === 0) words.push(line.trimStart().replace(/^\d/, '0').charCodeAt(0));
    const shape = hashWords(words, held * 1024 + (outcomeOf(line)?.code ?? 0));
    const index = indexByShape.get(shape) ?? all.length;
    indexes[unit] = index;
    const group = all[index];
    if (!group) {
      indexByShape.set(shape, index);
      all.push({ first: unit, last: unit, count: 1, inRuns: 0, identical: true, literals: held });
      continue;
    }
    if (group.last === unit - 1) group.inRuns++;
    group.identical &&= line === units.textOf(group.first);
    next[group.last] = unit;
    group.last = unit;
    group.count++;
  }
  return { all, of: (unit) => all[indexes[unit] as number] as LineGroup, after: (unit) => next[unit] || undefined };
}

/** Whether one line and a count can stand for them all. Rows of a table and lines of code cannot. */
export function collapses(group: LineGroup, units: Units): boolean {
  if (group.count === 1) return false;
  const line = units.textOf(group.first);
  const comesInRuns = group.inRuns * 2 >= group.count;
  if (group.identical && comesInRuns) return true;
  if (!/\p{L}/u.test(line)) return false;
  if (CLOCK_TIME.test(line)) return true;
  if (!group.identical && (group.count <= 5 || TABLE_ROW.test(line))) return false;
  return comesInRuns || (line.length >= MIN_EVENT_LENGTH && !units.isIndented(group.first));
}
