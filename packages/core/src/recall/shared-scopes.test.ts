import { describe, expect, it } from 'vitest';
import { user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { openMemory } from '../index.ts';
import { defineTools } from '../tools/definitions.ts';

const shared = [{ userId: 'acme', label: 'team' }];
const on = (day, more) => ({ createdAt: `2026-03-0${day}`, ...more });
const origins = ({ messages }) => messages.map(({ id, from }) => [id, from]);

onBothStores('shared scopes', (freshDatabase) => {
  async function withTeam() {
    const memory = closeAfterTest(openMemory({ database: freshDatabase() }));
    const team = memory.scope({ userId: 'acme' });
    const ada = memory.scope({ userId: 'ada', shared });
    await team.remember(user('We always deploy on Tuesdays.', on(2, { id: 'm1' })));
    await ada.remember(user('I always deploy from my laptop.', on(3, { id: 'm1' })));
    return { memory, team, ada };
  }

  it('are recalled in one block, labelled, even where ids are the same', async () => {
    const { ada } = await withTeam();
    const result = await ada.recall('How do we deploy?', { showIds: true });
    expect(result.text).toContain(
      '[2026-03-02 Mon]\nuser (from team): We always deploy on Tuesdays.\n' +
        '[2026-03-03 Tue]\nuser (id m1): I always deploy from my laptop.\n',
    );
    expect(origins(result)).toEqual([
      ['m1', 'team'],
      ['m1', undefined],
    ]);
    expect(origins(await ada.recall('deploy', { where: { contains: 'tuesdays' } }))).toEqual([['m1', 'team']]);
  });

  describe('give a whole answer', () => {
    const faresIn = ({ text }) => text.match(/€\d+\.50/g) ?? [];
    async function payFares(scope, first, count) {
      const fares = Array.from({ length: count }, (_, day) => `€${first + day}.50`);
      const paid = (fare, day) =>
        user(`I paid ${fare} for a taxi.`, { createdAt: Date.UTC(2026, 3, 1 + day), sessionId: `day ${day}` });
      await scope.remember(fares.map(paid));
      return fares;
    }
    const TOTAL = 'How much have we spent on taxis altogether?';

    it('in order, and read on where it does not fit', async () => {
      const { team, ada } = await withTeam();
      const fares = await payFares(team, 11, 30);
      expect(faresIn(await ada.recall(TOTAL, { strict: true }))).toEqual(fares);

      const pages = [await ada.recall(TOTAL, { budget: 300 })];
      expect(pages[0].text).toContain('This is not all');
      while (pages[0].leftOut) pages.unshift(await ada.recall(TOTAL, { budget: 300, cursor: pages[0].leftOut.cursor }));
      expect(pages.flatMap(faresIn)).toEqual(fares);
    });

    it('only if the user has none, and does not ask about their own affairs', async () => {
      const { team, ada } = await withTeam();
      await payFares(team, 11, 30);
      expect((await ada.recall('How much have I spent on taxis altogether?', { budget: 300 })).leftOut).toBeUndefined();
      const own = await payFares(ada, 71, 6);
      const result = await ada.recall(TOTAL, { budget: 300 });
      expect(faresIn(result)).toEqual(expect.arrayContaining(own));
      expect(result.leftOut).toBeUndefined();
    });
  });

  it('are in the brief, with their pins', async () => {
    const { team, ada } = await withTeam();
    await team.remember(user('The on-call phone is in the kitchen.', on(4)), { pin: true });
    const { text } = await ada.brief();
    expect(text).toContain('Pinned:\n[2026-03-04 Wed]\nuser (from team): The on-call phone is in the kitchen.');
    expect(text).toContain('user (from team): We always deploy on Tuesdays.');
    expect(text).toContain('user: I always deploy from my laptop.');
  });

  it('give a small budget to whichever scope answers the question', async () => {
    const { team, ada } = await withTeam();
    const filler = (who) =>
      Array.from({ length: 40 }, (_, n) => user(`The ${who} printer jammed on floor ${n}.`, on(5)));
    await team.remember([...filler('office'), user('The staging database is in Frankfurt.', on(1))]);
    await team.remember(user('The garden club meets monthly.', on(6)));
    await ada.remember([...filler('home'), user('My garden shed key is under the pot.', on(1))]);
    await ada.remember(user('I am reading a database book.', on(6)));
    const ask = async (question) => (await ada.recall(question, { budget: 59 })).text;
    expect(await ask('Where is the staging database?')).toContain('Frankfurt');
    expect(await ask('Where is the garden shed key?')).toContain('under the pot');
  });

  it('are beyond every other call, and beyond the tools', async () => {
    const { memory, team, ada } = await withTeam();
    await team.remember(user('The wifi is called kestrel.', { id: 'wifi' }));
    const before = await Array.fromAsync(team.export());
    const tools = defineTools({ memory, userId: 'ada', shared, forget: true });
    expect(await tools.recall.run({ query: 'wifi' })).toContain('user (from team): The wifi is called kestrel.');
    await expect(tools.recall.run({ query: 'wifi', shared })).rejects.toMatchObject({ code: 'INVALID_INPUT' });
    await expect(ada.forget('wifi')).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(ada.pin('wifi')).rejects.toMatchObject({ code: 'NOT_FOUND' });
    expect([await ada.get('wifi'), await ada.count()]).toEqual([undefined, 1]);
    await ada.forget({ where: { contains: 'deploy' } }, { echoes: true });
    await ada.clear();
    expect(await Array.fromAsync(team.export())).toEqual(before);
  });

  it('may be empty, or the scope itself', async () => {
    const { memory } = await withTeam();
    const team = memory.scope({ userId: 'acme', shared: [...shared, { userId: 'nobody', label: 'none' }] });
    expect(origins(await team.recall('deploy'))).toEqual([['m1', undefined]]);
    expect((await memory.scopes()).scopes).toHaveLength(2);
  });
});

it.each([
  ['acme', 'shared'],
  [[{ userId: 'acme' }], 'shared[0].label'],
  [[{ userId: undefined, label: 'team' }], 'shared[0].userId'],
  [[...shared, { userId: 'other', label: 'team' }], 'shared[1].label'],
])('refuses %j as the shared scopes', (value, field) => {
  const memory = openMemory({ database: ':memory:' });
  expect(() => memory.scope({ userId: 'ada', shared: value })).toThrow(expect.objectContaining({ field }));
});
