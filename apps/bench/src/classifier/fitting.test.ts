import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STATEMENT_WEIGHTS } from '../../../../packages/core/src/statements/classifier/statement-weights.generated.ts';
import { parseExamples, readExamples } from './examples.ts';
import { bagsOfExample, fitStatementModel } from './statement-model.ts';
import { judge, summarise } from './validation.ts';

test('a line has its tags, and marks the part that they are about', () => {
  expect(
    parseExamples('appointment temporal work | ok. «ships Friday»\nchatter assistant | One\\ntwo | three\n'),
  ).toMatchObject([
    {
      kind: 'appointment',
      voice: 'user',
      categories: ['temporal'],
      others: new Set(['work']),
      text: 'ok. ships Friday',
      part: { start: 4, end: 16 },
    },
    { kind: 'chatter', voice: 'assistant', categories: [], text: 'One\ntwo | three' },
  ]);
});

test.each(['saftey | I am deaf', 'safety helth | I am deaf'])('a misspelt tag is an error: %s', (line) => {
  expect(() => parseExamples(line)).toThrow('SCHEME.md');
});

test('a word in no example is judged like the words that it resembles', () => {
  const examples = parseExamples('fact | zorp\nchatter | blek\n'.repeat(40));
  const vectors = new Map(
    Object.entries({ zorp: [1, 0], zarp: [1, 0], blek: [0, 1], blik: [0, 1] }).map(([word, vector]) => [
      word,
      Float32Array.from(vector),
    ]),
  );
  const model = fitStatementModel(examples.flatMap(bagsOfExample), vectors);
  const [like, unlike] = judge(model, parseExamples('fact | zarp\nchatter | blik'));
  expect(like.salience).toBeGreaterThan(unlike.salience + 0.2);
});

test('the shipped weights keep facts and drop noise in messages that nothing was fitted on', () => {
  const unseen = parseExamples(readFileSync(new URL('test.txt', import.meta.url), 'utf8'));
  const known = new Set(readExamples().map(({ text }) => text.toLowerCase()));
  const fresh = unseen.filter(({ text }) => !known.has(text.toLowerCase()));
  expect(fresh).toEqual(unseen);
  const [, kept, dropped, named] = summarise(judge(STATEMENT_WEIGHTS, unseen)).map(Number);

  expect(kept).toBeGreaterThan(90);
  expect(dropped).toBeGreaterThan(90);
  expect(named).toBeGreaterThan(82);
});
