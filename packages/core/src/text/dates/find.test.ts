import { expect, test } from 'vitest';
import { formatDay } from '../../base/calendar.ts';
import { loadDateFinder, mayHoldDate } from './find.ts';

const findDates = await loadDateFinder();
/** A Wednesday. */
const NOW = Date.parse('2026-06-17T12:00:00Z');
const day = (ms) => formatDay(ms, 'UTC').slice(0, 10);
const days = (text, direction) =>
  findDates(text, NOW, 'UTC', direction)
    .map(({ from, to }) => (day(from) === day(to - 1) ? day(from) : `${day(from)}..${day(to - 1)}`))
    .join(' ');

test.each([
  ['what did I say yesterday?', '2026-06-16'],
  ['the day before yesterday', '2026-06-15'],
  ['this morning', '2026-06-17'],
  ['what did we discuss on Monday?', '2026-06-15'],
  ['on friday', '2026-06-12'],
  ['last Tuesday', '2026-06-16'],
  ['last Wednesday', '2026-06-10'],
  ['Tuesday last week', '2026-06-09'],
  ['last week', '2026-06-08..2026-06-14'],
  ['last weekend', '2026-06-13..2026-06-14'],
  ['last month', '2026-05-01..2026-05-31'],
  ['last year', '2025-01-01..2025-12-31'],
  ['in the past 3 days', '2026-06-14..2026-06-17'],
  ['over the last month', '2026-05-18..2026-06-17'],
  ['eleven days ago', '2026-06-06'],
  ['about two weeks ago', '2026-05-31..2026-06-06'],
  ['a couple of days ago', '2026-06-14..2026-06-15'],
  ['in May', '2026-05-01..2026-05-31'],
  ['in May I moved', '2026-05-01..2026-05-31'],
  ['back in december', '2025-12-01..2025-12-31'],
  ['last June', '2025-06-01..2025-06-30'],
  ['in March last year', '2025-03-01..2025-03-31'],
  ['in Feb 2024', '2024-02-01..2024-02-29'],
  ['since May', '2026-05-01..2026-06-17'],
  ['early May', '2026-05-01..2026-05-11'],
  ['the last week of August 2023', '2023-08-25..2023-08-31'],
  ['last summer', '2025-06-01..2025-08-31'],
  ['in 2022', '2022-01-01..2022-12-31'],
  ['on 3 March', '2026-03-03'],
  ['on 8 May, 2023', '2023-05-08'],
  ['October 13th, 2023', '2023-10-13'],
  ['the first of July', '2025-07-01'],
  ['on 29 February', '2024-02-29'],
  ['Monday, 2 March', '2026-03-02'],
  ['at 2026-03-02T10:00:00Z', '2026-03-02'],
  ['5/8/2023', '2023-05-08'],
  ['25.12.2025', '2025-12-25'],
  ['3-5 March', '2026-03-03..2026-03-05'],
  ['between March and May', '2026-03-01..2026-05-31'],
  ['between August 11 and August 15 2023', '2023-08-11..2023-08-15'],
  ['the week before 9 June 2023', '2023-06-02..2023-06-08'],
  ['the Friday before 9 June 2023', '2023-06-02'],
  ['on 2026-04-11/12', '2026-04-11..2026-04-12'],
  ['2026-04-30/05-02', '2026-04-30..2026-05-02'],
  ['2026-04-11/2026-04-15', '2026-04-11..2026-04-15'],
  ['on April 11/12', '2026-04-11..2026-04-12'],
  ['Was haben wir gestern besprochen?', '2026-06-16'],
  ['letzte Woche', '2026-06-08..2026-06-14'],
  ['am letzten Freitag', '2026-06-12'],
  ['De quoi a-t-on parlé hier ?', '2026-06-16'],
  ['le mois dernier', '2026-05-01..2026-05-31'],
  ['¿Qué dije la semana pasada?', '2026-06-08..2026-06-14'],
  ['há 3 dias', '2026-06-14'],
  ['3 giorni fa', '2026-06-14'],
  ['vorige week', '2026-06-08..2026-06-14'],
  ['Vad sa jag i går?', '2026-06-16'],
  ['eilen', '2026-06-16'],
  ['apa yang kita bahas kemarin', '2026-06-16'],
  ['tuần trước', '2026-06-08..2026-06-14'],
  ['О чём мы говорили на прошлой неделе?', '2026-06-08..2026-06-14'],
  ['вчора', '2026-06-16'],
  ['أمس', '2026-06-16'],
  ['一昨日は何を話しましたか', '2026-06-15'],
  ['我们昨天聊了什么？', '2026-06-16'],
  ['上个月', '2026-05-01..2026-05-31'],
  ['yesterday or in April', '2026-06-16 2026-04-01..2026-04-30'],
])('looking back, %j is %s', (text, expected) => {
  expect(mayHoldDate(text)).toBe(true);
  expect(days(text, 'past')).toBe(expected);
});

test.each([
  ['due on Monday', '2026-06-22'],
  ['next Wednesday', '2026-06-24'],
  ['tomorrow', '2026-06-18'],
  ['in 3 days', '2026-06-20'],
  ['in May', '2027-05-01..2027-05-31'],
  ['by March 3', '2027-03-03'],
  ['next month', '2026-07-01..2026-07-31'],
  ['it was last Friday', '2026-06-12'],
  ['moved from Friday to Monday', '2026-06-19 2026-06-22'],
])('looking ahead, %j is %s', (text, expected) => {
  expect(days(text, 'future')).toBe(expected);
});

test.each([
  'May I ask something?',
  'this may fail, and step 2 may hang',
  'my Pi loses the NAS every two hours',
  'wait a second, the second one took 2 hours',
  'upgrade to 1.2.3, 10.11.12 or v2024.1.5',
  'listen on port 2020 or 10.0.0.1:2023',
  'it fits in 2048 bytes, or in 2000 tokens',
  'ask April or her friend Jan, then march on',
  'April and June are my cats',
  'I sat in the sun',
  'add 1/2 cup',
  'we meet every Monday',
  'how many days ago was that?',
  'it was built in two weeks',
  'on 2026-02-31',
  'on February 30, 2026',
  'since 31 September',
  'by 29 February 2027',
  'Guten Morgen, ich wohne hier',
])('%j holds no date', (text) => {
  expect(days(text, 'past')).toBe('');
});

test('a day is the day in the time zone, however long the clock change made it', () => {
  const [found] = findDates('so, yesterday?', Date.parse('2026-03-29T22:30:00Z'), 'Europe/Paris', 'past');
  expect(found).toEqual({
    start: 4,
    end: 13,
    from: Date.parse('2026-03-28T23:00:00Z'),
    to: Date.parse('2026-03-29T22:00:00Z'),
  });
});

test('a long text full of dates is read through', () => {
  expect(findDates('see you Friday; '.repeat(10_000), NOW, 'UTC', 'future')).toHaveLength(10_000);
});
