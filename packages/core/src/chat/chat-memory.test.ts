import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../api/open-store.ts';
import { openMemory } from '../index.ts';
import { createChatMemory } from './chat-memory.ts';

const TOPICS = ['kayak', 'violin', 'passport', 'greenhouse', 'telescope'];
const factOf = (topic) => `My ${topic} is labelled Code${topic}.`;
const user = (text) => ({ role: 'user', text });

async function setUp(memoryOptions, chatOptions) {
  const inner = storeFor(':memory:');
  const link = { isDown: false };
  const pass = (method) => (scope, work) =>
    link.isDown ? Promise.reject(new Error('down')) : inner[method](scope, work);
  const store = { read: pass('read'), write: pass('write'), agentsOf: async () => [], close: () => inner.close() };
  const memory = openMemory({ store, ...memoryOptions });
  onTestFinished(() => memory.close());
  const scope = memory.scope({ userId: 'ada' });
  await scope.remember(TOPICS.map((id) => ({ id, role: 'user', content: factOf(id), sessionId: id })));
  const errors = [];
  const onError = (error) => errors.push(error);
  return {
    link,
    scope,
    errors,
    chat: createChatMemory({ memory, userId: 'ada', timeout: 50_000, onError, ...chatOptions }, 'request'),
  };
}

const topic = fc.constantFrom(...TOPICS);
const step = fc.record({
  isDown: fc.integer({ min: 0, max: 5 }).map((n) => n === 0),
  forgets: fc.option(topic, { freq: 2 }),
});
const calm = fc.constant({ isDown: false, forgets: null });
const turn = fc.record({
  text: fc.oneof(
    fc.constant('yes'),
    topic.map((name) => `How is my ${name} labelled?`),
  ),
  steps: fc.array(fc.oneof({ arbitrary: calm, weight: 3 }, step), { minLength: 1, maxLength: 3 }),
  cut: fc.constantFrom(...Array(6).fill('none'), 'regenerate', 'edit', 'slide'),
  request: fc.constantFrom({}, {}, {}, { recall: false }, { remember: false }, { recall: false, remember: false }),
});

test('whatever befalls a chat, reasoning is sent only after the prompt that produced it, and forget wins', async () => {
  const property = fc.asyncProperty(fc.array(turn, { maxLength: 10 }), fc.boolean(), async (turns, hasSession) => {
    const { link, scope, chat } = await setUp({}, { sessionId: hasSession ? 'chat-7' : undefined });
    const forgotten = new Set();
    let history = [];
    let previous = [];
    let wasDown = false;
    for (const { text, steps, cut, request } of turns) {
      const starts = history.flatMap(({ role }, index) => (role === 'user' ? [index] : []));
      const asked = cut === 'regenerate' ? (history[starts.at(-1)]?.text ?? text) : text;
      if (cut === 'slide') history = history.slice(starts[1]);
      else if (cut !== 'none') history = history.slice(0, starts.at(-1));
      if (cut !== 'none') previous = [];
      history.push(user(asked));

      for (const [index, { isDown, forgets }] of steps.entries()) {
        link.isDown = false;
        if (forgets && !forgotten.has(forgets)) {
          await scope.forget(forgets);
          forgotten.add(forgets);
          previous = [];
        }
        if (isDown || wasDown) previous = [];
        link.isDown = wasDown = isDown;

        const call = await chat.begin(history, request);
        const sent = history.map(({ text, signed }, at) => {
          return `${call.blocks.get(at) ?? ''}|${text}|${Boolean(signed) && !call.staleReasoning.has(at)}`;
        });
        history.forEach(({ after }, at) => {
          if (after && !call.staleReasoning.has(at)) expect(sent.slice(0, at)).toEqual(after);
        });
        expect(sent.slice(0, previous.length)).toEqual(previous);
        for (const name of forgotten) expect(sent.join()).not.toContain(`Code${name}`);
        previous = sent;

        const final = index === steps.length - 1;
        const reply = final ? 'Okay.' : '';
        await call.finish({ text: reply, final });
        history.push({ role: 'assistant', text: reply, signed: { seal: call.seal }, after: sent });
        if (!final) history.push({ role: 'tool', text: '' });
      }
    }
  });
  await fc.assert(property, { numRuns: 80, seed: 5 });
});

