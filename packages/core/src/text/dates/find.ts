import { dayOf, startOfDay } from '../../base/calendar.ts';
import type { DatePhrase, Days, Direction, Viewpoint } from '../../base/periods.ts';
import type { Span } from '../../base/spans.ts';
import { BARE_MONTH, DATE_HINT, ORDINALS, PART_BEFORE } from '../english/date-cues.ts';
import { createPhrases } from '../english/date-phrases.ts';
import { WRITTEN_DATE_PATTERN, writtenDatePhrase } from '../english/written-dates.ts';
import { foreignDatesIn, loadForeignDates, mayHoldForeignDate } from './foreign.ts';

/** Where a date stands in the text, and the instants it covers: `from` up to, but without, `to`. */
export interface FoundDate extends Span {
  from: number;
  to: number;
}

/** `direction` settles what the words leave open, such as which Monday "on Monday" is. */
export type DateFinder = (text: string, now: number, timeZone: string, direction: Direction) => FoundDate[];

interface Mention extends Span, Days {
  /** Reads the same words against another day, for when a later mention supplies the year or the week. */
  readFrom(view: Viewpoint): Days | undefined;
}

let phrases: DatePhrase[] | undefined;
let writtenDates: DatePhrase | undefined;

/** False only for text that holds no date. Cheap, and needs nothing loaded. */
export function mayHoldDate(text: string): boolean {
  return DATE_HINT.test(text) || mayHoldForeignDate(text);
}

/**
 * Given the texts it will be used on, it loads chrono-node only if one of them writes out a day ("3 March") or may
 * hold a date in another language: that import takes longer than a whole recall from a cold start.
 */
export async function loadDateFinder(texts?: readonly string[]): Promise<DateFinder> {
  const writesOutDay = (text: string): boolean =>
    DATE_HINT.test(text) && WRITTEN_DATE_PATTERN.test(withPlainSpaces(text));
  if (!writtenDates && (texts?.some(writesOutDay) ?? true)) {
    writtenDates = writtenDatePhrase((await import('chrono-node/en')).casual);
  }
  await loadForeignDates(texts);
  return findDates;
}

function findDates(typed: string, now: number, timeZone: string, direction: Direction): FoundDate[] {
  if (!mayHoldDate(typed)) return [];
  const text = withPlainSpaces(typed);
  const view = { today: dayOf(now, timeZone), direction };
  const found: Mention[] = [];
  let readUpTo = 0;
  for (const mention of mentionsIn(text, view)) {
    if (mention.start < readUpTo) continue;
    readUpTo = mention.end;
    if (mention.first === mention.after) continue;
    const previous = found.at(-1);
    const joined = previous && join(text, previous, mention);
    if (joined) found[found.length - 1] = joined;
    else found.push(narrow(text, mention, previous?.end ?? 0));
  }
  return found
    .map((mention) => extendToToday(text, mention, view.today))
    .filter(({ first, after }) => first < after)
    .map(({ start, end, first, after }) => ({
      start,
      end,
      from: startOfDay(first, timeZone),
      to: startOfDay(after, timeZone),
    }));
}

function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u202f]/g, ' ');
}

function mentionsIn(text: string, view: Viewpoint): Mention[] {
  phrases ??= createPhrases();
  const mentions: Mention[] = foreignDatesIn(text, view).map((date) => ({ ...date, readFrom: () => date }));
  for (const { pattern, read } of writtenDates ? [writtenDates, ...phrases] : phrases) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const groups = match.slice(1).map((group) => group?.toLowerCase());
      const days = read(groups, view);
      if (days)
        mentions.push({
          start: match.index,
          end: pattern.lastIndex,
          ...days,
          readFrom: (other) => read(groups, other),
        });
      else pattern.lastIndex = match.index + 1;
    }
  }
  return mentions.sort((a, b) => a.start - b.start || b.end - a.end);
}

function wordsBefore(text: string, at: number, floor = 0): string {
  return text.slice(Math.max(floor, at - 32), at);
}

/** Two mentions that are one: "Monday, 2 March", "the Friday before 9 June" or "between 3 May and 7 May". */
function join(text: string, first: Mention, second: Mention): Mention | undefined {
  if (second.start - first.end > 10) return undefined;
  const between = text.slice(first.end, second.start);
  const isWeekday = /(?:mon|tues|nes|urs|fri|tur|sun)day$/i.test(text.slice(first.start, first.end));
  if (isWeekday && /^,? (?:the )?$/.test(between) && second.after - second.first === 1) {
    return { ...second, start: first.start };
  }
  if (isWeekday && /^ (?:before|after) $/.test(between)) {
    const view: Viewpoint =
      between === ' before '
        ? { today: second.first - 1, direction: 'past' }
        : { today: second.after, direction: 'future' };
    return { ...first, ...first.readFrom(view), end: second.end };
  }
  const isRange =
    /^ ?(?:to|until|till|through|-|–) ?$/i.test(between) ||
    (between === ' and ' && /\bbetween $/i.test(wordsBefore(text, first.start)));
  // "Moved from Friday to Monday" names two days, not the days between them.
  if (!isRange || isWeekday) return undefined;
  // In "11 to 15 August 2023" the year of the end is also that of the start.
  const lacksYear = BARE_MONTH.test(text.slice(first.start, first.end));
  const opening = (lacksYear && first.readFrom({ today: second.first, direction: 'past' })) || first;
  return opening.first > second.first
    ? undefined
    : { ...first, first: opening.first, end: second.end, after: second.after };
}

/** "early May", "the last week of June", "the week before 3 March". */
function narrow(text: string, mention: Mention, floor: number): Mention {
  const match = PART_BEFORE.exec(wordsBefore(text, mention.start, floor).toLowerCase());
  if (!match) return mention;
  const [words, early, middle, late, ordinal = '', part, unit, way] = match;
  const { first, after } = mention;
  const within = (from: number, length: number): Mention => ({
    ...mention,
    start: mention.start - words.length,
    first: from,
    after: from + length,
  });
  if (unit) {
    const length = unit === 'day' ? 1 : unit === 'month' ? 31 : 7;
    return within(way === 'before' ? first - length : after, length);
  }
  const length = Math.min(after - first, part === 'week' ? 7 : Math.ceil((after - first) / (part ? 2 : 3)));
  if (early) return within(first, length);
  if (middle) return within(Math.floor((first + after - length) / 2), length);
  if (late || ordinal === 'last') return within(after - length, length);
  return within(Math.min(first + ORDINALS.indexOf(ordinal) * length, after - length), length);
}

function extendToToday(text: string, mention: Mention, today: number): Mention {
  if (mention.first > today || !/\bsince $/i.test(wordsBefore(text, mention.start))) return mention;
  return { ...mention, after: Math.max(mention.after, today + 1) };
}
