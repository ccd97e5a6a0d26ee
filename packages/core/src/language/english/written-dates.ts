import type { Chrono, ParsedComponents } from 'chrono-node';
import { civilDate, DAY_MS, dayFromCivil } from '../../base/calendar.ts';
import { type Days, oneDay, pick, type Viewpoint } from '../../base/periods.ts';
import { MONTH, NUMBER_ENDS, type Phrase, YEAR } from './date-phrases.ts';

const ORDINAL =
  '(?:(?:twenty|thirty)[ -]?)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]{3,5}teen|twentie|thirtie)th)';
const DATE = String.raw`[0-3]?\d(?:st|nd|rd|th)?`;
const DATES = `${DATE}(?: ?(?:-|–|to) ?${DATE})?`;
const AND_YEAR = `(?:,? ?${YEAR}${NUMBER_ENDS})?`;
/** "Step 2 may fail" is no date. */
const NOT_THE_VERB = String.raw`(?!may (?!${YEAR}|(?:and|or|at|in|on|to|about|for|with|when|i|we)\b)[a-z])`;

/** Where a day may be written out. chrono-node reads only these stretches, so it never sees a version or a port. */
const WRITTEN_DATE = [
  `(?:${DATES}(?: of |[ -])?|${ORDINAL} of )${NOT_THE_VERB}${MONTH}\\b${AND_YEAR}`,
  `${MONTH}\\.? (?:${DATES}\\b(?![.:]\\d)|${ORDINAL}(?=,? ${YEAR}|[.,?!]|$))${AND_YEAR}`,
  String.raw`${YEAR}[/-][01]?\d[/-][0-3]?\d(?=T\d|\b)`,
  String.raw`[0-3]?\d[/.-][0-3]?\d[/.-]${YEAR}\b`,
].join('|');

export function writtenDatePattern(): RegExp {
  return new RegExp(String.raw`(?<![\w./:-])(?:${WRITTEN_DATE})(?![./]?\d)`, 'gi');
}

export function writtenDatePhrase(chrono: Chrono): Phrase {
  return {
    pattern: new RegExp(`(${writtenDatePattern().source})`, 'gi'),
    read([text = ''], view): Days | undefined {
      // Only the parts that were written are used, so the host's time zone plays no part. 2024 has a 29 February.
      const [result] = chrono.parse(text, new Date(dayFromCivil(2024, 7, 1) * DAY_MS));
      if (!result?.start.isCertain('day')) return undefined;
      const first = dayWritten(result.start, view);
      const last = result.end ? dayWritten(result.end, { today: first, direction: 'future' }) : first;
      return { first, after: last + 1 };
    },
  };
}

function dayWritten(parts: ParsedComponents, view: Viewpoint): number {
  const inYear = (year: number): number => dayFromCivil(year, parts.get('month') ?? 1, parts.get('day') ?? 1);
  if (parts.isCertain('year')) return inYear(parts.get('year') ?? 0);
  const everyYears = parts.get('month') === 2 && parts.get('day') === 29 ? 4 : 1;
  const { year } = civilDate(view.today);
  return pick((offset) => oneDay(inYear(year - (year % everyYears) + offset * everyYears)), undefined, view).first;
}
