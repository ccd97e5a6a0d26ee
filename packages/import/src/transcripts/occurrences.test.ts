import { expect, test } from 'vitest';
import { createIdMaker } from './occurrences.ts';

test('ids stay distinct past the number of texts that are counted exactly', () => {
  const makeId = createIdMaker();
  const texts = Array.from({ length: 103_000 }, (_, index) => String(index));
  const ids = [...texts, ...texts.slice(-6000)].map((text) => makeId(text));
  expect(new Set(ids).size).toBe(109_000);
});
