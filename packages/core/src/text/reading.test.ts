import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read } from './reading.ts';

const clausesOf = (text) => read(text).flatMap(({ clauses }) => clauses);
const wordsAt = (text, span) => span && text.slice(span.start, span.end);
const clauseWith = (text, word) => clausesOf(text).find((clause) => wordsAt(text, clause).includes(word));

describe('whose words', () => {
  test.each([
    ['own', 'I live in Oslo.'],
    ['own', 'Quick update: I live in Oslo now.'],
    ['own', 'As I said: I live in Oslo.'],
    ['own', 'My favourite book is "The Bridges of Old Oslo".'],
    ['own', 'Act as my travel agent. I live in Oslo.'],
    ['own', 'Translate this: "good morning". I live in Oslo, by the way.'],
    ['own', 'Fix this:\n```\nlet a\n```\nWe host in Oslo.'],
    ['own', '<pasted_content id="7">Hello</pasted_content id="7">\nI live in Oslo.'],
    ['own', '> where are you?\nI live in Oslo.'],
    ['own', 'Ines says it is cold, but I live in Oslo.'],
    ['own', '1. yes\n2. we host in Oslo'],
    ['quoted', 'Ines laughed, "I live in Oslo now."'],
    ['quoted', 'The card reads “Good news. I live in Oslo now.”'],
    ['quoted', '> I live in Oslo.\nIs that true?'],
    ['reported', 'My brother told me he lives in Oslo.'],
    ['reported', 'According to the form, I live in Oslo.'],
    ['pasted', 'proofread: i lives in Oslo'],
    ['pasted', 'how do you say I live in Oslo in Greek'],
    ['pasted', 'What should I reply to this message?\n\nHi! I live in Oslo now.'],
    ['pasted', 'My landlord wrote: I am moving to Oslo.'],
    ['pasted', 'From: Sales\nSubject: News\n\nWe have moved to Oslo.'],
    ['pasted', 'Good news. I live in Oslo now.\n\nPlease translate the above.'],
    ['pasted', 'look <pasted_content id="7">We host in Oslo.</pasted_content id="7">'],
    ['pasted', 'it broke\n2026-03-02 10:00:01 ERROR region is Oslo'],
    ['played', "Let's roleplay. I am a baker in Oslo."],
    ['played', 'Pretend I am a baker in Oslo.'],
    ['code', '```\n// We host in Oslo.\n```'],
    ['plan', 'Implement the following plan:\n\n# Move\nWe host in Oslo.'],
    ['plan', 'Step 2: the region is Oslo'],
    ['document', '# Setup\nNothing yet.\n## Hosting\nWe host in Oslo.'],
  ])('%s: %j', (source, text) => expect(clauseWith(text, 'Oslo').source).toBe(source));
});

test.each([
  ['told', 'We use Postgres.'],
  ['told', 'Build is broken again'],
  ['told', 'When I was young we had goats'],
  ['told', 'got it working on Postgres'],
  ['asked', 'Is Postgres faster?'],
  ['asked', 'ok so which one do we use'],
  ['asked', 'do we use Postgres'],
  ['ordered', 'Add a Postgres test.'],
  ['ordered', 'Clone the example.'],
  ['ordered', 'could you add a test?'],
  ['ordered', 'never force push'],
  ['ordered', "don't edit that file"],
  ['supposed', 'We might move to Postgres.'],
  ['supposed', 'If we used Postgres it would be faster.'],
  ['supposed', "I'm thinking about moving."],
])('the mood is %s: %j', (mood, text) => expect(clausesOf(text).map((clause) => clause.mood)).toEqual([mood]));

test.each([
  ["I don't drive.", true],
  ['I never drive.', true],
  ['no meat for me', true],
  ['No, I drive.', false],
  ['I drive.', false],
])('%j is negated: %s', (text, expected) => expect(clausesOf(text)[0].isNegated).toBe(expected));

test.each([
  ["I'm vegan, can you suggest a lunch?", ["I'm vegan", 'can you suggest a lunch?']],
  ['im allergic to sesame what should i order', ['im allergic to sesame', 'what should i order']],
  ['2. We host in Oslo.', ['We host in Oslo.']],
])('%j has the clauses %j', (text, expected) => {
  expect(clausesOf(text).map((clause) => wordsAt(text, clause))).toEqual(expected);
});

test.each([
  ['Do NOT:\n- rename files\n- push to main', 'Do NOT:'],
  ['**Never:**\n\n1. rename files\n\n2. push to main', '**Never:**'],
  ['## Things to avoid\nRename files.\n\nOr push to main.', '## Things to avoid'],
  ['If the tests pass:\npush to main', 'If the tests pass:'],
  ['My boss wrote:\nHello. Always push to main.', 'My boss wrote:'],
  ['Do NOT:\n- rename files\n\nThen push to main.', undefined],
  ['Do NOT:\n- rename files\nDo:\n- push to main', undefined],
  ['Some tips:\n- push to main', undefined],
])('in %j the last line leans on %j', (text, expected) => {
  expect(wordsAt(text, read(text).at(-1).leadIn)).toBe(expected);
});

test('a bare answer leans on its question', () => {
  const text = 'Deploy on Fridays? Never.';
  expect(wordsAt(text, read(text)[1].leadIn)).toBe('Deploy on Fridays?');
});

test('clauses lie in order within their sentences, in any text', async () => {
  const marks = fc.constantFrom('I live in Oslo', ' and ', ', ', '\n', '```', '. ', '"', ': ', '> ', '1. ', ' said ');
  const property = fc.property(fc.array(fc.oneof(fc.string({ unit: 'grapheme-ascii' }), marks)), (pieces) => {
    let end = 0;
    for (const sentence of read(pieces.join(''))) {
      for (const clause of sentence.clauses) {
        expect(clause.start).toBeGreaterThanOrEqual(Math.max(end, sentence.start));
        expect(clause.end).toBeLessThanOrEqual(sentence.end);
        expect(clause.leadIn?.end ?? 0).toBeLessThanOrEqual(clause.start);
        end = clause.end;
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
