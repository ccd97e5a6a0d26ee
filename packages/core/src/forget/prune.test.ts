import { expect, it } from 'vitest';
import { chatRecords } from '../../test/chat/records.ts';
import { idsOf, user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { contextOf } from '../api/options/context-of.ts';
import { createChatMemory } from '../chat/chat-memory.ts';
import { openMemory } from '../index.ts';

const until = '2025-01-01';
const old = (content, more) => user(content, { createdAt: '2024-06-01', ...more });
const manyOld = Array.from({ length: 450 }, (_, n) => old(`Old line ${n}`, { id: `old-${n}` }));

onBothStores('retention', (freshDatabase) => {
  const open = () => closeAfterTest(openMemory({ database: freshDatabase() }));

  async function filled() {
    const memory = open();
    const ada = memory.scope({ userId: 'ada' });
    const coach = memory.scope({ userId: 'ada', agentId: 'coach' });
    await ada.remember(old('I am allergic to peanuts.', { id: 'pinned' }), { pin: true });
    await ada.remember([...manyOld, user('Said on the stroke.', { id: 'new', createdAt: until })]);
    await coach.remember(old('I ran a marathon.'));
    return { memory, ada, coach };
  }

  it('lists the scopes a page at a time', async () => {
    const { memory } = await filled();
    await memory.scope({ userId: 'bob' }).remember(user('Hello.'));
    await memory.scope({ userId: 'only-read' }).count();
    const first = await memory.scopes({ limit: 2 });
    expect(first.scopes).toEqual([
      { userId: 'ada', agentId: undefined, messages: 452 },
      { userId: 'ada', agentId: 'coach', messages: 1 },
    ]);
    expect(await memory.scopes({ limit: 1, cursor: first.cursor })).toEqual({
      scopes: [{ userId: 'bob', agentId: undefined, messages: 1 }],
    });
    await expect(memory.scopes({ cursor: 'nonsense' })).rejects.toMatchObject({ field: 'cursor' });
  });

  it('prunes every scope, spares pins, and keeps no ids', async () => {
    const { memory, ada, coach } = await filled();
    expect(await memory.prune({ until, dryRun: true })).toEqual({ pruned: 451 });
    expect(await ada.count()).toBe(452);
    expect(await memory.prune({ until })).toEqual({ pruned: 451 });
    expect(idsOf(await ada.list())).toEqual(['pinned', 'new']);
    expect(await coach.count()).toBe(0);
    expect(await ada.check()).toEqual({ problems: [] });
    expect(await contextOf(ada).read(({ store }) => store.forgottenAfter('', 1))).toEqual([]);
  });

  it('keeps what it pruned from being read in again, here and in a copy', async () => {
    const { memory, ada } = await filled();
    await memory.prune({ until });
    await ada.unpin('pinned');
    const copy = open().scope({ userId: 'ada' });
    await copy.import(ada.export());
    for (const scope of [ada, copy]) {
      expect((await scope.remember(manyOld[0])).skipped).toEqual([{ index: 0, id: 'old-0', reason: 'forgotten' }]);
      expect(idsOf(await scope.list())).toEqual(['pinned', 'new']);
    }
    expect((await ada.remember(old('An old note, told now.'))).stored).toHaveLength(1);
  });

  it('bars nothing that is said later, even with a date in the future', async () => {
    const { memory, ada } = await filled();
    await memory.prune({ until: '2999-01-01' });
    expect((await ada.remember(user('Hello.', { id: 'later', createdAt: Date.now() }))).stored).toHaveLength(1);
  });

  it('keeps what it did before it was stopped, and goes on from there', async () => {
    const { memory, ada } = await filled();
    const stop = new AbortController();
    // Its fourth look at the signal follows its first step. Stopping it from outside would race with its last.
    let looks = 0;
    const throwIfAborted = stop.signal.throwIfAborted.bind(stop.signal);
    stop.signal.throwIfAborted = () => {
      if (++looks === 4) stop.abort('enough');
      throwIfAborted();
    };
    await expect(memory.prune({ until, signal: stop.signal })).rejects.toBe('enough');
    const left = await ada.count();
    expect(left).toBeLessThan(452);
    expect(left).toBeGreaterThan(2);
    expect(await memory.prune({ until })).toEqual({ pruned: left - 1 });
  });

  it("leaves nothing of a middleware's old chats", async () => {
    const memory = open();
    const chat = createChatMemory({ memory, userId: 'ada', timeout: 50_000 }, 'request');
    for (const text of ['My kayak is red.', 'What colour is my kayak?']) {
      const call = await chat.begin([{ role: 'user', text }], { sessionId: text });
      await call.finish({ text: 'Red.', final: true, responseId: text });
    }
    const context = contextOf(memory.scope({ userId: 'ada' }));
    const countRecords = async () =>
      Object.values(await context.read(({ store }) => chatRecords(store))).map(({ length }) => length);
    await memory.prune({ until });
    expect(await countRecords()).toEqual([2, 1, 2, 2, 2]);
    expect(await memory.prune({ until: Date.now() + 1 })).toEqual({ pruned: 4 });
    expect(await countRecords()).toEqual([0, 0, 0, 0, 0]);
  });

  it('goes on past a scope that cannot be read, and then names it', async () => {
    const memory = open();
    const scopes = ['ada', 'bo', 'cy'].map((userId) => memory.scope({ userId }));
    for (const scope of scopes) await scope.remember(user('Long ago.', { createdAt: 0 }));
    await contextOf(scopes[1]).write(async ({ state }) => state.derivedVersion++);
    await expect(memory.prune({ until })).rejects.toThrow(/2 messages were pruned.*user "bo"/);
    expect((await memory.scopes()).scopes.map(({ messages }) => messages)).toEqual([0, 1, 0]);
  });

  it('needs a date', async () => {
    await expect(open().prune({})).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'until' });
  });
});
