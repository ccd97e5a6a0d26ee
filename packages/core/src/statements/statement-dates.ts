import { civilDate, dayFromCivil, dayOf, startOfDay } from '../base/calendar.ts';
import { type Days, type Direction, months, oneDay, period, pick, type Viewpoint } from '../base/periods.ts';
import { type DateFinder, type FoundDate, mayHoldDate } from '../language/dates.ts';

const LOOKS_BACK =
  /\b(?:ago|yesterday|since|was|were|had|did|went|began|took|left|met|happened|started|ended|expired|shipped|launched|finished|signed|arrived)\b/i;
const LOOKS_AHEAD =
  /\b(?:will|next|until|till|is|are|now|(?:moved|pushed|postponed|rescheduled|scheduled|booked|set))\b|['’]ll\b/i;
const DENIED = /\b(?:not|isn['’]?t|instead of|rather than)(?: on| in| the| due)* $/i;

/** "The 15th" with no month, but not "the 3rd floor". */
const DAY_OF_MONTH =
  /\bthe ([0-3]?\d)(?:st|nd|rd|th)\b(?= ?(?:[^\w ]|$)| (?:of (?:this|the|each|every|next) month|at|and|or|so|but|to|for|from|with|in|if|whether|now|not|rather|instead|because|then|this|next)\b)( (?:of )?next month)?/gi;
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** How people write deadlines. In a question or a log the same words are too often something else. */
const SHORTHANDS: readonly (readonly [RegExp, (match: RegExpExecArray, view: Viewpoint) => Days | undefined])[] = [
  [DAY_OF_MONTH, ([, date, nextMonth], view) => dayOfMonth(Number(date), nextMonth !== undefined, view)],
  [/\b(?:tmrw?|tomoz)\b/gi, (_, { today }) => oneDay(today + 1)],
  [
    /\b(?:by|due|until|till|before|this) (mon|tue|wed|thu|fri|sat)(?:s|rs?)?\b/gi,
    ([, name = ''], view) => {
      const weekday = WEEKDAYS.indexOf(name.toLowerCase());
      return pick((offset) => oneDay(period('week', offset, view.today).first + weekday), undefined, view);
    },
  ],
  [
    /\bend of (?:the )?(day|week|month|quarter|year)\b|\beo([dwm])\b/gi,
    ([, unit, letter = ''], { today }) => {
      const named = unit ?? { w: 'week', m: 'month' }[letter.toLowerCase()] ?? 'day';
      return oneDay(period(named.toLowerCase(), 0, today).after - 1);
    },
  ],
  [
    /\bq([1-4])\b/gi,
    ([, quarter], view) =>
      pick((offset) => months(civilDate(view.today).year + offset, Number(quarter) * 3 - 2, 3), undefined, view),
  ],
];

const ANY_SHORTHAND = new RegExp(SHORTHANDS.map(([{ source }]) => source).join('|'), 'i');

/** The nearest month that has such a day. */
function dayOfMonth(date: number, isNextMonth: boolean, { today, direction }: Viewpoint): Days | undefined {
  const { year, month } = civilDate(today);
  const offsets = isNextMonth ? [1] : direction === 'past' ? [0, -1, -2] : [0, 1, 2];
  const day = offsets
    .map((offset) => dayFromCivil(year, month + offset, date))
    .find(
      (day) => civilDate(day).date === date && (direction === 'past' && !isNextMonth ? day <= today : day >= today),
    );
  return day === undefined ? undefined : oneDay(day);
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
 * "Monday the 8th", unless it is denied, as in "Friday, not Monday".
 */
export function dateOfStatement(
  findDates: DateFinder,
  quote: string,
  spokenAt: number,
  timeZone: string,
): FoundDate | undefined {
  if (!mayHoldDate(quote) && !ANY_SHORTHAND.test(quote)) return undefined;
  const direction = LOOKS_BACK.test(quote) && !LOOKS_AHEAD.test(quote) ? 'past' : 'future';
  const plain = findDates(quote, spokenAt, timeZone, direction);
  const shorthand = shorthandDates(quote, spokenAt, timeZone, direction).filter(
    ({ start, end }) => !plain.some((date) => date.start < end && date.end >= end && date.start <= start + 4),
  );
  const affirmed = [...plain, ...shorthand]
    .filter(({ start }) => !DENIED.test(quote.slice(Math.max(0, start - 32), start)))
    .sort((a, b) => a.end - b.end || b.start - a.start);
  // "The exam is on Friday and I only started today": what lies ahead is the point.
  return (direction === 'future' ? affirmed.findLast(({ from }) => from > spokenAt) : undefined) ?? affirmed.at(-1);
}
