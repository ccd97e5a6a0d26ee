import { expect, test } from 'vitest';
import { DAY_MS, hasNeeds } from '../datasets/chats.ts';
import { playThroughMiddleware } from './middleware-player.ts';
import { topKPlayer } from './peer-player.ts';
import { blocksGiven, needsMet, shareShown } from './scores.ts';

const fact = 'My kayak is a red Perception Carolina.';
const chat = (day, user, needs = []) => ({
  id: `c${day}`,
  at: Date.UTC(2026, 0, 1) + day * DAY_MS,
  turns: [{ user, reply: 'Noted.', needs }],
});
const person = {
  id: 'ada',
  chats: [chat(0, fact), chat(1, 'What colour is my kayak?', [fact]), chat(2, 'My kayak sank today.')],
};

test('the middleware is credited with what it adds to the prompt, and not with the chat itself', async () => {
  const played = await playThroughMiddleware(person, hasNeeds);
  expect(needsMet(played)).toMatchObject({ turns: 1, share: 1 });
  expect(played[0].handed).not.toContain('What colour');
});

test('the peer sees only earlier chats', async () => {
  const sameForAll = { id: 'flat', embed: async (texts) => texts.map(() => [1]) };
  const [{ handed }] = await topKPlayer(sameForAll, 500)(person, hasNeeds);
  expect(handed).toBe(`${fact}\nNoted.`);
});

test('a need earns the share of its letters that is shown, and a long one earns all from a passage', () => {
  const long = Array.from({ length: 500 }, (_, i) => 1000 + i).join(' ');
  expect(shareShown('I avoid nuts.', 'user: I avoid  nuts')).toBe(1);
  expect(shareShown('I avoid nuts.', 'I like tea')).toBe(0);
  expect(shareShown(long, long.slice(0, 400))).toBe(1);
  expect(shareShown(long, long.slice(0, 100))).toBe(0.25);
});

test("a chat's first block counts toward the tokens, but not toward the blocks given", () => {
  const played = [90, 0, 30].map((addedTokens, place) => ({ opensChat: place === 0, addedTokens }));
  expect(blocksGiven(played)).toEqual({ turns: 3, share: 0.5, tokens: 40 });
});
