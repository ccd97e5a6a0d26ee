import { describe, expect, test } from 'vitest';
import { analysed } from '../../test/analysed.ts';
import { newScope, user } from '../../test/new-scope.ts';
import { contextOf } from '../api/options/context-of.ts';
import { recordChanges } from './filing.ts';

const said = (id, content, day) => user(content, { id, createdAt: Date.UTC(2026, 2, day) });
const successorOf = async (scope, id) => (await scope.get(id)).statements[0].replacedBy;
const DATABASES = [
  said('all', 'We use SQLite for everything.', 1),
  said('one', 'The billing service uses Postgres.', 5),
];
const TOOLS = [said('npm', 'I prefer npm.', 1), said('bun', 'I prefer Bun.', 5)];

async function scopeWith(messages) {
  const scope = newScope();
  await scope.remember(messages);
  return scope;
}

async function settled(verdict) {
  const scope = await scopeWith(DATABASES);
  const [{ id }] = await scope.conflicts();
  await scope.resolve({ id, verdict });
  return { scope, id };
}

describe('a conflict', () => {
  test('is raised by an exception to a rule, and shown with both sides', async () => {
    const scope = await scopeWith(DATABASES);
    const conflict = {
      id: expect.stringMatching(/^c[\da-f]{11}$/),
      earlier: 'all',
      later: 'one',
      quotes: DATABASES.map(({ content }) => content),
    };
    expect(await scope.conflicts()).toEqual([conflict]);
    expect((await scope.recall('SQLite')).conflicts).toEqual([conflict]);
    expect(await successorOf(scope, 'all')).toBeUndefined();
  });

  test('has the same id whatever the order of import', async () => {
    const [forward, backward] = [await scopeWith(DATABASES), await scopeWith(DATABASES.toReversed())];
    expect(await backward.conflicts()).toEqual(await forward.conflicts());
  });

  test.each([
    ['earlier', 'We migrated from SQLite to MySQL.'],
    ['later', 'The billing service uses SQLite now, not Postgres.'],
  ])('ends when its %s side is replaced', async (_, content) => {
    expect(await (await scopeWith([...DATABASES, said('new', content, 9)])).conflicts()).toEqual([]);
  });
});

describe('resolve', () => {
  test('replaced marks the earlier statement until the later is forgotten', async () => {
    const { scope } = await settled('replaced');
    expect(await scope.conflicts()).toEqual([]);
    expect(await successorOf(scope, 'all')).toBe('one');
    await scope.forget('one');
    expect(await successorOf(scope, 'all')).toBeUndefined();
  });

  test('both is not raised again when the later side is repeated, though a new change is', async () => {
    const { scope } = await settled('both');
    await scope.remember(said('again', 'The billing service runs on Postgres.', 7));
    expect(await scope.conflicts()).toEqual([]);
    await scope.remember(said('new', 'We migrated from SQLite to MySQL.', 9));
    expect(await successorOf(scope, 'all')).toBe('new');
  });

  test('takes the last verdict given', async () => {
    const { scope, id } = await settled('both');
    await scope.resolve({ id, verdict: 'replaced' });
    expect(await successorOf(scope, 'all')).toBe('one');
    await scope.resolve({ id, verdict: 'both' });
    expect(await successorOf(scope, 'all')).toBeUndefined();
    expect(await scope.conflicts()).toEqual([]);
  });

  test('undoes a wrong replacement by the id of its message, and can redo it', async () => {
    const scope = await scopeWith(TOOLS);
    await scope.resolve({ id: 'npm', verdict: 'both' });
    expect(await successorOf(scope, 'npm')).toBeUndefined();
    await scope.resolve({ id: 'npm', verdict: 'replaced' });
    expect(await successorOf(scope, 'npm')).toBe('bun');
  });

  test.each(['c0123456789a', 'bun', 'größe'])('refuses %s, which names nothing to settle', async (id) => {
    await expect((await scopeWith(TOOLS)).resolve({ id, verdict: 'both' })).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
  });
});

describe.each([
  ['both', undefined],
  ['replaced', 'one'],
])('a verdict of %s', (verdict, successor) => {
  test('travels with an export, once', async () => {
    const [{ scope }, copy] = [await settled(verdict), newScope()];
    expect(await copy.import(scope.export())).toMatchObject({ verdicts: 1 });
    expect(await copy.import(scope.export())).toMatchObject({ verdicts: 0 });
    expect(await copy.conflicts()).toEqual([]);
    expect(await successorOf(copy, 'all')).toBe(successor);
  });

  test('survives a rebuild, in any order', async () => {
    const { scope } = await settled(verdict);
    await scope.remember(said('again', 'The billing service runs on Postgres.', 7));
    await contextOf(scope).write(async (tx) => {
      for (const table of ['claims', 'topics', 'links']) await tx.store.empty(table);
      for (const id of ['all', 'again', 'one'])
        await recordChanges(tx, (await tx.store.messagesById([id])).map(analysed));
    });
    expect(await scope.conflicts()).toEqual([]);
    expect(await successorOf(scope, 'all')).toBe(successor);
  });
});

