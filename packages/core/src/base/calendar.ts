import { LRUCache } from 'lru-cache';

export const DAY_MS = 86_400_000;

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const MAX_TIME = 8.64e15;
/** Asking Intl takes microseconds, and making one of its formats far longer. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 1000,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }),
});
/** By zone and UTC day, the offset at the start of that day. */
const offsets = new LRUCache<string, number>({ max: 4096 });

/** Whether Intl knows this zone, or it is `system`, the one that this process runs in. */
export function isTimeZone(timeZone: string): boolean {
  try {
    return timeZone === 'UTC' || timeZone === 'system' || Boolean(formats.memo(timeZone));
  } catch {
    return false;
  }
}

/** "2026-03-02 Mon". */
export function formatDay(ms: number, timeZone: string): string {
  const day = dayOf(ms, timeZone);
  const { year, month, date } = civilDate(day);
  const yyyy = `${year < 0 ? '-' : ''}${String(Math.abs(year)).padStart(4, '0')}`;
  return `${yyyy}-${month < 10 ? '0' : ''}${month}-${date < 10 ? '0' : ''}${date} ${WEEKDAYS[weekdayOf(day)]}`;
}

/** The calendar day that an instant falls on in a time zone, counted from 1970-01-01. */
export function dayOf(ms: number, timeZone: string): number {
  return Math.floor(clamp(ms + offsetAt(ms, timeZone)) / DAY_MS);
}

/** The first instant of a calendar day, also where a clock change skips or repeats its midnight. */
export function startOfDay(day: number, timeZone: string): number {
  const midnight = day * DAY_MS;
  const byOffsetBefore = midnight - offsetAt(midnight - DAY_MS, timeZone);
  const byOffsetAfter = midnight - offsetAt(midnight + DAY_MS, timeZone);
  const earlier = Math.min(byOffsetBefore, byOffsetAfter);
  return dayOf(earlier, timeZone) === day ? earlier : Math.max(byOffsetBefore, byOffsetAfter);
}

/** Months count from 1, and roll over into the next or the previous year. */
export function dayFromCivil(year: number, month: number, date: number): number {
  return new Date(0).setUTCFullYear(year, month - 1, date) / DAY_MS;
}

export function civilDate(day: number): { year: number; month: number; date: number } {
  const midnight = new Date(day * DAY_MS);
  return { year: midnight.getUTCFullYear(), month: midnight.getUTCMonth() + 1, date: midnight.getUTCDate() };
}

/** 0 for Sunday. */
export function weekdayOf(day: number): number {
  return (((day + 4) % 7) + 7) % 7;
}

function offsetAt(ms: number, timeZone: string): number {
  // Intl takes tens of milliseconds to start, which these two never pay.
  if (timeZone === 'UTC') return 0;
  if (timeZone === 'system') return -60_000 * new Date(clamp(ms)).getTimezoneOffset();
  const day = Math.floor(ms / DAY_MS);
  const offset = offsetOnDay(timeZone, day);
  return offset === offsetOnDay(timeZone, day + 1) ? offset : readOffset(timeZone, ms);
}

function offsetOnDay(timeZone: string, day: number): number {
  const key = `${day} ${timeZone}`;
  const offset = offsets.get(key) ?? readOffset(timeZone, day * DAY_MS);
  offsets.set(key, offset);
  return offset;
}

function readOffset(timeZone: string, ms: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(formats.memo(timeZone).format(clamp(ms))) ?? [];
  return (sign === '+' ? 1000 : -1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

function clamp(ms: number): number {
  return Math.max(-MAX_TIME, Math.min(MAX_TIME, ms));
}
