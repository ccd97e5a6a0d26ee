import { civilDate, dayFromCivil, weekdayOf } from './calendar.ts';

/** Calendar days from `first` up to, but without, `after`. Time zones come in only at the very end. */
export interface Days {
  first: number;
  after: number;
}

export type Direction = 'past' | 'future';

/** What a date is read against: the speaker's day, and which way "on Monday" points. */
export interface Viewpoint {
  today: number;
  direction: Direction;
}

export function oneDay(day: number): Days {
  return { first: day, after: day + 1 };
}

export function months(year: number, month: number, count: number): Days {
  return { first: dayFromCivil(year, month, 1), after: dayFromCivil(year, month + count, 1) };
}

/** The day, week (from Monday), weekend, month, quarter or year that lies `offset` of them from today's. */
export function period(unit: string, offset: number, today: number): Days {
  const monday = today - ((weekdayOf(today) + 6) % 7) + 7 * offset;
  const { year, month } = civilDate(today);
  switch (unit) {
    case 'week':
      return { first: monday, after: monday + 7 };
    case 'weekend':
      return { first: monday + 5, after: monday + 7 };
    case 'month':
      return months(year, month + offset, 1);
    case 'quarter':
      return months(year, month - ((month - 1) % 3) + 3 * offset, 3);
    case 'year':
      return months(year + offset, 1, 12);
    default:
      return oneDay(today + offset);
  }
}

/**
 * Picks one occurrence of something that recurs. `occurrence(0)` is the one in the current week or year. "last" and
 * "next" skip one that is under way; with no such word, one under way counts.
 */
export function pick(occurrence: (offset: number) => Days, which: string | undefined, view: Viewpoint): Days {
  const { today } = view;
  const all = [-2, -1, 0, 1, 2].map(occurrence);
  let found: Days | undefined;
  if (which === 'last') found = all.findLast((days) => days.after <= today);
  else if (which === 'next') found = all.find((days) => days.first > today);
  else if (view.direction === 'past') found = all.findLast((days) => days.first <= today);
  else found = all.find((days) => days.after > today);
  return found ?? occurrence(0);
}

/** A way of naming a period. chrono-node gives an instant for these, where recall needs the whole week or month. */
export interface DatePhrase {
  pattern: RegExp;
  /** Given the pattern's groups in lower case. */
  read(groups: (string | undefined)[], view: Viewpoint): Days | undefined;
}

/** What the words for a day that does not exist cover, so that no part of them is read as a month or a year. */
export const NO_DAYS: Days = { first: 0, after: 0 };

export const UNIT_DAYS: Record<string, number> = { day: 1, week: 7, fortnight: 14, month: 30.44, year: 365.25 };

/** The days that lie these counts of a unit from today. People round: "two weeks ago" is give or take half a week. */
export function daysAway(counts: readonly number[], unit: string, today: number): Days {
  const length = UNIT_DAYS[unit] ?? 1;
  const slack = unit === 'day' ? 0 : unit === 'fortnight' ? 3 : Math.floor(length / 2);
  const days = counts.map((count) => today + Math.round(count * length));
  return { first: Math.min(...days) - slack, after: Math.max(...days) + slack + 1 };
}
