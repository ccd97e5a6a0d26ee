import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analysed } from '../../test/analysed.ts';
import { MAX_STATEMENTS } from '../base/limits.ts';
import { readStatements } from './stored.ts';

const MONDAY = Date.UTC(2026, 2, 2, 12);
const statementsOf = (content, more) => readStatements(analysed({ content, createdAt: MONDAY, ...more }).row);
const quotesOf = (content) => statementsOf(content).statements.map(({ start, end }) => content.slice(start, end));

describe('categories', () => {
  test.each([
    ['My brother is a carpenter in Ghent.', 'personal'],
    ['I prefer short variable names.', 'preference'],
    ['We decided to go with a message queue.', 'decision'],
    ['Sorry, I was wrong, the limit is 50, not 500.', 'correction'],
    ['The essay is due on 4 April.', 'temporal'],
    ['The gateway runs on port 9443 behind nginx.', 'technical'],
    ['The editor is finished but sharing is still broken.', 'project'],
  ])('"%s" is %s', (content, category) => {
    expect(statementsOf(content).categories[0]).toBe(category);
  });

  test.each(['thanks, that works', 'Can you rename this file?', '', '!!!'])('"%s" has none', (content) => {
    expect(analysed({ content }).row).toMatchObject({ statements: '', categories: 0 });
  });
});

describe('quotes', () => {
  test.each([
    ["I use npm and I'm allergic to peanuts", ['I use npm', "I'm allergic to peanuts"]],
    ['My wife and I live in Porto.', ['My wife and I live in Porto.']],
    ['The port is 8081, not 8080.', ['The port is 8081, not 8080.']],
    ['We chose Svelte because the bundle is smaller.', ['We chose Svelte because the bundle is smaller.']],
    ['Fix the typo. We deploy from main only. Thanks!', ['We deploy from main only.']],
    ['I am allergic to sesame, can you suggest a dinner?', ['I am allergic to sesame']],
    ['- I live in Oslo\n- I work as a vet', ['I live in Oslo', 'I work as a vet']],
    ['```\nI live in Oslo.\n```\nI work as a vet.\n~~~\nI have two cats.', ['I work as a vet.']],
  ])('%j', (content, quotes) => {
    expect(quotesOf(content)).toEqual(quotes);
  });

  test('lie in order within any text, and split no character', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('I live in Oslo', ' and ', ', ', '\n', '```', '. '),
    );
    await fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const content = pieces.join('');
        let previousEnd = 0;
        for (const { start, end } of statementsOf(content).statements) {
          expect(start).toBeGreaterThanOrEqual(previousEnd);
          expect(end).toBeGreaterThan(start);
          expect(content.slice(start, end).isWellFormed()).toBe(true);
          previousEnd = end;
        }
        expect(previousEnd).toBeLessThanOrEqual(content.length);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('of a huge message are its strongest few, from anywhere in it', () => {
    expect(quotesOf('I live in Oslo. '.repeat(2000))).toHaveLength(MAX_STATEMENTS);
    expect(quotesOf(`${'Run it again. '.repeat(2000)}I live in Oslo.`)).toEqual(['I live in Oslo.']);
  });
});

describe('dates', () => {
  const daysOf = (content, options) => {
    const labels = [{ start: 0, end: content.length, category: 'temporal' }];
    const [{ date, until = date + 1 }] = statementsOf(content, { labels, ...options }).statements;
    return date === undefined ? [] : [date, until - 1].map((ms) => new Date(ms).toISOString().slice(0, 10));
  };

  test.each([
    ['The report is due tomorrow', '2026-03-03'],
    ['The report is due on Friday', '2026-03-06'],
    ['The exam was on Friday', '2026-02-27'],
    ['The cert expires on 14 January', '2027-01-14'],
    ['Rent is due on the 1st', '2026-04-01'],
    ['Invoices go out on the 5th of next month', '2026-04-05'],
    ['The party is on the 22nd of June', '2026-06-22'],
    ['The demo moved from Tuesday to Thursday', '2026-03-05'],
    ['The demo is on Thursday, not Tuesday', '2026-03-05'],
    ['The beta opens Monday the 16th', '2026-03-16'],
    ['I need it by thurs', '2026-03-05'],
    ['The draft is due at the end of the month', '2026-03-31'],
    ['The slides are due Friday eod', '2026-03-06'],
  ])('said on Monday 2 March, "%s" is %s', (content, day) => {
    expect(daysOf(content)).toEqual([day, day]);
  });

  test('a period lasts to its end', () => {
    expect(daysOf("I'm away next week")).toEqual(['2026-03-09', '2026-03-15']);
    expect(daysOf('We migrate in Q3')).toEqual(['2026-07-01', '2026-09-30']);
  });

  test('an ordinal need not be a day', () => {
    expect(daysOf('The meeting is on the 3rd floor')).toEqual([]);
  });

  test("follow the speaker's time zone", () => {
    const [{ date }] = statementsOf('The report is due tomorrow.', { timeZone: 'Pacific/Auckland' }).statements;
    expect(new Date(date).toISOString()).toBe('2026-03-03T11:00:00.000Z');
  });
});
