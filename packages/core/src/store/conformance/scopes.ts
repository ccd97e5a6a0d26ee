import type { ScopeKey } from '../rows.ts';
import { contentsOf, everythingIn, fillScope } from './contents.ts';
import { ADA, AWKWARD_LABELS, bytes, type Checks, row, same, sameInAnyOrder } from './samples.ts';

const OTHERS: readonly ScopeKey[] = [
  { userId: 'ada', agentId: 'coach' },
  { userId: 'bob', agentId: '' },
];

export const scopeChecks: Checks = {
  async 'an unknown scope is empty, and reading it leaves no trace'(store) {
    for (const other of OTHERS) await store.write(other, (writer) => fillScope(writer, 'other'));
    same(await store.read(ADA, everythingIn), []);
    same(await store.agentsOf('ada'), ['coach']);
  },

  async 'no write reaches another scope'(store) {
    await store.write(ADA, (writer) => fillScope(writer, 'mine'));
    const before = await store.read(ADA, contentsOf);
    for (const other of OTHERS) {
      await store.write(other, async (writer) => {
        await fillScope(writer, 'other');
        await writer.updateMessages([row(1)]);
        await writer.replacePostings([{ block: 0, term: 1, data: bytes(9) }]);
        await writer.put({ replies: [{ asked: 'key', ids: [] }] });
        await writer.putVectors('model', [{ seq: 2, data: bytes(9) }]);
      });
      same(await store.read(ADA, contentsOf), before);
      await store.write(other, async (writer) => {
        await writer.deleteMessages([1]);
        await writer.replacePostings([{ block: 0, term: 1, data: bytes() }]);
        await writer.remove('replies', [['key']]);
        await writer.empty('replies');
        await writer.clearPostings();
        await writer.clearVectors();
        await writer.clear();
      });
      same(await store.read(ADA, contentsOf), before);
    }
  },

  async 'ids that look alike are different scopes'(store) {
    const keys = [
      ...AWKWARD_LABELS.flatMap((label) => [
        { userId: label, agentId: '' },
        { userId: 'ada', agentId: label },
      ]),
      ...['', ':', '/', ' '].flatMap((gap) => [
        { userId: `a${gap}b`, agentId: 'c' },
        { userId: 'a', agentId: `b${gap}c` },
      ]),
    ];
    for (const key of keys) await store.write(key, (writer) => writer.saveState(JSON.stringify(key)));
    for (const key of keys) same(await store.read(key, async ({ state }) => state), JSON.stringify(key));
    sameInAnyOrder(await store.agentsOf('ada'), AWKWARD_LABELS);
    same(await store.agentsOf('%'), ['']);
  },

  async 'scopes come a page at a time, in order of their bytes'(store) {
    const rows = [
      { userId: 'Zoe', agentId: '' },
      ADA,
      { userId: 'ada', agentId: 'coach' },
      { userId: 'ada ', agentId: '' },
      { userId: '\uffee', agentId: '' },
      { userId: '😀', agentId: '' },
    ].map((key, place) => ({ ...key, state: String(place) }));
    for (const { state, ...key } of rows.toReversed()) await store.write(key, (writer) => writer.saveState(state));
    same(await store.scopes(undefined, 2), rows.slice(0, 2));
    same(await store.scopes(rows[1], 10), rows.slice(2));
    same(await store.scopes(rows.at(-1), 10), []);
  },

  async 'clear leaves nothing, and the scope can be used again'(store) {
    await store.write(ADA, (writer) => fillScope(writer, 'mine'));
    const filled = await store.read(ADA, contentsOf);
    await store.write(ADA, (writer) => writer.clear());
    same(await store.agentsOf('ada'), []);
    same(await store.read(ADA, everythingIn), []);
    await store.write(ADA, async (writer) => {
      same(await everythingIn(writer), []);
      await fillScope(writer, 'mine');
    });
    same(await store.read(ADA, contentsOf), filled);
  },

  async 'clearing an unknown scope does not create it'(store) {
    await store.write(ADA, (writer) => writer.clear());
    same(await store.agentsOf('ada'), []);
  },
};
