import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sentencesOf } from './sentences.ts';

const split = (text) => sentencesOf(text).map(({ start, end }) => text.slice(start, end));

test.each([
  'It works.| Does it?| Yes!',
  'i moved.| now i use bun',
  'Ask Dr. Okafor, e.g. on Jan. 5 at 9 a.m. or later.| Thanks.',
  'Use v1.2.3 from example.com/a.b?c=1.| It costs 3.50.',
  'He said "stop."| Then he left.',
  'Well... maybe not.',
  'John F. Kennedy spoke.| So did I.| We left.',
  'Steps:|\r\n1. Install it.|\n\n  2. Run it',
  '我住在上海。|你呢？|「好。」|走吧',
  'मैं ठीक हूँ।| आप?',
])('%j', (marked) => {
  expect(split(marked.replaceAll('|', ''))).toEqual(marked.split('|').map((part) => part.trim()));
});

test('a long sentence is cut after a clause', () => {
  const parts = split('one more clause of several words, '.repeat(40));
  expect(parts.length).toBeGreaterThan(3);
  for (const part of parts) expect(part).toMatch(/^one .*,$/);
});

test.each(['a', '𠮷', 'e\u0301\u0323', '👩‍👩‍👧', '👍🏽', '🇫🇷', 'น้ำ', 'क्षि'])(
  'a run of %s is cut between characters',
  (character) => {
    const parts = split(`x${character.repeat(3000)}`);
    for (const part of parts) {
      expect(part.length).toBeLessThanOrEqual(400);
      expect(part.replaceAll(character, '')).toMatch(/^x?$/);
    }
  },
);

test('nothing but white space is lost', async () => {
  const texts = fc.array(
    fc.constantFrom('.', ' ', '\n', 'a', 'B', '。', '"', '🙂', '\u0301'.repeat(450), 'word '.repeat(90)),
    { size: 'medium' },
  );
  await fc.assert(
    fc.property(texts, (pieces) => {
      const parts = split(pieces.join(''));
      expect(parts.join('').replace(/\s/g, '')).toBe(pieces.join('').replace(/\s/g, ''));
      for (const part of parts) expect(part).toMatch(/^\S(?:.{0,398}\S)?$/);
    }),
    { seed: 1 },
  );
});
