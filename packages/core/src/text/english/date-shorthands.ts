import { civilDate, dayFromCivil } from '../../base/calendar.ts';
import { type Days, months, oneDay, period, pick, type Viewpoint } from '../../base/periods.ts';
import { WEEKDAY_NAMES } from './date-phrases.ts';

export const LOOKS_BACK: RegExp =
  /\b(?:ago|yesterday|since|was|were|had|did|went|began|took|left|met|happened|started|ended|expired|shipped|launched|finished|signed|arrived)\b/i;
export const LOOKS_AHEAD: RegExp =
  /\b(?:will|next|until|till|is|are|now|(?:moved|pushed|postponed|rescheduled|scheduled|booked|set))\b|['’]ll\b/i;
export const DENIED: RegExp = /\b(?:not|isn['’]?t|instead of|rather than)(?: on| in| the| due)* $/i;

/** "The 15th" with no month, but not "the 3rd floor". */
const DAY_OF_MONTH =
  /\bthe ([0-3]?\d)(?:st|nd|rd|th)\b(?= ?(?:[^\w ]|$)| (?:of (?:this|the|each|every|next) month|at|and|or|so|but|to|for|from|with|in|if|whether|now|not|rather|instead|because|then|this|next)\b)( (?:of )?next month)?/gi;

/** How people write deadlines. In a question or a log the same words are too often something else. */
export const SHORTHANDS: readonly (readonly [RegExp, (match: RegExpExecArray, view: Viewpoint) => Days | undefined])[] =
  [
    [DAY_OF_MONTH, ([, date, nextMonth], view) => dayOfMonth(Number(date), nextMonth !== undefined, view)],
    [/\b(?:tmrw?|tomoz)\b/gi, (_, { today }) => oneDay(today + 1)],
    [
      /\b(?:by|due|until|till|before|this) (mon|tue|wed|thu|fri|sat)(?:s|rs?)?\b/gi,
      ([, name = ''], view) => {
        const weekday = WEEKDAY_NAMES.indexOf(name.toLowerCase());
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

export const ANY_SHORTHAND: RegExp = new RegExp(SHORTHANDS.map(([{ source }]) => source).join('|'), 'i');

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
