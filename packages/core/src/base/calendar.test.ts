import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, formatDay, startOfDay } from './calendar.ts';

test.each([
  ['2026-03-02T23:30:00Z', 'UTC', '2026-03-02 Mon'],
  ['2026-03-02T23:30:00Z', 'Asia/Kathmandu', '2026-03-03 Tue'],
  ['2026-03-02T07:59:00Z', 'America/Los_Angeles', '2026-03-01 Sun'],
  ['2026-07-02T07:00:00Z', 'America/Los_Angeles', '2026-07-02 Thu'],
  ['1969-12-31T12:00:00Z', 'UTC', '1969-12-31 Wed'],
  ['0099-01-01T12:00:00Z', 'UTC', '0099-01-01 Thu'],
])('%s in %s is %s', (instant, timeZone, day) => {
  expect(formatDay(Date.parse(instant), timeZone)).toBe(day);
});

// Havana and Santiago change their clocks at midnight.
test.each(['Europe/Paris', 'America/Havana', 'America/Santiago', 'Australia/Lord_Howe'])(
  'each day of a year starts where the last ends in %s',
  (timeZone) => {
    for (let day = 20_454; day < 20_454 + 365; day++) {
      const start = startOfDay(day, timeZone);
      expect([dayOf(start - 1, timeZone), dayOf(start, timeZone)]).toEqual([day - 1, day]);
    }
  },
);

test('agrees with Intl', async () => {
  const zones = fc.constantFrom('America/St_Johns', 'Pacific/Kiritimati', 'Europe/London');
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2e9 }), zones, (seconds, timeZone) => {
      const expected = new Date(seconds * 1000).toLocaleDateString('sv-SE', { timeZone });
      expect(formatDay(seconds * 1000, timeZone).slice(0, 10)).toBe(expected);
    }),
    { seed: 1 },
  );
});
