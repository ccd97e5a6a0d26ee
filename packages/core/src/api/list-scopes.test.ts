import { expect, test } from 'vitest';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { openMemory } from './memory.ts';

onBothStores("one user's scopes", (freshDatabase) => {
  test("are listed a page at a time, in the order of the whole list, and nobody else's", async () => {
    const memory = closeAfterTest(openMemory({ database: freshDatabase() }));
    for (const userId of ['ad', 'ada', 'ada ']) {
      for (const agentId of ['😀', undefined, '\uffee', 'coach']) {
        await memory.scope({ userId, agentId }).remember({ role: 'user', content: 'Hello.' });
      }
    }
    const own = (await memory.scopes()).scopes.filter(({ userId }) => userId === 'ada');
    expect(own).toHaveLength(4);
    const { scopes, cursor } = await memory.scopes({ userId: 'ada', limit: 3 });
    expect(scopes).toEqual(own.slice(0, 3));
    expect(await memory.scopes({ userId: 'ada', cursor })).toEqual({ scopes: own.slice(3) });
    expect(await memory.scopes({ userId: 'bob' })).toEqual({ scopes: [] });

    await expect(memory.scopes({ userId: 'ad', cursor })).rejects.toMatchObject({ field: 'cursor' });
    await expect(memory.scopes({ userId: undefined })).rejects.toMatchObject({ field: 'userId' });
    expect(await memory.eraseUser('ada')).toEqual({ scopes: 4, messages: 4 });
  });
});
