import { civilDate } from '../../base/calendar.ts';
import type { DatePhrase } from '../../base/periods.ts';
import { type Days, daysAway, months, oneDay, period, pick, UNIT_DAYS, type Viewpoint } from '../../base/periods.ts';
import { numberNamed } from './numbers.ts';

export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
export const YEAR: string = String.raw`(?:19|20)\d\d`;
/** Keeps a number from being read out of a version, a path, an address or a measure. */
export const NUMBER_ENDS: string = String.raw`(?![.,:/-]?\d|\s?(?:%|(?:[kmg]b|ms|px|bytes|tokens|lines|rows|words|items|steps|times|seconds|minutes|hours|days|years|characters|requests|users|messages)\b))`;

export const MONTH_NAMES: readonly string[] = [
  'jan',
  'feb',
  'mar',
  'apr',
  'may',
  'jun',
  'jul',
  'aug',
  'sep',
  'oct',
  'nov',
  'dec',
];
export const WEEKDAY_NAMES: readonly string[] = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
/** The first month of each, north of the equator. */
const SEASONS: Record<string, number> = { spring: 3, summer: 6, fall: 9, autumn: 9, winter: 12 };
const SEASON = '(spring|summer|fall|autumn|winter)';
const WEEKDAY = '((?:mon|tues|wednes|thurs|fri|satur|sun)day)';
const WHICH = '(last|this past|this coming|previous|next|coming|this)';
const UNIT = '(day|week|fortnight|month|year)s?';
const COUNT = String.raw`(\d{1,3}|(?:a )?couple(?: of)?|(?:a )?few|several|an?|(?:twenty|thirty)[ -][a-z]{3,5}|[a-z]{3,9})`;

function phrase(source: string, read: DatePhrase['read']): DatePhrase {
  return {
    pattern: new RegExp(String.raw`\b(?:${source})\b`, 'gi'),
    read,
  };
}

function side(which: string | undefined): 'last' | 'next' | undefined {
  if (which === 'last' || which === 'this past' || which === 'previous') return 'last';
  return which === 'next' || which?.endsWith('coming') ? 'next' : undefined;
}

function offsetOf(which: string | undefined): number {
  return { last: -1, next: 1, this: 0 }[side(which) ?? 'this'];
}

/** The least and the most that a count may mean. */
function countNamed(count: string): [number, number] | undefined {
  if (count.includes('couple')) return [2, 3];
  if (count.includes('few') || count === 'several') return [2, 5];
  const number = count === 'a' || count === 'an' ? 1 : numberNamed(count.replace(' ', '-'));
  return number === undefined ? undefined : [number, number];
}

function away(count: string, unit: string, sign: number, today: number): Days | undefined {
  const counts = countNamed(count)?.map((each) => sign * each);
  return counts && daysAway(counts, unit, today);
}

function weekday(name: string, weeks: number, today: number): Days {
  return oneDay(period('week', weeks, today).first + WEEKDAY_NAMES.indexOf(name.slice(0, 3)));
}

/** A month or a season: `length` months from the month that `name` starts in. */
function partOfYear(name: string, year: number): Days {
  const season = SEASONS[name];
  return season ? months(year, season, 3) : months(year, MONTH_NAMES.indexOf(name.slice(0, 3)) + 1, 1);
}

function nearestPartOfYear(name: string, which: string | undefined, view: Viewpoint): Days {
  const { year } = civilDate(view.today);
  if (which === 'this' && name !== 'winter') return partOfYear(name, year);
  return pick((offset) => partOfYear(name, year + offset), side(which), view);
}

