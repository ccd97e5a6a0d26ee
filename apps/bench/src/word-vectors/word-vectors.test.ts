import { expect, test } from 'vitest';
import { DIMENSIONS, readTable } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import { dot } from '../weights/softmax.ts';
import { lengthOf, seededRandom, unit } from './algebra.ts';
import { encodeTable } from './encode.ts';
import { Learner, sumOf } from './learner.ts';

const random = seededRandom();
const randomRow = () => unit(new Float32Array(DIMENSIONS).map(() => random() - 0.5));
const cosine = (a, b) => dot(a, b) / (lengthOf(a) * lengthOf(b));
const SETTINGS = { rate: 0.3, caution: 1, sharpness: 6 };

test('core reads back the rows that were encoded, in direction and in relative length', () => {
  const rows = [randomRow().map((value) => value / 10), randomRow()];
  const { vectorOf } = readTable(encodeTable(['#s', 'kite'], rows));
  expect(cosine(vectorOf('kite'), rows[1])).toBeGreaterThan(0.999);
  expect(cosine(vectorOf('kites'), sumOf(rows, [0, 1]))).toBeGreaterThan(0.999);
  expect(lengthOf(vectorOf('#s')) / lengthOf(vectorOf('kite'))).toBeCloseTo(0.1, 2);
});

test("a sentence's sum turns toward its target", () => {
  const [target, ...rows] = Array.from({ length: 3 }, randomRow);
  const learner = new Learner(rows, SETTINGS);
  for (let step = 0; step < 50; step++) learner.imitate([0, 1], target);
  expect(cosine(sumOf(rows, [0, 1]), target)).toBeGreaterThan(0.99);
});

test('the texts of a pair draw together, and away from other pairs', () => {
  const rows = Array.from({ length: 4 }, randomRow);
  const learner = new Learner(rows, SETTINGS);
  const pairs = [0, 2].map((first) => [[first], [first + 1]]);
  for (let step = 0; step < 50; step++) learner.pullTogether(pairs, 1);
  expect(cosine(rows[0], rows[1])).toBeGreaterThan(0.3);
  expect(cosine(rows[0], rows[3])).toBeLessThan(0);
});
