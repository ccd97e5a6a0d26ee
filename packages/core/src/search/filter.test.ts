import { expect, it } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { openMemory } from '../index.ts';

const history = [
  user('I live in Zürich, near the lake.', { id: 'home' }),
  user('I prefer the lake to the pool.', { id: 'lake' }),
  ...Array.from({ length: 60 }, (_, n) => user(`Swam ${n} lengths.`)),
  { role: 'assistant', content: 'ZURICH has twenty four baths by the lake.', id: 'baths' },
  user('The key is 9f3c-7741-beef-a1b2-c3d4-e5f6.', { id: 'key' }),
];

onBothStores('where.contains', (freshDatabase) => {
  async function filledScope() {
    const scope = closeAfterTest(openMemory({ database: freshDatabase() })).scope({ userId: 'ada' });
    await scope.remember(history.slice(0, -2));
    await scope.remember(history.slice(-2));
    return scope;
  }

  it('narrows a list, page by page and together with other conditions', async () => {
    const scope = await filledScope();
    const listed = async (where) => idsOf(await scope.list({ where }));
    expect(await listed({ contains: 'zurich' })).toEqual(['home', 'baths']);
    expect(await listed({ contains: 'zurich', role: 'user' })).toEqual(['home']);
    expect(await listed({ contains: 'to the' })).toEqual(['lake']);
    expect(await listed({ contains: 'twenty' })).toEqual(['baths']);
    expect(await listed({ contains: 'Geneva' })).toEqual([]);
    const where = { contains: 'the lake' };
    const { cursor } = await scope.list({ where, limit: 2 });
    expect(idsOf(await scope.list({ where, cursor }))).toEqual(['baths']);
  });

  it('narrows a recall and a brief', async () => {
    const scope = await filledScope();
    expect(idsOf(await scope.recall('lake', { where: { contains: 'zurich' } }))).toEqual(['home', 'baths']);
    expect(idsOf(await scope.brief({ where: { contains: 'zurich', role: 'user' } }))).toEqual(['home']);
    expect((await scope.recall('lake', { where: { contains: 'Geneva' } })).text).toBe('');
  });

  it('forgets every message that holds the words, even inside a key', async () => {
    const scope = await filledScope();
    expect(await scope.forget({ where: { contains: 'Geneva' } })).toEqual({ forgotten: [] });
    expect(await scope.forget({ where: { contains: '7741' } })).toEqual({ forgotten: ['key'] });
    expect(await scope.forget({ where: { contains: 'zurich' } })).toEqual({ forgotten: ['home', 'baths'] });
    expect(await scope.count()).toBe(61);
  });
});

it.each(['', '  ', 7, null])('refuses %j as a phrase', async (contains) => {
  const failure = { code: 'INVALID_INPUT', field: 'where.contains' };
  await expect(newScope().forget({ where: { contains } })).rejects.toMatchObject(failure);
});

it('lists by a word just what it would forget by that word, whatever the word is joined to', async () => {
  const scope = newScope();
  const parts = ['RepoRoot', 'paths', 'beef', '7741', '22', 'v2', 'Ölpreis'];
  const texts = [...'._-,+#&@:/'].flatMap((mark) => parts.flatMap((a) => parts.map((b) => `see ${a}${mark}${b} now`)));
  await scope.remember(texts.map((text) => user(text)));
  for (const contains of parts) {
    const { forgotten } = await scope.forget({ where: { contains } }, { dryRun: true });
    expect(forgotten.length).toBeGreaterThan(100);
    expect(idsOf(await scope.list({ where: { contains }, limit: 1000 }))).toEqual(forgotten);
  }
});
