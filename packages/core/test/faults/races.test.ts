import { expect, test } from 'vitest';
import { storeFor } from '../../src/api/open-store.ts';
import type { ScopeReader, Store } from '../../src/testing.ts';
import { idsOf, newScope, user } from '../new-scope.ts';
import { onBothStores } from '../stores.ts';

const now = '2026-06-01';
const history = [
  user('I prefer npm for every project.', { id: 'old', createdAt: '2026-03-02' }),
  ...Array.from({ length: 60 }, (_, n) =>
    user(`Parcel ${n} left the depot.`, { createdAt: '2026-04-01', id: `p${n}` }),
  ),
  user('Actually, I prefer pnpm now, not npm.', { id: 'new', createdAt: '2026-05-11' }),
];

/** Runs `interrupt` just before a reader's nth call. */
function interruptedAt(nth: number, store: Store, interrupt: () => Promise<unknown>): Store {
  let calls = 0;
  const watch = (reader: ScopeReader) =>
    new Proxy(reader, {
      get(target, name) {
        const member = Reflect.get(target, name);
        if (typeof member !== 'function') return member;
        return async (...args: unknown[]) => {
          if (++calls === nth) await interrupt();
          return member.apply(target, args);
        };
      },
    });
  return {
    read: (scope, work) => store.read(scope, (reader) => work(watch(reader))),
    write: (scope, work) => store.write(scope, work),
    agentsOf: (userId) => store.agentsOf(userId),
    close: () => store.close(),
  };
}

onBothStores('races', (freshDatabase) => {
  test('a forget that commits between any two steps of a recall does not show in it', async () => {
    for (let step = 1; ; step++) {
      const database = freshDatabase();
      const other = newScope({ database });
      await other.remember(history);
      const before = await other.recall('Do I prefer npm?', { now });
      expect(idsOf(before)).toEqual(expect.arrayContaining(['old', 'new']));

      const ada = newScope({ store: interruptedAt(step, storeFor(database), () => other.forget(['new', 'p0'])) });
      expect(await ada.recall('Do I prefer npm?', { now })).toEqual(before);
      if (await other.get('new')) {
        expect(step).toBeGreaterThan(3);
        return;
      }
      expect((await ada.recall('Do I prefer npm?', { now })).text).not.toContain('pnpm');
    }
  });

  test('of racing writers of one id with different texts, one wins and the rest are told', async () => {
    const database = freshDatabase();
    const scopes = [1, 2, 3, 4].map(() => newScope({ database }));
    const results = await Promise.allSettled(scopes.map((ada, n) => ada.remember(user(`Text ${n}`, { id: 'one' }))));
    const outcomes = results.map((result) => (result.status === 'rejected' ? result.reason.code : 'stored'));
    expect(outcomes.toSorted()).toEqual(['ID_CONFLICT', 'ID_CONFLICT', 'ID_CONFLICT', 'stored']);
    expect((await newScope({ database }).get('one'))?.content).toBe(`Text ${outcomes.indexOf('stored')}`);
  });

  test('writes that race a clear leave a scope that agrees with itself', async () => {
    const database = freshDatabase();
    const [writer, clearer] = [newScope({ database }), newScope({ database })];
    await Promise.all(history.flatMap((message, n) => [writer.remember(message), n % 9 === 0 && clearer.clear()]));
    expect(await writer.check()).toEqual({ problems: [] });
    expect((await writer.list()).messages).toHaveLength(await writer.count());
  });

  test('two hundred calls at once keep the order in which they were made', async () => {
    const ada = newScope({ database: freshDatabase() });
    const ids = Array.from({ length: 200 }, (_, n) => `m${n}`);
    await Promise.all(ids.map((id) => ada.remember(user(`Note ${id}`, { id, createdAt: now }))));
    expect(idsOf(await ada.list({ limit: 200 }))).toEqual(ids);
  });
});
