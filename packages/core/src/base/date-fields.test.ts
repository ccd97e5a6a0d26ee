import { expect, it } from 'vitest';
import { checkDate } from './date-fields.ts';

it.each([
  ['2026-03-02', '2026-03-02T00:00:00.000Z'],
  ['2026-03-02T09:30', '2026-03-02T09:30:00.000Z'],
  ['2026-03-02 09:30:15.123456+02', '2026-03-02T07:30:15.123Z'],
  ['2026-03-02T09:30:15-0530', '2026-03-02T15:00:15.000Z'],
  ['2024-02-29t00:00:00z', '2024-02-29T00:00:00.000Z'],
  [1500.9, '1970-01-01T00:00:01.500Z'],
  [new Date(-1), '1969-12-31T23:59:59.999Z'],
])('reads %j', (value, expected) => {
  expect(new Date(checkDate(value, 'at')).toISOString()).toBe(expected);
});

it.each([
  '01/02/2024',
  '2026-02-30',
  '2026-13-01',
  '2026-03-02T25:00',
  'May 3',
  '1700000000',
  '',
  1e15,
  Number.NaN,
  null,
])('refuses %j rather than guess', (value) => {
  expect(() => checkDate(value, 'at')).toThrow(/^at must be/);
});
