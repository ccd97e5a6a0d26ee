import { expect, test } from 'vitest';
import { newScope, user } from '../../test/new-scope.ts';
import { smallTalk } from '../../test/recall/histories.ts';

async function recall(query, options = { strict: true, explain: true }) {
  const scope = newScope();
  const said = ['I have been vegan for ten years.', 'My kayak is called Heron.', 'where can a kayak be stored'];
  await scope.remember([
    ...smallTalk(200),
    ...said.map((content) => user(content, { id: content, sessionId: content })),
  ]);
  return scope.recall(query, options);
}

test.each([
  ['Thanks!', 'nothing', /greeting, thanks/],
  ['What is the boiling point of nitrogen?', 'nothing', /does not seem to depend/],
  ['What should I cook for dinner tonight?', 'statements', /may depend on the person/],
  ['What is my kayak called?', 'full', /match it well/],
])('%j is said to need %s', async (query, need, why) => {
  expect((await recall(query)).explain).toMatchObject({ need, why: expect.stringMatching(why) });
});

test.each([
  ['what is my kayak called', true, false],
  ['I sold the kayak.', false, true],
  ["Change of plan: we're going to Greece instead.", false, true],
  ["I'm allergic to sesame, can you suggest a lunch?", true, true],
])('%j asks: %s, and tells: %s', async (query, asks, tells) => {
  expect((await recall(query)).explain).toMatchObject({ asks, tells });
});

test('a recalled message says whether it tells anything, and how near it is', async () => {
  const { messages } = await recall('kayak', { explain: true });
  const explained = Object.fromEntries(messages.map(({ id, explain }) => [id, explain]));
  expect(explained['My kayak is called Heron.'].tells).toBe(true);
  expect(explained['My kayak is called Heron.'].nearness).toBeGreaterThan(0.4);
  expect(explained['where can a kayak be stored'].tells).toBe(false);
});

test('nothing is explained unless that is asked for', async () => {
  expect(await recall('kayak', {})).not.toHaveProperty('explain');
});

test.each([
  ['tell me about my dog', false],
  ['Where does my wife work', false],
  ['how old are my kids', false],
  ["my dog's name?", false],
  ['Always use tabs.', true],
  ['What should I get my wife Hannah for her 40th?', true],
])('once stored, %j tells something: %s', async (content, tells) => {
  const scope = newScope();
  await scope.remember(user(content));
  expect((await scope.recall(content, { explain: true })).messages[0].explain.tells).toBe(tells);
});
