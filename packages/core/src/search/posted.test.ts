import { copyFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { newScope, user } from '../../test/new-scope.ts';
import { closeAfterTest, freshFile, onBothStores } from '../../test/stores.ts';
import { contextOf } from '../api/options/context-of.ts';
import { openMemory } from '../index.ts';
import { termsOf } from '../text/words.ts';
import { countEntries } from './entries.ts';
import { readPostingLists } from './read.ts';

vi.setConfig({ testTimeout: 60_000 });

const [ZEBRA] = termsOf('zebra');
/** Enough for the word's list to be kept between reads. */
const MANY = 1100;

const about = (word, count, from = 0) =>
  Array.from({ length: count }, (_, i) => ({ role: 'assistant', id: `${from + i}`, content: `${word} ${from + i}` }));
const zebrasIn = (scope) =>
  contextOf(scope).read(async (tx) => countEntries((await readPostingLists(tx, [ZEBRA])).get(ZEBRA)));

onBothStores('long lists of postings', (freshDatabase) => {
  test('are read once while new messages wait to be posted', async () => {
    const scope = newScope({ database: freshDatabase() });
    await scope.remember(about('Zebra', MANY));
    await zebrasIn(scope);
    await scope.remember(user('One more zebra'));
    await contextOf(scope).read(async (tx) => {
      const postings = vi.spyOn(tx.store, 'postings');
      expect(countEntries((await readPostingLists(tx, [ZEBRA])).get(ZEBRA))).toBe(MANY + 1);
      expect(postings).not.toHaveBeenCalled();
    });
  });

  test('follow what another connection adds, forgets and edits', async () => {
    const database = freshDatabase();
    const [reader, writer] = [newScope({ database }), newScope({ database })];
    await writer.remember(about('Zebra', MANY));
    expect(await zebrasIn(reader)).toBe(MANY);
    await writer.remember(about('Zebra', 100, MANY));
    expect(await zebrasIn(reader)).toBe(MANY + 100);
    await writer.forget(['7']);
    expect(await zebrasIn(reader)).toBe(MANY + 99);
    await writer.remember(about('Horse', 1, 8), { onConflict: 'replace' });
    expect(await zebrasIn(reader)).toBe(MANY + 98);
  });

  test('are not lent to a scope of the same size', async () => {
    const memory = closeAfterTest(openMemory({ database: freshDatabase() }));
    const [ada, bo] = ['ada', 'bo'].map((userId) => memory.scope({ userId }));
    await ada.remember(about('Zebra', MANY));
    await bo.remember(about('Cobra', MANY));
    expect([await zebrasIn(ada), await zebrasIn(bo)]).toEqual([MANY, 0]);
  });

  test('are read afresh after a repair', async () => {
    const scope = newScope({ database: freshDatabase() });
    await scope.remember(about('Zebra', MANY));
    await contextOf(scope).write(async ({ store }) => {
      const [row] = await store.postingsInBlock(0, [ZEBRA]);
      await store.appendPostings([row]);
    });
    expect(await zebrasIn(scope)).toBe(2 * MANY);
    await scope.check({ repair: true });
    expect(await zebrasIn(scope)).toBe(MANY);
  });
});

test('a copy of a file that goes its own way has lists of its own', async () => {
  const [original, copy] = [freshFile(), freshFile()];
  const memory = openMemory({ database: original });
  await memory.scope({ userId: 'ada' }).remember(about('Zebra', MANY));
  await memory.close();
  copyFileSync(original, copy);
  const [first, second] = [newScope({ database: original }), newScope({ database: copy })];
  await first.remember(about('Zebra', 100, MANY));
  await second.remember(about('Cobra', 100, MANY));
  expect([await zebrasIn(first), await zebrasIn(second)]).toEqual([MANY + 100, MANY]);
});
