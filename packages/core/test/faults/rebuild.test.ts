import { expect, test } from 'vitest';
import { storeFor } from '../../src/api/open-store.ts';
import { ADA } from '../../src/store/conformance/samples.ts';
import type { ScopeWriter, Store } from '../../src/testing.ts';
import { newScope, user } from '../new-scope.ts';
import { closeAfterTest, onBothStores, rejectionOf } from '../stores.ts';

const COUNT = 1200;
const now = '2026-06-01';
const history = [
  user('I prefer npm for every project.', { id: 'old', createdAt: '2026-03-02' }),
  ...Array.from({ length: COUNT - 2 }, (_, n) => user(`Parcel ${n} left.`, { id: `p${n}`, createdAt: '2026-04-01' })),
  user('Actually, I prefer pnpm now, not npm.', { id: 'new', createdAt: '2026-05-11' }),
];
const answersOf = async (ada: ReturnType<typeof newScope>) => [
  await ada.recall('Do I prefer npm?', { now }),
  await ada.recall('parcel 700', { now }),
  await ada.stats(),
  await ada.check(),
];

function shiftVersion(writer: ScopeWriter, by: number) {
  const state = JSON.parse(writer.state ?? '');
  return writer.saveState(JSON.stringify({ ...state, derivedVersion: state.derivedVersion + by }));
}

/** As an earlier analyser would have left it: derived data that today's code cannot read. */
function makeStale(store: Store) {
  return store.write(ADA, async (writer) => {
    const gibberish = { analysis: Uint8Array.of(255), statements: 'not JSON', categories: 0 };
    await writer.updateMessages((await writer.messagesAfter(0, 10_000)).map((row) => ({ ...row, ...gibberish })));
    await writer.replacePostings((await writer.postingsInBlock(0)).map((row) => ({ ...row, data: Uint8Array.of(7) })));
    await shiftVersion(writer, -1);
  });
}

/** Counts the rows analysed again, and loses the write that would take them past `limit`. */
function counting(store: Store, limit = Number.POSITIVE_INFINITY) {
  const counter = {
    rows: 0,
    read: store.read.bind(store),
    agentsOf: store.agentsOf.bind(store),
    close: store.close.bind(store),
    write: ((scope, work) =>
      store.write(scope, (writer) => {
        const update = writer.updateMessages.bind(writer);
        writer.updateMessages = async (rows) => {
          await update(rows);
          if (counter.rows + rows.length > limit) throw new Error('Stopped midway.');
          counter.rows += rows.length;
        };
        return work(writer);
      })) as Store['write'],
  };
  return counter;
}

onBothStores('rebuilding the index', (freshDatabase) => {
  async function filled() {
    const database = freshDatabase();
    const ada = newScope({ database });
    await ada.remember(history);
    return { database, ada, store: closeAfterTest(storeFor(database)), answers: await answersOf(ada) };
  }

  test('a rebuild that was stopped goes on from where it was, and ends as a fresh index does', async () => {
    const { database, store, answers } = await filled();
    await makeStale(store);
    const first = counting(storeFor(database), COUNT - 1);
    await expect(newScope({ store: first }).count()).rejects.toThrow('Stopped midway.');
    expect(first.rows).toBeGreaterThan(0);

    const second = counting(storeFor(database));
    expect(await answersOf(newScope({ store: second }))).toEqual(answers);
    expect(first.rows + second.rows).toBe(COUNT);
  });

  test('servers that meet a stale index at once share the work', async () => {
    const { database, store, answers } = await filled();
    await makeStale(store);
    const counters = [1, 2, 3].map(() => counting(storeFor(database)));
    const all = await Promise.all(counters.map((counter) => answersOf(newScope({ store: counter }))));
    expect(all).toEqual([answers, answers, answers]);
    expect(counters.reduce((sum, { rows }) => sum + rows, 0)).toBe(COUNT);
  });

  test('a verdict and a forgotten id outlive a rebuild', async () => {
    const { ada, store } = await filled();
    const [earlier, later] = [history[0], history[COUNT - 1]].map(({ id, content }) => ({
      id,
      start: 0,
      end: content.length,
    }));
    const { verdicts } = await ada.import([
      { type: 'header', format: 'verbatim', version: 1 },
      { type: 'verdict', earlier, later, verdict: 'both' },
    ]);
    expect(verdicts).toBe(1);
    await ada.forget('p3');
    const [exported, answers] = [await Array.fromAsync(ada.export()), await answersOf(ada)];
    await makeStale(store);
    expect(await answersOf(ada)).toEqual(answers);
    expect(await Array.fromAsync(ada.export())).toEqual(exported);
  });

  test("a newer release's index is left alone", async () => {
    const { ada, store, answers } = await filled();
    await store.write(ADA, (writer) => shiftVersion(writer, 1));
    expect(await rejectionOf(ada.recall('parcel'))).toMatchObject({ code: 'STORE_TOO_NEW' });
    expect(await rejectionOf(ada.remember(user('More.')))).toMatchObject({ code: 'STORE_TOO_NEW' });
    await store.write(ADA, (writer) => shiftVersion(writer, -1));
    expect(await answersOf(ada)).toEqual(answers);
  });

  test('check finds a lost index, and repair brings it back', async () => {
    const { ada, store, answers } = await filled();
    await store.write(ADA, (writer) => writer.clearPostings());
    expect((await ada.check({ repair: true })).problems).not.toEqual([]);
    expect(await answersOf(ada)).toEqual(answers);
  });
});
