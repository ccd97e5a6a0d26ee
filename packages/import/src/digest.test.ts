import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { digest, digestAfter } from './digest.ts';

test('a digest that was begun gives what the whole does', () => {
  const text = fc.string({ unit: 'binary' });
  const property = fc.property(text, text, text, text, (a, b, c, d) => {
    expect(digestAfter(20, a, b)(c, d)).toBe(digest(20, a, b + c, d));
  });
  fc.assert(property, { seed: 20260302 });
});
