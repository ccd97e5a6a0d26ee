import { expect, test } from 'vitest';
import { readDate } from './dates.ts';

const read = (value, reading = {}) => new Date(readDate(value, { timeZone: 'UTC', ...reading })).toISOString();

test.each([
  '2026-03-22T09:30:00Z',
  '2026-03-22 09:30:00',
  '2026-03-22T11:30:00.000000+02:00',
  '2026-03-22 10:30:00 +0100',
  '2026-03-22 09:30:00 UTC',
  '20260322T093000Z',
  '2026/03/22 09:30',
  '22/03/2026 09:30',
  '22.03.2026, 09:30:00',
  '3/22/2026 9:30 AM',
  'March 22, 2026 9:30 AM',
  '22-Mar-2026 09:30:00',
  'Sun, 22 Mar 2026 09:30:00 GMT',
  'Sun Mar 22 2026 10:30:00 GMT+0100 (Central European Standard Time)',
  1774171800,
  1774171800000,
  1774171800000000,
  ' 1774171800.0 ',
])('reads %j', (value) => {
  expect(read(value)).toBe('2026-03-22T09:30:00.000Z');
});

test('reads a time without an offset in the given zone, and no other', () => {
  const reading = { timeZone: 'America/New_York' };
  expect(read('2026-01-05', reading)).toBe('2026-01-05T05:00:00.000Z');
  expect(read('July 5, 2026', reading)).toBe('2026-07-05T04:00:00.000Z');
  expect(read('2026-01-05T00:00Z', reading)).toBe('2026-01-05T00:00:00.000Z');
});

test('does not guess the order of day and month, or the century', () => {
  expect(() => read('01/02/2026', { orderName: '--date-order' })).toThrow(/"01\/02\/2026" is ambiguous.*--date-order/);
  expect(() => read('22/03/26')).toThrow(/year in full/);
  expect(read('01/02/2026', { order: 'dmy' })).toBe('2026-02-01T00:00:00.000Z');
  expect(read('01/02/2026', { order: 'mdy' })).toBe('2026-01-02T00:00:00.000Z');
  expect(() => read('22/03/2026', { order: 'mdy' })).toThrow(/not a date/);
});

test.each([
  '2026-02-30',
  '2026-13-01',
  '2026-03-22T25:00',
  'March 22',
  'yesterday',
  '09:30',
  46103,
  20260322,
  -1,
  true,
  {},
])('refuses %j', (value) => {
  expect(() => read(value)).toThrow(/is not a date/);
});
