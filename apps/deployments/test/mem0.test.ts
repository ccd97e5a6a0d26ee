import { join } from 'node:path';
import { openMemory } from '@verbatim-memory/core';
import { expect, test } from 'vitest';
import { closeAfterTest } from '../../../packages/core/test/stores.ts';
import { offlineMem0 } from '../../bench/src/peers/mem0-store.ts';
import { moveUser } from '../mem0/move.ts';
import { freshFolder } from './programs.ts';

test("all of a user's memories move from Mem0, with their dates and metadata, and only once", async () => {
  const mem0 = await offlineMem0(join(freshFolder(), 'mem0.db'));
  const add = (userId, contents) =>
    mem0.add(
      contents.map((content) => ({ role: 'user', content })),
      { userId, infer: false, metadata: { plan: 'pro' } },
    );
  await add('ada', ['User has type 1 diabetes', ...Array.from({ length: 25 }, (_, n) => `User ordered parcel ${n}`)]);
  await add('bob', ['User plays the oboe']);

  const memory = closeAfterTest(openMemory({ database: ':memory:' }));
  expect(await moveUser(mem0, memory, 'ada')).toMatchObject({ users: [{ userId: 'ada', stored: 26 }], problems: [] });
  expect(await moveUser(mem0, memory, 'ada')).toMatchObject({ stored: 0, problems: [] });
  const ada = memory.scope({ userId: 'ada' });
  const [note] = (await ada.profile()).messages;
  const { memory: content, createdAt } = await mem0.get(note.id);
  expect(content).toBe('User has type 1 diabetes');
  expect(note).toMatchObject({ content, createdAt: new Date(createdAt), metadata: { plan: 'pro' }, origin: 'note' });
});
