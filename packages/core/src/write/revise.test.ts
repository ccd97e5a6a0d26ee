import { expect, it } from 'vitest';
import { user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { createChatMemory } from '../adapter.ts';
import { openMemory } from '../index.ts';

onBothStores('relabel', (freshDatabase) => {
  async function withChange() {
    const scope = closeAfterTest(openMemory({ database: freshDatabase() })).scope({ userId: 'ada' });
    await scope.remember([
      user('We use Jest for the unit tests.', { id: 'jest', project: 'old', createdAt: '2026-01-01' }),
      user('We moved from Jest to Vitest for the unit tests.', {
        id: 'vitest',
        project: 'old',
        createdAt: '2026-02-01',
      }),
      user('No project.'),
    ]);
    return scope;
  }
  const replacerOf = async (scope) => (await scope.get('jest')).statements[0].replacedBy;

  it.each([[['jest', 'vitest']], [['vitest', 'jest']]])('keeps a change when %j move one by one', async (ids) => {
    const scope = await withChange();
    for (const id of ids) await scope.relabel(id, { project: 'new' });
    expect(await scope.projects()).toEqual([{ project: 'new', count: 2, lastAt: new Date('2026-02-01') }]);
    expect(await replacerOf(scope)).toBe('vitest');
    expect(await scope.check()).toEqual({ problems: [] });
  });

  it('keeps the words, the date, the pin and the verdict', async () => {
    const scope = await withChange();
    await scope.resolve({ id: 'jest', verdict: 'both' });
    await scope.pin('vitest');
    const before = await Array.fromAsync(scope.export());
    for (const id of ['vitest', 'jest']) await scope.relabel(id, { project: 'new' });
    const expected = before.map((record) => (record.project ? { ...record, project: 'new' } : record));
    expect(await Array.fromAsync(scope.export())).toEqual(expected);
    expect(await replacerOf(scope)).toBeUndefined();
  });

  it("keeps the origin, the vectors and a running chat's block", async () => {
    const embed = (texts) => texts.map(({ length }) => [1, length]);
    const memory = closeAfterTest(
      openMemory({ database: freshDatabase(), embedder: { id: 'e', dimensions: 2, embed } }),
    );
    const scope = memory.scope({ userId: 'ada' });
    await scope.remember(user('My kayak is red.', { id: 'kayak', origin: 'note' }));
    const chat = createChatMemory({ memory, userId: 'ada', sessionId: 'chat', timeout: 60_000 });
    const asked = { role: 'user', text: 'What colour is my kayak?' };
    const first = await chat.begin([asked]);
    await first.finish({ text: 'Red.', final: true });

    await scope.relabel('kayak', { project: 'boats' });
    expect(await Array.fromAsync(scope.export())).toContainEqual(
      expect.objectContaining({ origin: 'note', project: 'boats' }),
    );
    expect(await scope.backfill()).toEqual({ embedded: 0 });
    const second = await chat.begin([asked, { role: 'assistant', text: 'Red.' }, { role: 'user', text: 'Thanks.' }]);
    expect(second.blocks.get(0)).toContain('My kayak is red.');
    expect(second.blocks.get(0)).toBe(first.blocks.get(0));
  });

  it('replaces metadata, which a filter then finds', async () => {
    const scope = await withChange();
    await scope.relabel('jest', { metadata: { topic: 'tests' } });
    const { messages } = await scope.list({ where: { metadata: { topic: 'tests' } } });
    expect(messages).toMatchObject([{ id: 'jest', project: 'old' }]);
  });

  it('changes nothing for an unknown id or with no label', async () => {
    const scope = await withChange();
    await expect(scope.relabel(['jest', 'none'], { project: 'new' })).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(scope.relabel('jest', {})).rejects.toMatchObject({ code: 'INVALID_INPUT' });
    expect(await scope.projects()).toMatchObject([{ project: 'old', count: 2 }]);
  });
});