test('reasoning that lost its seal on the way is judged by the record of its turn', async () => {
  const { scope, chat } = await setUp();
  const history = [];
  for (const text of ['hello', 'How is my kayak labelled?', 'thanks!']) {
    history.push(user(text));
    const call = await chat.begin(history);
    expect([...call.staleReasoning]).toEqual([]);
    await call.finish({ text: 'Okay.', final: true });
    history.push({ role: 'assistant', text: 'Okay.', signed: { seal: undefined } });
  }
  await scope.forget('kayak');
  expect([...(await chat.begin([...history, user('bye')])).staleReasoning]).toEqual([3, 5]);
});

test('a chat from before memory was added keeps its reasoning, and its history is not stored', async () => {
  const { scope, chat } = await setUp();
  const reply = { role: 'assistant', text: 'Okay.', signed: { seal: undefined } };
  const call = await chat.begin([user('one'), reply, user('two'), reply, user('How is my kayak labelled?')]);
  expect([[...call.blocks.keys()], [...call.staleReasoning]]).toEqual([[4], []]);
  expect(await scope.count()).toBe(TOPICS.length + 1);
});

test('a call that writes a title from the same messages does not cost the chat its block', async () => {
  const { chat } = await setUp({}, { sessionId: 'chat-7' });
  const opening = [user('How is my kayak labelled?')];
  const first = await chat.begin(opening);
  await first.finish({ text: 'Okay.', final: true });
  const title = await chat.begin(opening, { recall: false, remember: false });
  await title.finish({ text: 'Okay.', final: true });
  const next = await chat.begin([...opening, { role: 'assistant', text: 'Okay.' }, user('thanks!')]);
  expect([first.blocks.size, title.blocks.size, next.blocks]).toEqual([1, 0, first.blocks]);
});

test('a scorer that hangs costs the turn its rescoring, not its block', async () => {
  const recalls = [];
  const onRecall = (event) => recalls.push(event);
  const { chat } = await setUp({ scorer: () => new Promise(() => {}) }, { timeout: 9_000, onRecall });
  expect((await chat.begin([user('How is my kayak labelled?')])).blocks.get(0)).toContain('Codekayak');
  expect(recalls[0].warnings).toMatchObject([{ code: 'SCORER_FAILED' }]);
});

test('the model does not wait for an extractor, and the messages are still stored in order', async () => {
  let gate = Promise.resolve([]);
  const { scope, chat } = await setUp({ extractor: () => gate });
  const held = Promise.withResolvers();
  gate = held.promise;
  const call = await chat.begin([user('I moved to Porto.')]);
  expect(await scope.count()).toBe(TOPICS.length);
  const finished = call.finish({ text: 'Noted.', final: true });
  held.resolve([]);
  await finished;
  expect((await scope.list()).messages.slice(-2).map(({ content }) => content)).toEqual([
    'I moved to Porto.',
    'Noted.',
  ]);
});

test('a message over the size limit is reported, and the reply is still stored', async () => {
  const { scope, chat, errors } = await setUp();
  const call = await chat.begin([user('a '.repeat(2_200_000))], { recall: false });
  await call.finish({ text: 'That is long.', final: true });
  expect(errors).toMatchObject([{ code: 'TOO_LARGE' }]);
  expect(await scope.count()).toBe(TOPICS.length + 1);
});

test('blocks shrink as a chat uses its budget, and never add up to more', async () => {
  const recalls = [];
  const { scope, chat } = await setUp({}, { budget: 300, chatBudget: 900, onRecall: (event) => recalls.push(event) });
  const content = (index) => `The orchard has apple tree number ${index}, which was planted in row ${index % 17}.`;
  await scope.remember(Array.from({ length: 300 }, (_, index) => ({ role: 'assistant', content: content(index) })));
  const history = [];
  for (let turn = 0; turn < 10; turn++) {
    history.push(user(`Which apple tree was planted in row ${turn} of the orchard?`));
    await (await chat.begin(history, { strict: false })).finish({ text: 'Okay.', final: true });
    history.push({ role: 'assistant', text: 'Okay.' });
  }
  const tokens = recalls.map((event) => event.tokens);
  const ids = recalls.flatMap((event) => event.messages.map(({ id }) => id));
  expect(tokens[0]).toBeGreaterThan(250);
  expect(tokens[1]).toBeLessThanOrEqual(200);
  expect(tokens.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(900);
  expect(new Set(ids).size).toBe(ids.length);
  expect(recalls.at(-1)).toMatchObject({ text: '', capped: true });
});
