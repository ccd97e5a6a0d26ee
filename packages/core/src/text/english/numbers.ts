import { DAY_MS } from '../../base/calendar.ts';
import { listOf } from '../characters/fold.ts';

const NUMBER_WORDS = new Map<string, number>([
  ...listOf(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen`).map((word, value): [string, number] => [word, value]),
  ...listOf('twenty thirty forty fifty sixty seventy eighty ninety').map((word, at): [string, number] => [
    word,
    20 + at * 10,
  ]),
  ['dozen', 12],
  ['hundred', 100],
  ['thousand', 1000],
  ['million', 1_000_000],
]);

/** What a unit measures, and how many of that measure's smallest listed unit it makes. */
export interface Unit {
  name: string;
  measure: string;
  size: number;
}

/** By measure: each unit's size, then its name and its short forms. Each currency is a measure of its own. */
// biome-ignore format: a table
const MEASURES: Record<string, [size: number, forms: string][]> = {
  duration: [
    [1, 'millisecond ms msec'], [1000, 'second s sec secs'], [60_000, 'minute m min mins'], [3_600_000, 'hour h hr hrs'],
    [DAY_MS, 'day d'], [7 * DAY_MS, 'week w wk wks'], [14 * DAY_MS, 'fortnight'], [(365 * DAY_MS) / 12, 'month mo mos'],
    [365 * DAY_MS, 'year y yr yrs'], [3650 * DAY_MS, 'decade'],
  ],
  bytes: [
    [1, 'byte'], [2 ** 10, 'kilobyte kb kib'], [2 ** 20, 'megabyte mb mib megs'], [2 ** 30, 'gigabyte gb gib gigs'],
    [2 ** 40, 'terabyte tb tib'],
  ],
  weight: [
    [1, 'microgram mcg'], [1e3, 'milligram mg'], [1e6, 'gram g'], [1e9, 'kilogram kg kgs kilo kilos'],
    [453_592_370, 'pound lb lbs'], [28_349_523, 'ounce oz'],
  ],
  length: [
    [1, 'millimeter mm'], [10, 'centimeter cm'], [1e3, 'meter metre metres'], [1e6, 'kilometer km kilometre kilometres'],
    [25.4, 'inch inches'], [304.8, 'foot ft feet'], [1_609_344, 'mile mi'],
  ],
  volume: [[1, 'milliliter ml'], [1e3, 'liter l litre litres']],
  pixels: [[1, 'pixel px']],
  percent: [[1, 'percent pct']],
  $: [[1, 'dollar usd bucks']],
  '€': [[1, 'euro eur']],
  '£': [[1, 'quid gbp']],
  '¥': [[1, 'yen jpy']],
  '₹': [[1, 'rupee inr']],
  am: [[1, 'am']],
  pm: [[1, 'pm']],
};

const UNITS = new Map<string, Unit>();
for (const [measure, units] of Object.entries(MEASURES)) {
  for (const [size, forms] of units) {
    const [name = '', ...short] = listOf(forms);
    for (const form of [name, `${name}s`, ...short]) UNITS.set(form, { name, measure, size });
  }
}

/** The unit that a word names when it follows a number. */
export function unitNamed(word: string): Unit | undefined {
  return UNITS.get(word);
}

export function unitsOf(measure: string): Unit[] {
  return [...UNITS].flatMap(([form, unit]) => (unit.measure === measure && form === unit.name ? unit : []));
}

/** How often, as the time between one occasion and the next. */
export const NAMED_RATES: ReadonlyMap<string, number> = new Map([
  ['hourly', DAY_MS / 24],
  ['daily', DAY_MS],
  ['nightly', DAY_MS],
  ['weekly', 7 * DAY_MS],
  ['fortnightly', 14 * DAY_MS],
  ['monthly', 30 * DAY_MS],
  ['quarterly', 91 * DAY_MS],
  ['yearly', 365 * DAY_MS],
  ['annual', 365 * DAY_MS],
  ['annually', 365 * DAY_MS],
]);

/** How many times. */
export const NAMED_COUNTS: ReadonlyMap<string, number> = new Map([
  ['once', 1],
  ['twice', 2],
]);

/** Times of day that have a name, in minutes from midnight. */
export const NAMED_TIMES: ReadonlyMap<string, number> = new Map([
  ['noon', 720],
  ['midday', 720],
  ['midnight', 0],
]);

/** The value of "two", "twenty-four", "2", "007" or "1,500.50". */
export function numberNamed(word: string): number | undefined {
  if (/^\d[\d,]{0,14}(?:\.\d{1,6})?$/.test(word)) return Number(word.replaceAll(',', ''));
  const dash = word.indexOf('-');
  if (dash < 0) return NUMBER_WORDS.get(word);
  const [tens, ones] = [NUMBER_WORDS.get(word.slice(0, dash)), NUMBER_WORDS.get(word.slice(dash + 1))];
  return tens === undefined || ones === undefined ? undefined : combineNumbers(tens, ones);
}

/** The value of two number words in a row, such as "twenty four" or "two hundred", if they are one number. */
export function combineNumbers(first: number, second: number): number | undefined {
  if (first > 0 && first < second && (second === 100 || second === 1000 || second === 1_000_000)) return first * second;
  const room = first % 1000 === 0 ? 1000 : first % 100 === 0 ? 100 : first % 10 === 0 ? 10 : 0;
  return first >= 20 && second > 0 && second < room ? first + second : undefined;
}