/** Where two phrases overlap, the one that starts first wins, then the longer. */
export function createPhrases(): DatePhrase[] {
  return [
    phrase('(?:the )?day (before yesterday|after tomorrow)', ([which], { today }) =>
      oneDay(today + (which === 'before yesterday' ? -2 : 2)),
    ),
    phrase('yesterday|last night', (_, { today }) => oneDay(today - 1)),
    phrase('today|tonight|this (?:morning|afternoon|evening)', (_, { today }) => oneDay(today)),
    phrase('tomorrow', (_, { today }) => oneDay(today + 1)),
    phrase('the other day', (_, { today }) => ({ first: today - 7, after: today })),
    phrase(`${WHICH} (weekend|week|month|quarter|year)(?! of)`, ([which, unit = ''], view) => {
      if (unit !== 'weekend') return period(unit, offsetOf(which), view.today);
      return pick((offset) => period(unit, offset, view.today), side(which), view);
    }),
    phrase('(?:over|on|at|during) the weekend', (_, view) =>
      pick((offset) => period('weekend', offset, view.today), undefined, view),
    ),
    phrase('the (week|month|year) (before last|after next)', ([unit = '', which], { today }) =>
      period(unit, which === 'before last' ? -2 : 2, today),
    ),
    phrase(
      `(?:the (last|past|next|coming) (?:${COUNT} )?|(last|past|next) ${COUNT} )${UNIT}(?! of)`,
      (groups, view) => {
        const [which = groups[2], count = groups[3] ?? 'a', , , unit = ''] = groups;
        const most = countNamed(count)?.[1];
        if (most === undefined || (unit === 'day' && most === 1)) return undefined;
        const length = Math.round(most * (UNIT_DAYS[unit] ?? 1));
        const first = which === 'last' || which === 'past' ? view.today - length : view.today;
        return { first, after: first + length + 1 };
      },
    ),
    phrase(`${COUNT} ${UNIT} (ago|back|from now|from today)`, ([count = '', unit = '', way = ''], { today }) =>
      away(count, unit, way.startsWith('from') ? 1 : -1, today),
    ),
    // Of the past, "in two weeks" is how long something took.
    phrase(`in ${COUNT} ${UNIT}`, ([count = '', unit = ''], { today, direction }) =>
      direction === 'future' ? away(count, unit, 1, today) : undefined,
    ),
    phrase(`(?<!every |each )(?:${WHICH} )?${WEEKDAY}`, ([which, name = ''], view) => {
      const occurrence = (offset: number): Days => weekday(name, offset, view.today);
      return pick(occurrence, side(which), view);
    }),
    phrase('(last|next|on) (mon|tues?|wed|thu|thurs?|fri|sat)', ([which, name = ''], view) =>
      pick((offset) => weekday(name, offset, view.today), side(which), view),
    ),
    phrase(`${WEEKDAY},? (?:of )?${WHICH} week`, ([name = '', which], { today }) =>
      weekday(name, offsetOf(which), today),
    ),
    phrase(`${WHICH} week,? (?:on )?${WEEKDAY}`, ([which, name = ''], { today }) =>
      weekday(name, offsetOf(which), today),
    ),
    phrase(`(?:(${MONTH})[.,]?|${SEASON}) (?:of )?(${YEAR})${NUMBER_ENDS}`, ([month, season = '', year]) =>
      partOfYear(month ?? season, Number(year)),
    ),
    phrase(`(?:(${MONTH})|${SEASON}) (?:of )?${WHICH} year`, ([month, season = '', which], { today }) =>
      partOfYear(month ?? season, civilDate(today).year + offsetOf(which)),
    ),
    // "May", "March" and "Jan" are also verbs and names, so a month needs a word before it that suits a date.
    phrase(
      `(?<=\\b(?:in|during|since|until|till|before|after|throughout|between|early|late|mid|(?:start|beginning|middle|end|week|half|month) of)[ -])(${MONTH})(?!['’]| (?:be|have|not)\\b)`,
      ([month = ''], view) => nearestPartOfYear(month, undefined, view),
    ),
    phrase(
      `(?<=\\b(?:between|from|in) ${MONTH} (?:and|or|to|through) )(${MONTH})|(?<=\\bfrom )(${MONTH})(?= (?:to|through|until) )`,
      ([last, first = ''], view) => nearestPartOfYear(last ?? first, undefined, view),
    ),
    phrase('(january|february|september|october|november|december|july)', ([month = ''], view) =>
      nearestPartOfYear(month, undefined, view),
    ),
    phrase(
      `(?!this (?:may|march|fall(?:s| back)))${WHICH} (?:(${MONTH})|${SEASON})`,
      ([which, month, season = ''], view) => nearestPartOfYear(month ?? season, which, view),
    ),
    phrase(`(?<=\\b(?:in|during|over) the )${SEASON}(?! of| boot| framework)`, ([season = ''], view) =>
      nearestPartOfYear(season, undefined, view),
    ),
    phrase(`q([1-4]) (?:of )?(${YEAR})`, ([quarter, year]) => months(Number(year), Number(quarter) * 3 - 2, 3)),
    phrase(
      `(?<=\\b(?:in|during|since|until|throughout|year|early|late|mid|(?:start|beginning|middle|end|half) of)[ -])(${YEAR})${NUMBER_ENDS}`,
      ([year]) => months(Number(year), 1, 12),
    ),
  ];
}
