import type { Chrono, ParsedComponents } from 'chrono-node';
import { civilDate, DAY_MS, dayFromCivil } from '../../base/calendar.ts';
import type { DatePhrase } from '../../base/periods.ts';
import { type Days, NO_DAYS, oneDay, pick, type Viewpoint } from '../../base/periods.ts';
import { MONTH, NUMBER_ENDS, YEAR } from './date-phrases.ts';

const ORDINAL =
  '(?:(?:twenty|thirty)[ -]?)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]{3,5}teen|twentie|thirtie)th)';
const DATE = String.raw`[0-3]?\d(?:st|nd|rd|th)?`;
const DATES = `${DATE}(?: ?(?:-|–|/|to) ?${DATE})?`;
const AND_YEAR = `(?:,? ?${YEAR}${NUMBER_ENDS})?`;
/** "Step 2 may fail" is no date. */
const NOT_THE_VERB = String.raw`(?!may (?!${YEAR}|(?:and|or|at|in|on|to|about|for|with|when|i|we)\b)[a-z])`;

/** The end of "2026-04-11/12", "2026-04-30/05-02" or "2026-04-11..2026-04-15". */
const RANGE_END = String.raw`(?:/|–|\.\.)(?:(?:${YEAR}-)?[01]\d-)?[0-3]?\d`;
const NUMERIC_RANGE = new RegExp(String.raw`^(${YEAR}-\d\d-\d\d)(${RANGE_END})$`);

/** Where a day may be written out. chrono-node reads only these stretches, so it never sees a version or a port. */
const WRITTEN_DATE = [
  `(?:${DATES}(?: of |[ -])?|${ORDINAL} of )${NOT_THE_VERB}${MONTH}\\b${AND_YEAR}`,
  `${MONTH}\\.? (?:${DATES}\\b(?![.:]\\d)|${ORDINAL}(?=,? ${YEAR}|[.,?!]|$))${AND_YEAR}`,
  String.raw`${YEAR}[/-][01]?\d[/-][0-3]?\d(?:${RANGE_END})?(?=T\d|\b)`,
  String.raw`[0-3]?\d[/.-][0-3]?\d[/.-]${YEAR}\b`,
].join('|');

export const WRITTEN_DATE_PATTERN: RegExp = new RegExp(String.raw`(?<![\w./:-])(?:${WRITTEN_DATE})(?![./]?\d)`, 'i');

export function writtenDatePhrase(chrono: Chrono): DatePhrase {
  return {
    pattern: new RegExp(`(${WRITTEN_DATE_PATTERN.source})`, 'gi'),
    read([text = ''], view): Days {
      // Only the parts that were written are used, so the host's time zone plays no part. 2024 has a 29 February.
      const [result] = chrono.parse(spellOutRange(text), new Date(dayFromCivil(2024, 7, 1) * DAY_MS));
      if (!result?.start.isCertain('day')) return NO_DAYS;
      const first = dayWritten(result.start, view);
      const last = result.end ? dayWritten(result.end, { today: first, direction: 'future' }) : first;
      return { first, after: last + 1 };
    },
  };
}

/** chrono-node knows a range only with a dash or "to", and a numeric one only with both ends in full. */
function spellOutRange(text: string): string {
  const [, first, rest] = NUMERIC_RANGE.exec(text) ?? [];
  if (!first || !rest) return /[a-z]{3}/.test(text) ? text.replace('/', '-') : text;
  const last = rest.replace(/^\D+/, '').padStart(2, '0');
  return `${first} to ${first.slice(0, first.length - last.length)}${last}`;
}

function dayWritten(parts: ParsedComponents, view: Viewpoint): number {
  const inYear = (year: number): number => dayFromCivil(year, parts.get('month') ?? 1, parts.get('day') ?? 1);
  if (parts.isCertain('year')) return inYear(parts.get('year') ?? 0);
  const everyYears = parts.get('month') === 2 && parts.get('day') === 29 ? 4 : 1;
  const { year } = civilDate(view.today);
  return pick((offset) => oneDay(inYear(year - (year % everyYears) + offset * everyYears)), undefined, view).first;
}
