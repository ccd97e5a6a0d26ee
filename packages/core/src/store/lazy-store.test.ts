import { expect, test } from 'vitest';
import { openMemory } from '../api/memory.ts';
import { createChatMemory } from '../chat/chat-memory.ts';
import { postgresStore } from './postgres/store.ts';

test.each([
  ['database', () => ({ database: undefined })],
  ['database', () => ({ database: '' })],
  ['options.url', () => ({ store: postgresStore({ url: undefined }) })],
])('an unset %s fails every use, a chat included, and not the opening', async (field, options) => {
  const memory = openMemory(options());
  const refusal = { code: 'INVALID_INPUT', field, message: expect.stringContaining('is its variable set?') };
  await expect(memory.scope({ userId: 'ada' }).recall('Where do I live?')).rejects.toMatchObject(refusal);
  const chat = createChatMemory({ memory, userId: 'ada' }, 'request');
  await expect(chat.begin([{ role: 'user', text: 'I live in Porto.' }])).rejects.toMatchObject(refusal);
  await memory.close();
});
