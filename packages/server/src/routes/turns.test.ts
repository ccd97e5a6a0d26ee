import { expect, test } from 'vitest';
import { freshFile } from '../../../core/test/stores.ts';
import { refusal, setUp, user } from '../../test/client.ts';

const TURNS = 'POST /v1/users/ada/turns';
const assistant = (content, more = {}) => ({ role: 'assistant', content, ...more });
const ALLERGY = "I'm allergic to peanuts.";
const RECIPE = user('Give me a recipe for pad thai.');

async function withAllergy(memoryOptions) {
  const server = setUp({}, memoryOptions);
  const scope = server.memory.scope({ userId: 'ada' });
  await scope.remember(user(ALLERGY, { id: 'allergy' }));
  const contents = async () => (await scope.list()).messages.map(({ content }) => content);
  return { ...server, scope, contents };
}

test('a chat gets its blocks back on later turns, and is stored once, whichever server is asked and how often', async () => {
  const database = freshFile();
  const { call, contents } = await withAllergy({ database });
  const other = setUp({}, { database });
  const first = { sessionId: 'chat', messages: [{ role: 'system', content: 'Be kind.' }, RECIPE] };
  const begun = await call(TURNS, first);
  expect(begun.recalled.text).toContain(ALLERGY);
  expect(begun.blocks).toEqual([{ index: 1, text: begun.recalled.text }]);
  expect(begun.messages).toEqual([first.messages[0], user(`${begun.recalled.text}\n\n${RECIPE.content}`)]);
  expect(await other.call(TURNS, first)).toMatchObject({ messages: begun.messages, recalled: { replayed: true } });

  const answered = { ...first, reply: { content: 'Use sunflower seeds.' } };
  expect((await other.call(`${TURNS}/reply`, answered)).remembered.stored).toHaveLength(1);
  expect(await call(`${TURNS}/reply`, answered)).toEqual({ http: 200 });

  const later = [assistant('Use sunflower seeds.'), user('Make it shorter.')];
  for (const history of [first.messages, begun.messages]) {
    const next = await call(TURNS, { sessionId: 'chat', messages: [...history, ...later] });
    expect(next.messages).toEqual([...begun.messages, ...later]);
  }
  expect(await contents()).toEqual([ALLERGY, RECIPE.content, 'Use sunflower seeds.', 'Make it shorter.']);
});

test('a turn with a tool step stores the words and the last reply, and no result', async () => {
  const { call, contents } = await withAllergy();
  const { blocks } = await call(TURNS, { messages: [RECIPE] });
  await call(`${TURNS}/reply`, { messages: [RECIPE], reply: { content: '', callsTools: true } });
  const messages = [RECIPE, assistant('', { callsTools: true }), { role: 'tool', content: '3 recipes' }];
  expect(await call(TURNS, { messages })).toMatchObject({ blocks });
  await call(`${TURNS}/reply`, { messages, reply: { content: 'Here is one.' } });
  expect(await contents()).toEqual([ALLERGY, RECIPE.content, 'Here is one.']);
});

test.each([
  [undefined, []],
  [true, ['Failed: search dish: "pad-thai"\nError: No such dish\nThen worked: search dish: "pad thai"']],
  [['search'], [expect.stringContaining('Then worked'), 'Called: search dish: "pad thai"\nResult: 3 recipes']],
])('rememberTools: %j', async (rememberTools, kept) => {
  const { call, scope } = await withAllergy();
  const step = (id, dish, result) => [
    assistant('', { toolCalls: [{ id, name: 'search', input: { dish } }] }),
    { role: 'tool', toolCallId: id, ...result },
  ];
  const failed = step('1', 'pad-thai', { content: 'No such dish', isError: true });
  const turn = { rememberTools, messages: [RECIPE, ...failed, ...step('2', 'pad thai', { content: '3 recipes' })] };
  await call(TURNS, turn);
  const { remembered } = await call(`${TURNS}/reply`, { ...turn, reply: { content: 'Here is one.' } });
  const notes = (await scope.list()).messages.filter(({ origin }) => origin === 'tool');
  expect(notes.map(({ content }) => content)).toEqual(kept);
  expect(remembered.stored).toHaveLength(kept.length + 1);
});

test.each([
  ['the user was erased', ({ call }) => call('DELETE /v1/users/ada'), []],
  ['its block was forgotten', ({ scope }) => scope.forget('allergy'), [RECIPE.content]],
])('a reply is refused if %s while the model wrote', async (_, meanwhile, left) => {
  const server = await withAllergy();
  const turn = { sessionId: 'chat', messages: [RECIPE] };
  await server.call(TURNS, turn);
  await meanwhile(server);
  const reply = { content: 'No peanuts, then.' };
  expect(await server.call(`${TURNS}/reply`, { ...turn, reply })).toMatchObject(refusal(404, 'NOT_FOUND'));
  expect(await server.contents()).toEqual(left);
});

test('turns at the same time each get their own results, and only once their words are stored', async () => {
  const extractor = () => new Promise((resolve) => setTimeout(resolve, 50, []));
  const { call } = setUp({}, { database: ':memory:', extractor });
  const names = ['ada', 'bob', 'cy'];
  const results = await Promise.all(
    names.map((name) => call(`POST /v1/users/${name}/turns`, { messages: [user(`I am ${name}.`)] })),
  );
  expect(results).toMatchObject(
    names.map((userId) => ({ recalled: { userId }, remembered: { userId, stored: [{ content: `I am ${userId}.` }] } })),
  );
});

test('a store that fails, and a bad option, are errors with their codes', async () => {
  const { call, memory } = setUp();
  expect(await call(TURNS, { messages: [] })).toMatchObject(refusal(400, 'INVALID_INPUT', 'messages'));
  expect(await call(TURNS, { messages: [RECIPE], timeZone: 'Mars' })).toMatchObject(refusal(400, 'INVALID_INPUT'));
  await memory.close();
  expect(await call(TURNS, { messages: [RECIPE] })).toMatchObject(refusal(503, 'CLOSED'));
});
