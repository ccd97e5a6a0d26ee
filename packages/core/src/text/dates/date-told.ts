import { dayOf, startOfDay } from '../../base/calendar.ts';
import type { Direction } from '../../base/periods.ts';
import { ANY_SHORTHAND, DENIED, LOOKS_AHEAD, LOOKS_BACK, SHORTHANDS } from '../english/date-shorthands.ts';
import type { DateFinder, FoundDate } from './find.ts';
import { mayHoldDate } from './find.ts';

export interface ToldDate extends FoundDate {
  /** The statement is in the past tense. */
  looksBack: boolean;
}

function shorthandDates(quote: string, spokenAt: number, timeZone: string, direction: Direction): FoundDate[] {
  if (!ANY_SHORTHAND.test(quote)) return [];
  const view = { today: dayOf(spokenAt, timeZone), direction };
  return SHORTHANDS.flatMap(([pattern, read]) =>
    [...quote.matchAll(pattern)].flatMap((match) => {
      const days = read(match, view);
      if (days === undefined) return [];
      const [from, to] = [startOfDay(days.first, timeZone), startOfDay(days.after, timeZone)];
      return { start: match.index, end: match.index + match[0].length, from, to };
    }),
  );
}

/**
 * The day or period that a statement is about. Of several the last holds, as in "moved from Monday to Friday" and
 * "Monday the 8th", unless it is denied, as in "Friday, not Monday". `tellsOfPast` says that it is no plan,
 * whatever its verb.
 */
export function dateOfStatement(
  findDates: DateFinder,
  quote: string,
  spokenAt: number,
  timeZone: string,
  tellsOfPast = false,
): ToldDate | undefined {
  if (!mayHoldDate(quote) && !ANY_SHORTHAND.test(quote)) return undefined;
  const direction = (tellsOfPast || LOOKS_BACK.test(quote)) && !LOOKS_AHEAD.test(quote) ? 'past' : 'future';
  const plain = findDates(quote, spokenAt, timeZone, direction);
  const shorthand = shorthandDates(quote, spokenAt, timeZone, direction).filter(
    ({ start, end }) => !plain.some((date) => date.start < end && date.end >= end && date.start <= start + 4),
  );
  const affirmed = [...plain, ...shorthand]
    .filter(({ start }) => !DENIED.test(quote.slice(Math.max(0, start - 32), start)))
    .sort((a, b) => a.end - b.end || b.start - a.start);
  // "The exam is on Friday and I only started today": what lies ahead is the point.
  const date =
    (direction === 'future' ? affirmed.findLast(({ from }) => from > spokenAt) : undefined) ?? affirmed.at(-1);
  return date && { ...date, looksBack: direction === 'past' };
}
