import { MONTH, MONTH_NAMES, WEEKDAY_NAMES } from '../../text/english/date-phrases.ts';
import { NAMED_COUNTS, NAMED_RATES } from '../../text/english/numbers.ts';
import { mayStartQuantity, type Quantity, quantitiesIn } from '../../text/quantities.ts';
import type { Word } from '../../text/words.ts';

const IS_MONTH = new RegExp(`^${MONTH}$`);
const CALENDAR_MEASURES = new Set(['weekday', 'month', 'day', 'year']);

/**
 * The quantities among these words, and the parts of dates as they are written, under the measures `weekday`,
 * `month`, `day` and `year`. "Retro is on Friday" gives the same value whenever it is said, which a date would not.
 */
export function valuesIn(text: string, words: readonly Word[]): Quantity[] {
  if (!words.some(mayBeValue)) return [];
  // A number in a path or an address measures nothing.
  const spoken = words.filter(
    ({ spelling, start }) =>
      spelling.wordClass !== 'code' || spelling.number === undefined || text.charAt(start - 1) === '$',
  );
  const values = new Map(quantitiesIn(text, spoken).map((quantity) => [quantity.start, quantity]));
  for (const [at, { start, end }] of words.entries()) {
    if (isPronoun(words, at)) values.delete(start);
    const isBare = (values.get(start)?.measure ?? 'number') === 'number';
    const part = isBare ? (frequencyAt(words, at) ?? calendarPartAt(words, at)) : undefined;
    if (part) values.set(start, { start, end, measure: part[0], value: part[1], unit: 'named' });
  }
  return [...values.values()].sort((a, b) => a.start - b.start);
}

/** A quick look, which spares most clauses a closer one. */
function mayBeValue(_: Word, at: number, words: readonly Word[]): boolean {
  return mayStartQuantity(words, at) || frequencyAt(words, at) !== undefined || calendarPartAt(words, at) !== undefined;
}

export function isCalendarPart({ measure }: Quantity): boolean {
  return CALENDAR_MEASURES.has(measure);
}

/** "The old one" and "one of them" count nothing. */
function isPronoun(words: readonly Word[], at: number): boolean {
  return words[at]?.spelling.text === 'one' && (words[at + 1]?.spelling.isGrammar ?? true);
}

function frequencyAt(words: readonly Word[], at: number): [measure: string, value: number] | undefined {
  const { text, isCapitalised } = (words[at] as Word).spelling;
  if (isCapitalised && at > 0) return undefined;
  const rate = NAMED_RATES.get(text);
  if (rate !== undefined) return ['duration', rate];
  const count = NAMED_COUNTS.get(text);
  return count !== undefined && words[at + 1]?.spelling.text === 'a' ? ['number', count] : undefined;
}

function calendarPartAt(words: readonly Word[], at: number): [measure: string, value: number] | undefined {
  const { text, wordClass, number } = (words[at] as Word).spelling;
  if (wordClass === 'weekday' && !text.startsWith('week')) return ['weekday', WEEKDAY_NAMES.indexOf(text.slice(0, 3))];
  if (isMonthAt(words, at)) return ['month', MONTH_NAMES.indexOf(text.slice(0, 3))];
  if (number === undefined) return undefined;
  if (wordClass === 'year' && words[at - 1]?.spelling.text !== 'port') return ['year', number];
  const isDay = wordClass === 'ordinal' || isMonthAt(words, at - 1) || isMonthAt(words, at + 1);
  return isDay && number <= 31 ? ['day', number] : undefined;
}

/** "May" and "Jan" are months only after a preposition or beside a number. */
function isMonthAt(words: readonly Word[], at: number): boolean {
  const spelling = words[at]?.spelling;
  if (!spelling || (spelling.wordClass !== 'month' && spelling.text !== 'may') || !IS_MONTH.test(spelling.text))
    return false;
  if (spelling.text.length > 3) return true;
  const [before, after] = [words[at - 1]?.spelling, words[at + 1]?.spelling];
  return before?.wordClass === 'preposition' || (before?.number ?? after?.number) !== undefined;
}
