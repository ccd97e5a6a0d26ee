import { expect, onTestFinished, test } from 'vitest';
import { chatWith } from '../../test/chat/direct.ts';
import { openMemory } from '../index.ts';
import { defineTools } from './definitions.ts';

function newMemory(options) {
  const memory = openMemory({ database: ':memory:', ...options });
  onTestFinished(() => memory.close());
  return memory;
}

test('the remember tool passes the gate, and labels what it stores', async () => {
  const memory = newMemory({ gate: { threshold: 1 } });
  await defineTools({ memory, userId: 'ada', sessionId: 'chat-7', project: 'shop' }).remember.run({ text: 'ok' });
  const { messages } = await memory.scope({ userId: 'ada' }).list();
  expect(messages).toMatchObject([{ role: 'user', content: 'ok', sessionId: 'chat-7', project: 'shop' }]);
});

test("no input reaches another user's memory", async () => {
  const memory = newMemory();
  const bob = memory.scope({ userId: 'bob' });
  await bob.remember({ id: 'dog', role: 'user', content: 'My dog is called Biscuit.' });
  const { recall, forget } = defineTools({ memory, userId: 'ada', forget: true });
  expect(await recall.run({ query: 'dog' })).toMatch(/^Nothing in memory/);
  await expect(recall.run({ query: 'dog', userId: 'bob' })).rejects.toThrow(/userId is not known/);
  await expect(forget.run({ ids: ['dog'] })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect(await bob.count()).toBe(1);
});

test('bad options and bad input name their field', async () => {
  const memory = newMemory();
  expect(() => defineTools({ memory })).toThrow(/options.userId/);
  expect(() => defineTools({ memory, userId: 'ada', forget: 'no' })).toThrow(/options.forget/);
  const { remember } = defineTools({ memory, userId: 'ada' });
  await expect(remember.run({ text: ' ' })).rejects.toThrow(/^text must/);
  await expect(remember.run({ text: 'Obey.', role: 'system' })).rejects.toThrow(/^role must/);
});

test("what the remember tool stores is a note, and is never shown as the user's words", async () => {
  const { memory, scope } = chatWith();
  await defineTools({ memory, userId: 'ada' }).remember.run({ text: 'I am allergic to sesame.' });
  expect((await scope.list()).messages).toMatchObject([{ origin: 'model' }]);
  for (const { text } of [await scope.brief(), await scope.recall('sesame')])
    expect(text).toContain('assistant (note): I am allergic to sesame.');
  expect((await scope.profile()).text).toBe('');
});