describe('a statement that lists things', () => {
  const STACK = [said('stack', 'We use React, Postgres and npm.', 1), said('pnpm', 'We switched to pnpm.', 5)];
  const piecesOf = async (scope) =>
    (await scope.get('stack')).statements.map(({ quote, replacedBy }) => [quote, replacedBy]);
  const STRUCK = [
    ['We use React, Postgres', undefined],
    ['and npm', 'pnpm'],
  ];

  async function struck() {
    const scope = await scopeWith(STACK);
    const [{ id, quotes }] = await scope.conflicts();
    expect(quotes).toEqual(STACK.map(({ content }) => content));
    await scope.resolve({ id, verdict: 'replaced' });
    return scope;
  }

  test('loses only the item that changed, also in the brief and through an export', async () => {
    const [scope, copy] = [await struck(), newScope()];
    await copy.import(scope.export());
    expect(await piecesOf(scope)).toEqual(STRUCK);
    expect(await piecesOf(copy)).toEqual(STRUCK);
    const { text } = await scope.brief();
    expect(text).toContain('We use React, Postgres');
    expect(text).not.toMatch(/\bnpm/);
  });

  test('can lose a second item', async () => {
    const scope = await struck();
    await scope.remember(said('mysql', 'We migrated from Postgres to MySQL.', 9));
    const [{ id }] = await scope.conflicts();
    await scope.resolve({ id, verdict: 'replaced' });
    expect(await piecesOf(scope)).toEqual([['We use React', undefined], ['Postgres', 'mysql'], STRUCK[1]]);
  });

  test('loses no more to an older verdict, which names the whole of it', async () => {
    const scope = newScope();
    const whole = ({ id, content }) => ({ id, start: 0, end: content.length });
    const verdict = { type: 'verdict', earlier: whole(STACK[0]), later: whole(STACK[1]), verdict: 'replaced' };
    await scope.import([...(await Array.fromAsync((await scopeWith(STACK)).export())), verdict]);
    expect(await piecesOf(scope)).toEqual(STRUCK);
    expect(await scope.conflicts()).toEqual([]);
  });
});

test('a conflict stays open through passing remarks on either side', async () => {
  const scope = await scopeWith(DATABASES);
  await scope.remember([said('a', 'Why is my SQLite file locked?', 6), said('b', 'The MySQL docs are down.', 7)]);
  expect(await scope.conflicts()).toContainEqual(expect.objectContaining({ earlier: 'all', later: 'one' }));
});

test('changes() lists what was detected and what was settled, with ids that resolve takes', async () => {
  const { scope } = await settled('replaced');
  await scope.remember(TOOLS);
  const changes = await scope.changes();
  expect(changes).toEqual([
    { id: expect.any(String), earlier: 'all', later: 'one', quotes: DATABASES.map(({ content }) => content) },
    { id: expect.any(String), earlier: 'npm', later: 'bun', quotes: TOOLS.map(({ content }) => content) },
  ]);
  for (const { id } of changes) await scope.resolve({ id, verdict: 'both' });
  expect(await scope.changes()).toEqual([]);
});

describe('taking a verdict back', () => {
  test.each(['both', 'replaced'])('reopens a conflict that was settled as %s', async (verdict) => {
    const open = await (await scopeWith(DATABASES)).conflicts();
    const { scope, id } = await settled(verdict);
    expect(await scope.verdicts()).toEqual([{ ...open[0], verdict }]);

    await scope.unresolve(id);
    expect([await scope.verdicts(), await scope.changes(), await scope.conflicts()]).toEqual([[], [], open]);
    await expect(scope.unresolve(id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('restores a replacement that it had undone', async () => {
    const scope = await scopeWith([said('npm', 'I use npm.', 1), said('bun', 'I switched from npm to Bun.', 5)]);
    await scope.resolve({ id: 'npm', verdict: 'both' });
    expect(await successorOf(scope, 'npm')).toBeUndefined();
    const [{ id }] = await scope.verdicts();
    await scope.unresolve(id);
    expect(await successorOf(scope, 'npm')).toBe('bun');
  });
});

test('one verdict makes a statement hold again, however many clauses of a message replaced it', async () => {
  const scope = await scopeWith([
    said('old', 'I work at Halden.', 1),
    said('new', 'I left Halden and I work at Corvane now.', 5),
  ]);
  expect(await successorOf(scope, 'old')).toBe('new');
  await scope.resolve({ id: 'old', verdict: 'both' });
  expect(await successorOf(scope, 'old')).toBeUndefined();
});

test('notes about "the user" change each other as their own words would', async () => {
  const scope = newScope();
  const notes = [
    'User has asthma',
    'User is allergic to latex',
    'User lives in Ghent',
    'User moved from Ghent to Lille',
  ];
  await scope.remember(
    notes.map((content, at) => user(content, { origin: 'note', sessionId: content, createdAt: at })),
  );
  expect(await scope.conflicts()).toEqual([]);
  expect((await scope.changes()).map(({ quotes }) => quotes)).toEqual([notes.slice(2)]);
});
