import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STATEMENT_WEIGHTS } from '../../../../packages/core/src/statements/classifier/statement-weights.generated.ts';
import { parseExamples, readDevelopmentSet, readExamples, readFollowUps } from './examples.ts';
import { bagsOfExample, fitStatementModel } from './statement-model.ts';
import { judge, summarise } from './validation.ts';

test('a line takes its labels from its heading, and marks its fact', () => {
  expect(parseExamples('# user temporal project\nok. «ships Friday»\n# assistant noise\nOne\\ntwo\n')).toEqual([
    { voice: 'user', categories: ['temporal', 'project'], text: 'ok. ships Friday', fact: { start: 4, end: 16 } },
    { voice: 'assistant', categories: [], text: 'One\ntwo' },
  ]);
});

test('a misspelt heading is an error', () => {
  expect(() => parseExamples('# user persnal\nI am tall')).toThrow('persnal');
});

test('no example is in the development set', () => {
  const development = new Set(readDevelopmentSet().map(({ text }) => text.toLowerCase()));
  expect(readExamples().filter(({ text }) => development.has(text.toLowerCase()))).toEqual([]);
});

test('a word in no example is judged like the words that it resembles', () => {
  const examples = parseExamples(`# user personal\n${'zorp\n'.repeat(40)}# user noise\n${'blick\n'.repeat(40)}`);
  const vectors = new Map(
    Object.entries({ zorp: [1, 0], zarp: [1, 0], blick: [0, 1], bleck: [0, 1] }).map(([word, vector]) => [
      word,
      Float32Array.from(vector),
    ]),
  );
  const unseen = parseExamples('# user personal\nzarp\n# user noise\nbleck');
  expect(
    judge(fitStatementModel(examples.flatMap(bagsOfExample), vectors), unseen).map(({ isKept }) => isKept),
  ).toEqual([true, false]);
});

test('the shipped weights keep facts and drop noise in messages that nothing was fitted on', () => {
  const unseen = parseExamples(readFileSync(new URL('test.txt', import.meta.url), 'utf8'));
  const fitted = [...readExamples(), ...readFollowUps(), ...readDevelopmentSet()];
  const known = new Set(fitted.map(({ text }) => text.toLowerCase()));
  expect(unseen.filter(({ text }) => known.has(text.toLowerCase())).map(({ text }) => text)).toEqual([]);
  const [, kept, dropped, named] = summarise(judge(STATEMENT_WEIGHTS, unseen)).map(Number);

  expect(kept).toBeGreaterThan(90);
  expect(dropped).toBeGreaterThan(90);
  expect(named).toBeGreaterThan(82);
});
