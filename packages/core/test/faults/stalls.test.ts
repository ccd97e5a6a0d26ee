import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { contextOf } from '../../src/api/options/context-of.ts';
import { createChatMemory } from '../../src/chat/chat-memory.ts';
import { openMemory } from '../../src/index.ts';
import { idsOf, newScope, user } from '../new-scope.ts';
import { closeAfterTest, freshFile, onBothStores } from '../stores.ts';

const lines = (count) => Array.from({ length: count }, (_, n) => `Parcel ${n} left the depot in crate k${n}.`);
const paste = ['I am allergic to peanuts.', ...lines(8000), 'My dog is called Biscuit.'].join('\n');

/** Whether the event loop had a turn before the work ended. */
async function givesWay(work) {
  let hadTurn = false;
  setImmediate(() => {
    hadTurn = true;
  });
  await work();
  return hadTurn;
}

test('long work on SQLite gives the event loop turns', async () => {
  const ada = newScope();
  await ada.remember(lines(10).map((line) => user(line)));
  const messages = lines(5000).map((line) => user(line));
  const loop = async () => {
    for (const message of messages.slice(0, 500)) await ada.remember(message);
  };
  expect(await givesWay(() => ada.remember(messages))).toBe(true);
  expect(await givesWay(() => ada.remember(user(paste)))).toBe(true);
  expect(await givesWay(loop)).toBe(true);
  expect(await givesWay(() => ada.forget({ where: { role: 'user' } }))).toBe(true);
});

test('work counts toward a pause from the start of its call', async () => {
  const slowEmbedder = {
    id: 'slow',
    dimensions: 2,
    async embed(texts) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
      return texts.map(() => [1, 0]);
    },
  };
  const ada = newScope({ embedder: slowEmbedder });
  await ada.remember(user('My dog is called Biscuit.'));
  await ada.recall('dog');
  await sleep(1);
  expect(await givesWay(() => ada.recall('dog'))).toBe(true);
});

test("on SQLite, one user's open transaction keeps no other from reading", async () => {
  const memory = closeAfterTest(openMemory({ database: freshFile() }));
  const [ada, bob] = ['ada', 'bob'].map((userId) => memory.scope({ userId }));
  await bob.remember(user('Hello.'));
  expect(await contextOf(ada).write(() => bob.count())).toBe(1);
});

onBothStores('huge messages', (freshDatabase) => {
  const open = () => closeAfterTest(openMemory({ database: freshDatabase() }));

  test('a short message does not overtake a long one that was sent before it', async () => {
    const ada = open().scope({ userId: 'ada' });
    const said = (id, content) => ada.remember(user(content, { id, createdAt: 1 }));
    await Promise.all([said('long', paste), said('short', 'Hello.')]);
    expect(idsOf(await ada.list())).toEqual(['long', 'short']);
  });

  test('a paste is found by any of its words, and judged by its ends', async () => {
    const ada = open().scope({ userId: 'ada' });
    const [{ statements }] = (await ada.remember(user(paste))).stored;
    expect((await ada.recall('crate k4000')).text).toContain('Parcel 4000 left');
    expect(statements.map(({ quote }) => quote).join()).toMatch(/allergic to peanuts.*called Biscuit/);
    expect(await ada.check()).toEqual({ problems: [] });
  });

  test('the model does not wait for a paste to be stored, and the turn does', async () => {
    const memory = open();
    const errors = [];
    const options = { memory, userId: 'ada', timeout: 50_000, onError: (error) => errors.push(error) };
    const call = await createChatMemory(options, 'request').begin([{ role: 'user', text: paste }]);
    const ada = memory.scope({ userId: 'ada' });
    expect(await ada.count()).toBe(0);
    await call.finish({ text: 'Okay.', final: true });
    expect([await ada.count(), errors]).toEqual([2, []]);
  });
});
