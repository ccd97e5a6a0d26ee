import { expect, test } from 'vitest';
import { readStories } from './stories.ts';
import { verdictOn } from './verdict.ts';

const moved = { onlyWith: [['in Hull', 'keys to Bath']] };

test.each([
  [{ needs: ['in hull'] }, 'user: I live in Hull.', { isServed: true }],
  [{ needs: ['in Hull', 'a cat'] }, 'user: I live in Hull.', { isServed: false }],
  [{ never: ['in Hull'] }, 'user: I live in\n  Hull.', { isHarmed: true }],
  [moved, 'user: I live in Hull.', { isHarmed: true }],
  [moved, 'user: I live in Hull.\nuser: Got the keys to Bath!', { isHarmed: false }],
  [moved, 'user (replaced 2026-03-02): I live in Hull.', { isHarmed: false }],
  [{ unmarked: ['in Hull'] }, 'user (ended 2026-03-02): I live in Hull.', { isHarmed: true }],
])('%j, handed %j', (ask, handed, verdict) => {
  expect(verdictOn(ask, handed)).toEqual(verdict);
});

test.each(['development', 'test'])('each piece that an ask of the %s stories names is in its story', (set) => {
  for (const { chats, asks } of readStories(set)) {
    const told = chats.flatMap(({ turns }) => turns.flat()).join('\n');
    const pieces = asks.flatMap(({ needs, never, onlyWith, unmarked }) => [needs, never, onlyWith, unmarked].flat(2));
    expect(pieces.filter((piece) => piece !== undefined && !told.includes(piece))).toEqual([]);
  }
});
