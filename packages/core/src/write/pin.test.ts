import { expect, it } from 'vitest';
import { user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { openMemory } from '../index.ts';

const allergy = user('I am allergic to peanuts.', { id: 'allergy' });
const city = user('I live in Porto.', { id: 'city' });
const pinnedIds = ({ messages }) => messages.filter(({ pinned }) => pinned).map(({ id }) => id);

onBothStores('pins', (freshDatabase) => {
  const open = () => closeAfterTest(openMemory({ database: freshDatabase() }));

  async function withOnePin(memory = open()) {
    const scope = memory.scope({ userId: 'ada' });
    await scope.remember(allergy, { pin: true });
    await scope.remember(city);
    return scope;
  }

  it('shows the pin wherever the message is handed out', async () => {
    const scope = await withOnePin();
    expect(await scope.get('allergy')).toMatchObject({ pinned: true });
    expect(await scope.get('city')).not.toHaveProperty('pinned');
    expect(pinnedIds(await scope.list())).toEqual(['allergy']);
    expect(pinnedIds(await scope.recall('peanuts Porto'))).toEqual(['allergy']);
    expect(pinnedIds(await scope.brief())).toEqual(['allergy']);
  });

  it('pins and unpins by id, all or nothing, and in one scope only', async () => {
    const memory = open();
    const scope = await withOnePin(memory);
    const other = memory.scope({ userId: 'bob' });
    await other.remember([allergy, city]);
    await expect(scope.pin(['city', 'nobody'])).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(scope.unpin(['allergy', 'nobody'])).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(scope.pin(7)).rejects.toMatchObject({ code: 'INVALID_INPUT' });
    expect(pinnedIds(await scope.list())).toEqual(['allergy']);
    await scope.pin(['city', 'city', 'allergy']);
    await scope.unpin('allergy');
    expect(pinnedIds(await scope.list())).toEqual(['city']);
    expect(pinnedIds(await other.list())).toEqual([]);
  });

  it('passes the gate, and writes nothing on a dry run', async () => {
    const scope = open().scope({ userId: 'ada' });
    expect((await scope.remember(user('ok thanks'), { gate: true })).stored).toEqual([]);
    for (const dryRun of [true, false]) {
      expect(await scope.count()).toBe(0);
      const { stored } = await scope.remember(user('ok thanks'), { gate: true, pin: true, dryRun });
      expect(stored).toMatchObject([{ pinned: true }]);
    }
  });

  it('pins a message that is already stored, but not another that has its id', async () => {
    const scope = await withOnePin();
    await scope.remember({ ...city, content: 'Other words.' }, { pin: true, onConflict: 'skip' });
    await scope.remember(city, { pin: true, dryRun: true });
    expect(pinnedIds(await scope.list())).toEqual(['allergy']);
    await scope.remember([city, city], { pin: true });
    expect(pinnedIds(await scope.list())).toEqual(['allergy', 'city']);
  });

  it('keeps the pin through an edit', async () => {
    const scope = await withOnePin();
    const edit = { ...allergy, content: 'I am allergic to cashews.' };
    const { stored } = await scope.remember(edit, { onConflict: 'replace' });
    expect(stored).toMatchObject([{ pinned: true }]);
    expect(pinnedIds(await scope.list())).toEqual(['allergy']);
  });

  it('carries the pin through an export and an import', async () => {
    const scope = await withOnePin();
    const copy = open().scope({ userId: 'ada' });
    await copy.import(scope.export());
    expect(pinnedIds(await copy.list())).toEqual(['allergy']);
    expect(await Array.fromAsync(copy.export())).toEqual(await Array.fromAsync(scope.export()));
  });
});
