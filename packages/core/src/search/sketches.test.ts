import { expect, test } from 'vitest';
import { runAtOnce } from '../base/steps.ts';
import { meaningOf } from '../text/meaning.ts';
import { loadWordVectors } from '../text/word-vectors/word-vectors.ts';
import { wordsOf } from '../text/words.ts';
import { loadSentenceAnalyser } from '../write/analysis/sentences.ts';
import { searchSketches, sketchesOf, sketchTerms } from './sketches.ts';

const [analyse, vectors] = await Promise.all([loadSentenceAnalyser(), loadWordVectors()]);

function outline(seq, content, lasting, role = 'user') {
  const analysis = runAtOnce(
    analyse({ role, content, name: '', project: '' }, { statements: [{ start: 0, end: content.length, lasting }] }),
  );
  return { seq, role, analysis };
}

function nearest(outlines, query, { lastSeq = 10, ...more } = {}) {
  const lists = [...sketchesOf(outlines, new Set(sketchTerms(lastSeq))).values()];
  return searchSketches(lists, { meaning: meaningOf(wordsOf(query), vectors), limit: 1, lastingBonus: 0, ...more });
}

const TOLD = [outline(1, 'I play the cello.', 0.9), outline(2, 'Our boiler broke down.', 0.1)];

test('the nearest in meaning comes first, among those that are allowed', () => {
  expect(nearest(TOLD, 'musical instruments')).toEqual([1]);
  expect(nearest(TOLD, 'heating repair')).toEqual([2]);
  expect(nearest(TOLD, 'musical instruments', { allows: (seq) => seq !== 1 })).not.toContain(1);
});

test('long afterwards, only what lasts is searched', () => {
  expect(nearest(TOLD, 'musical instruments', { lastSeq: 100_000 })).toEqual([1]);
  expect(nearest(TOLD, 'heating repair', { lastSeq: 100_000 })).not.toContain(2);
});

test("the assistant's words and other languages have no sketch", () => {
  const outlines = [
    outline(1, 'I play the cello.', 0.9, 'assistant'),
    outline(2, 'Ich spiele seit Jahren Cello und Klavier.', 0.9),
  ];
  expect(sketchesOf(outlines).size).toBe(0);
});
