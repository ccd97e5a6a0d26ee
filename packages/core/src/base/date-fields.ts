import { isTimeZone } from './calendar.ts';
import { invalid } from './fields.ts';

const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;
const EARLIEST = Date.parse('0001-01-01T00:00:00Z');
const LATEST = Date.parse('9999-12-31T23:59:59.999Z');

/** Gives epoch milliseconds. */
export function checkDate(value: unknown, name: string): number {
  const time = typeof value === 'string' ? parseIso(value) : value instanceof Date ? value.getTime() : value;
  if (typeof time === 'number' && time >= EARLIEST && time <= LATEST) return Math.floor(time) || 0;
  throw invalid(name, 'must be a Date, ISO 8601 text such as "2026-03-02T09:30:00Z", or epoch milliseconds');
}

/** `Date.parse` alone would guess at "01/02/2024", roll 30 February over, and read a bare time in the machine's zone. */
function parseIso(text: string): number {
  const [, day, time = '00:00', zone = 'Z'] = ISO_8601.exec(text) ?? [];
  if (day === undefined || new Date(`${day}T00:00Z`).getUTCDate() !== Number(day.slice(8))) return Number.NaN;
  const offset = zone.length === 1 ? 'Z' : `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  return Date.parse(`${day}T${time.replace(',', '.')}${offset}`);
}

export function checkTimeZone(value: unknown, name: string): string {
  if (typeof value === 'string' && isTimeZone(value)) return value;
  throw invalid(name, 'must be an IANA time zone such as "Europe/Paris"');
}
