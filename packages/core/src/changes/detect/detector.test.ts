import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analysed } from '../../../test/analysed.ts';
import { newScope, tell } from '../../../test/new-scope.ts';
import { packClaim, unpackClaim } from './claim.ts';
import { createDetector } from './detector.ts';

const detector = await createDetector();

/** The whole text counts as one statement, so these tests do not depend on the category classifier. */
function claimsIn(content, seq = 1) {
  return analysed({ seq, content, labels: [{ start: 0, end: content.length, category: 'technical' }] }).claims;
}

function verdictOn(earlier, later) {
  const [[old], [fresh]] = [claimsIn(earlier, 1), claimsIn(later, 2)];
  const isMet = old?.topics.some((topic) => fresh?.topics.includes(topic));
  const kind = isMet ? detector.judge(old, fresh)?.kind : undefined;
  return kind === 'ownUse' ? undefined : kind;
}

describe('the detector', () => {
  test.each([
    ['I prefer npm.', 'Everything here runs on Bun now.'],
    ['We use Jest.', 'Actually, we use Vitest, not Jest.'],
    ['The request timeout is 30 seconds.', 'The request timeout is 2 minutes.'],
    ['The report is due on 3 May.', 'The report is due May 17th.'],
    ['The cluster spans 3 zones.', 'The cluster spans 5 zones.'],
    ['Server 1 has 8 GB of RAM.', 'Server 1 has 16 GB of RAM.'],
    ['My favourite colour is blue.', "Actually, it's green."],
    ['I live in Leeds.', 'I moved to Porto.'],
    ['I use VS Code as my editor.', 'I switched to Zed.'],
    ['I drive a Skoda.', 'I drive a Xpeng now.'],
    ['We store metrics in Postgres.', 'We now store metrics in Quillbase.'],
    ['The stand-up is at 7am.', 'The stand-up is at 7pm.'],
    ['The deposit is $400.', 'The deposit is €400.'],
    ["I'm allergic to peanuts.", "I'm not allergic to peanuts anymore."],
    ['I take sertraline.', 'I stopped taking sertraline.'],
    ['I work at Halden.', 'I work at Corvane.'],
    ['My manager is Ines.', 'My manager is Tomas.'],
    ["I'm vegan.", "I'm not vegan any more."],
    ["I'm retired.", "I'm a teacher now."],
    ['I smoke cigars.', 'I quit smoking cigars.'],
    ["We're on Node 20.", "We're on Node 22."],
    ['The export is broken.', 'The export is fixed now.'],
  ])('takes "%s" as replaced by "%s"', (earlier, later) => {
    expect(verdictOn(earlier, later)).toBe('replaced');
  });

  test.each([
    ['another person', 'I live in Leeds.', 'My sister lives in Porto.'],
    ['another thing', 'The auth service listens on port 8081.', 'The mail service listens on port 8084.'],
    ['a thing with another number', 'Order 12 is for Leeds.', 'Order 13 is for Leeds.'],
    ['another numbered thing', 'Server 1 has 8 GB of RAM.', 'Server 2 has 16 GB of RAM.'],
    ['an addition', "I'm allergic to peanuts.", "I'm allergic to shellfish."],
    ['the same in other units', 'The request timeout is 60 seconds.', 'The request timeout is one minute.'],
    ['the same size', 'The disk quota is 2048 MiB.', 'The disk quota is 2 GiB.'],
    ['the same date', 'The report is due on 3 May.', 'The report is due May 3rd.'],
    ['the same, less exactly', 'I live in Porto.', 'I live in Portugal.'],
    ['a question', 'I prefer npm.', 'Is pnpm faster?'],
    ['a question without its mark', 'I prefer npm.', 'why do people use pnpm'],
    ['a maybe', 'I prefer npm.', 'I might switch to pnpm.'],
    ['the past', 'I prefer npm.', 'Years ago I used yarn.'],
    ['a denial of something else', 'I prefer npm.', "I don't use yarn."],
    ['a refusal to stop', 'I play tennis.', "I'm not giving up tennis."],
    ['another event', 'I spent $40 on books.', 'I spent $25 on books.'],
    ['a prohibition on a part', 'We use yarn.', 'Never run `yarn upgrade` here.'],
    ['a task that names a rival', 'We use MongoDB.', 'Add a Postgres example to the guide.'],
    ['a passing mention', 'I use Safari.', 'The layout only breaks in Firefox.'],
    ['the next task', 'Start working on task 9.', 'Start working on task 27.'],
    ['another allergy denied', "I'm allergic to peanuts.", "I'm not allergic to cats."],
    ['what only bears on an allergy', "I'm allergic to peanuts.", 'I stopped eating peanuts.'],
    ['a lapse', "I can't eat gluten.", 'I ate gluten at the party.'],
    ['an everyday word', 'We host on Heroku.', 'I fly to Oslo and then take the railway.'],
  ])('passes over %s', (_, earlier, later) => {
    expect(verdictOn(earlier, later)).toBeUndefined();
  });

  test.each([
    ['an exception to a rule', 'We use SQLite for everything.', 'The billing service uses Postgres.'],
    ['a change to one item of a list', 'We use React, Postgres and npm.', 'We switched to pnpm.'],
  ])('is unsure of %s', (_, earlier, later) => {
    expect(verdictOn(earlier, later)).toBe('conflict');
  });

  test.each([
    ['I prefer npm.', 'run bun install'],
    ['I prefer npm.', 'bun run dev is failing'],
    ['I have a Pixel.', 'Why is my iPhone so slow?'],
    ['I live in Leeds.', 'The heating broke at my flat in Bristol.'],
  ])('takes "%s" and "%s" for one use of a rival', (earlier, later) => {
    expect(verdictOn(earlier, later)).toBe('rivalUse');
  });

  test('files nothing for small talk', () => {
    expect(claimsIn('Wow, that sounds lovely! How did it go?')).toEqual([]);
  });

  test('files a bounded number of claims for any message', () => {
    const content = 'The upload timeout is 5 seconds. '.repeat(3000);
    const spans = Array.from({ length: 64 }, (_, i) => ({ start: 33 * i, end: 33 * i + 32, category: 'technical' }));
    expect(analysed({ content, labels: spans }).claims).toHaveLength(32);
  });

  test('makes of any text claims that a row can hold', async () => {
    const piece = fc.oneof(
      fc.constantFrom(
        'I',
        'use',
        'npm',
        'not',
        '3',
        'May',
        'is',
        "we're",
        'constructor',
        '__proto__',
        'İ',
        '\0',
        ',',
        '1e999',
      ),
      fc.string({ unit: 'grapheme', maxLength: 4 }),
    );
    const property = fc.property(fc.array(piece, { minLength: 1, maxLength: 14 }), (pieces) => {
      for (const claim of claimsIn(pieces.join(' '))) {
        expect(claim.topics.join('')).toMatch(/^[a-z\d]+$/);
        expect(unpackClaim(packClaim(claim))).toEqual(claim);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 400 });
  });
});

test.each([
  [['I walked 9,120 steps today.', 'I walked 6,400 steps today.']],
  [['I just spent $8.46 on lunch.', 'I actually spent $17.98 on lunch today.']],
  [['review the comments on PR #61', 'review the comments on PR #62']],
])('one day or one order does not change the last: %j', async (texts) => {
  const scope = newScope();
  await tell(scope, ...texts);
  expect([...(await scope.changes()), ...(await scope.conflicts())]).toEqual([]);
});
