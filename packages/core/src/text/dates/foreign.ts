import type { Chrono, ParsedResult } from 'chrono-node';
import { DAY_MS, dayFromCivil } from '../../base/calendar.ts';
import { mapPaced } from '../../base/pacer.ts';
import { type Days, daysAway, months, oneDay, period, type Viewpoint } from '../../base/periods.ts';
import type { Span } from '../../base/spans.ts';
import { DATE_LOCALES, type DateLocale } from '../scripts/date-locales.ts';

/** Spelt without Unicode properties, which are slow to compile. Scripts without spaces have no edges to find. */
const LETTER = '[a-zà-ɏа-їḀ-ỿ]';
const isUnspaced = (source: string): boolean => /^[[]?[\u3040-\u9fff]/.test(source);

/** Matches any of these hints. The spaced ones share one test for a word's edges, which is most of the work. */
function anyOf(hints: readonly string[]): RegExp {
  const spaced = hints.filter((hint) => !isUnspaced(hint));
  const wholeWords = spaced.length > 0 ? [`(?<!${LETTER})(?:${spaced.join('|')})(?!${LETTER})`] : [];
  return new RegExp([...wholeWords, ...hints.filter(isUnspaced)].join('|'), 'i');
}

const hints = new Map(DATE_LOCALES.map((locale) => [locale, anyOf([locale.hint])]));
const ANY_HINT = anyOf(DATE_LOCALES.map(({ hint }) => hint));
const parsers = new Map<DateLocale, Chrono>();

export function mayHoldForeignDate(text: string): boolean {
  return ANY_HINT.test(text);
}

function localesOf(text: string): DateLocale[] {
  return mayHoldForeignDate(text) ? DATE_LOCALES.filter((locale) => hints.get(locale)?.test(text)) : [];
}

/** Loads the languages that these texts need, or all of them. */
export async function loadForeignDates(texts: readonly string[] | undefined): Promise<void> {
  const needed = texts ? (await mapPaced(texts, localesOf)).flat() : DATE_LOCALES;
  for (const locale of new Set(needed)) {
    if (!parsers.has(locale)) parsers.set(locale, (await locale.load()).casual);
  }
}

/** Dates in languages other than English. They may overlap. */
export function foreignDatesIn(text: string, view: Viewpoint): (Span & Days)[] {
  // Noon of the speaker's day, read as UTC, so that neither their zone nor the host's plays a part.
  const reference = { instant: new Date((view.today + 0.5) * DAY_MS), timezone: 0 };
  return localesOf(text).flatMap((locale) => {
    const results = parsers.get(locale)?.parse(text, reference) ?? [];
    const parsed = results.flatMap((result) => {
      const days = daysOf(result, locale, view);
      return days ? { start: result.index, end: result.index + result.text.length, ...days } : [];
    });
    return [...ownPeriodsIn(text, locale, view), ...parsed];
  });
}

function ownPeriodsIn(text: string, { periods = [] }: DateLocale, { today }: Viewpoint): (Span & Days)[] {
  return periods.flatMap(([pattern, unit, back]) =>
    [...text.matchAll(new RegExp(pattern, 'gi'))].map(({ 0: words, 1: count, index }) => ({
      start: index,
      end: index + words.length,
      ...(back === undefined ? daysAway([-Number(count)], unit, today) : period(unit, -back, today)),
    })),
  );
}

function daysOf(
  { start, text }: ParsedResult,
  { week }: DateLocale,
  { today, direction }: Viewpoint,
): Days | undefined {
  const [year, month] = [start.get('year') ?? 0, start.get('month') ?? 1];
  const day = dayFromCivil(year, month, start.get('day') ?? 1);
  if (!start.isCertain('day')) {
    // chrono-node takes the nearest such weekday, on either side.
    if (start.isCertain('weekday')) return oneDay(direction === 'past' && day > today ? day - 7 : day);
    if (start.isCertain('month')) return months(year, month, 1);
    return start.isCertain('year') ? months(year, 1, 12) : undefined;
  }
  const weeks = (day - today) / 7;
  if (!Number.isInteger(weeks) || !new RegExp(week, 'i').test(text)) return oneDay(day);
  return Math.abs(weeks) <= 1 ? period('week', weeks, today) : daysAway([weeks], 'week', today);
}
