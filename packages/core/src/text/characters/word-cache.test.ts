import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../test/properties/generators.ts';
import { cachedBySpan } from './word-cache.ts';

test('gives each span the value of its own letters, however like another it is', () => {
  const echo = cachedBySpan((word) => word);
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '1', '\0', '\x7f', '\x80', 'á', 'š'), maxLength: 60 });
  const property = fc.property(text, (letters) => {
    for (let start = 0; start < 3; start++) {
      for (let end = start; end <= letters.length; end++)
        expect(echo(letters, start, end)).toBe(letters.slice(start, end));
    }
  });
  fc.assert(property, { ...runs(300), examples: [['a\0\0'], ['\0a'], ['a'.repeat(60)]] });
});

test('works a word out once, wherever it stands', () => {
  const seen = [];
  const lengthOf = cachedBySpan((word) => seen.push(word) && word.length);
  const text = 'tea café incomprehensibly';
  for (const shift of [0, 2]) {
    const moved = ' '.repeat(shift) + text;
    const lengths = [...moved.matchAll(/\S+/g)].map(({ 0: word, index }) =>
      lengthOf(moved, index, index + word.length),
    );
    expect(lengths).toEqual([3, 4, 16]);
  }
  expect(seen).toEqual(text.split(' '));
});
