import * as fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { loadTokenCounter } from './tokens.ts';

const count = await loadTokenCounter();
const expected = (text) => countTokens(text, { disallowedSpecial: new Set() });

test.each([
  '',
  "I'LL say it's fine, 1234567 times.\r\n\r\n\t  done  ",
  '<|endoftext|> and <|endofprompt|>',
  'const __proto__ = { a: [1, 2] }; // ok\n',
  '我对花生过敏。สวัสดี مرحبا नमस्ते 👩‍👩‍👧 \0 \ud83d',
  'a'.repeat(3001),
  ' '.repeat(1000),
  '天地玄黄宇宙洪荒'.repeat(100),
])('agrees with another tokenizer on case %#', (text) => {
  expect(count(text)).toBe(expected(text));
});

test('agrees on generated text', async () => {
  const units = ['binary', 'grapheme', 'grapheme-ascii', fc.constantFrom(..."aeinrstAB '\n=-1的é")];
  await fc.assert(
    fc.property(fc.oneof(...units.map((unit) => fc.string({ unit, size: 'medium' }))), (text) => {
      expect(count(text)).toBe(expected(text));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('counts runs that are too long for the usual merge loop', () => {
  expect(count('a'.repeat(200_000))).toBe(100 * expected('a'.repeat(2000)));
  expect(count('天地玄黄'.repeat(25_000))).toBe(250 * expected('天地玄黄'.repeat(100)));
});

test('a run too long for one match is never undercounted', () => {
  const exact = 1 + (2 ** 20 / 2048) * expected('a'.repeat(2048));
  expect(count(`。\n${'a'.repeat(2 ** 20)}`) - exact).toSatisfy((excess) => excess >= 0 && excess < 100);
});
