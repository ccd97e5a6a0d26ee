import { strict } from 'chrono-node/en';
import { DateTime, FixedOffsetZone } from 'luxon';
import { quote } from './describe.ts';

export interface DateReading {
  /** For a time that names no offset. */
  timeZone: string;
  /** Settles 01/02/2026. */
  order?: 'dmy' | 'mdy' | undefined;
  /** What the person who reads an error knows `order` as. */
  orderName?: string | undefined;
}

/** Within these years, the size of an epoch number tells its unit, and 20260302 or 46083 is not taken for one. */
const EPOCH_FROM = Date.UTC(1990, 0);
const EPOCH_TO = Date.UTC(2100, 0);

const DATE = String.raw`\d{4}[./-]\d\d?[./-]\d\d?(?:[T ]\d\d:\d\d[\d:.Z+-]*)?|\d\d?(?<mark>[./-])\d\d?\k<mark>\d{4}|\d\d?/\d\d?/\d\d\b`;
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
/** Finds what `readDate` should be given. */
export const DATE_IN_TEXT: RegExp = new RegExp(
  String.raw`\b(?:${DATE}|(?:${MONTH} ${DAY}|${DAY}[ -]${MONTH}),?[ -]\d{4})`,
  'i',
);

/** Gives epoch milliseconds, or throws an Error that names the value and the remedy. */
export function readDate(value: unknown, reading: DateReading): number {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).normalize('NFKC').trim() : '';
  const time = /^\d+(\.\d+)?(e\+?\d+)?$/i.test(text) ? fromEpoch(Number(text)) : fromText(text, reading);
  if (Number.isNaN(time)) {
    throw new Error(`${quote(value)} is not a date; write it like 2026-03-02T09:30:00Z, or as epoch seconds`);
  }
  return time;
}

function fromEpoch(count: number): number {
  const times = [count * 1e3, count, count / 1e3, count / 1e6];
  return Math.round(times.find((time) => time >= EPOCH_FROM && time < EPOCH_TO) ?? Number.NaN);
}

function fromText(text: string, reading: DateReading): number {
  if (text.length > 100) return Number.NaN;
  if (/^\d{4}-\d\d-\d\d|^\d{8}T/.test(text)) {
    const iso = DateTime.fromISO(text.replace(' ', 'T'), { zone: reading.timeZone });
    if (iso.isValid) return iso.toMillis();
  }
  return fromWords(withYearFirst(text, reading), reading.timeZone);
}

function withYearFirst(text: string, { order, orderName = 'dateOrder' }: DateReading): string {
  const match = /(?<![\d./-])(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d)(?!\d)/.exec(text);
  if (!match) return text;
  const [written, first, second, year] = match;
  const [a, b] = [Number(first), Number(second)];
  if (year?.length !== 4) throw new Error(`the date ${quote(text)} is ambiguous; write its year in full`);
  if (order === undefined && a <= 12 && b <= 12 && a !== b) {
    const remedy = `write it as YYYY-MM-DD, or pass ${orderName} dmy or mdy`;
    throw new Error(`the date ${quote(text)} is ambiguous; ${remedy}`);
  }
  const dayFirst = order === undefined ? a > 12 : order === 'dmy';
  const [month, day] = (dayFirst ? [b, a] : [a, b]).map((part) => String(part).padStart(2, '0'));
  return text.replace(written, `${year}-${month}-${day}`);
}

/** Takes only a whole, absolute date: a part left out or left over would be a guess. */
function fromWords(text: string, timeZone: string): number {
  const words = text.replace(/ \([^)]*\)$/, '');
  const [found] = strict.parse(words);
  if (!found || found.end || !/\d{4}/.test(found.text)) return Number.NaN;
  if (!/^\W*((mon|tue|wed|thu|fri|sat|sun)[a-z]*)?\W*$/i.test(words.replace(found.text, ''))) return Number.NaN;
  const { start } = found;
  if (!(['year', 'month', 'day'] as const).every((unit) => start.isCertain(unit))) return Number.NaN;
  const units = ['year', 'month', 'day', 'hour', 'minute', 'second', 'millisecond'] as const;
  const parts = units.map((unit) => [unit, start.isCertain(unit) ? start.get(unit) : 0]);
  const offset = start.isCertain('timezoneOffset') ? start.get('timezoneOffset') : null;
  const zone = offset === null ? timeZone : FixedOffsetZone.instance(offset);
  return DateTime.fromObject(Object.fromEntries(parts), { zone }).toMillis();
}
