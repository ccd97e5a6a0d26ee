import { expect, test } from 'vitest';
import { user } from '../../test/new-scope.ts';
import { closeAfterTest } from '../../test/stores.ts';
import { openMemory } from '../index.ts';
import { createChatMemory } from './chat-memory.ts';

test('a turn that was recalling while its user was erased is given nothing, and stores nothing', async () => {
  const scorer = async (_, texts) => {
    await memory.eraseUser('ada');
    return texts.map(() => 1);
  };
  const memory = closeAfterTest(openMemory({ database: ':memory:', scorer }));
  await memory.scope({ userId: 'ada' }).remember([user('My doctor is Dr Okafor.'), user('The doctor was late.')]);
  const chat = createChatMemory({ memory, userId: 'ada', timeout: 60_000, profile: false });
  const call = await chat.begin([{ role: 'user', text: 'Who is my doctor? I have diabetes.' }]);
  await call.finish({ text: 'Noted.', final: true });
  expect(call.blocks.size).toBe(0);
  expect(await memory.scopes()).toEqual({ scopes: [] });
});
