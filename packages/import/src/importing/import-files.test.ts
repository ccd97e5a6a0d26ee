import { openMemory } from '@verbatim-memory/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { temporaryHome } from '../../test/home.ts';
import { jsonLines } from '../../test/samples.ts';
import { importFiles } from './import-files.ts';

const user = (content, more = {}) => ({ role: 'user', content, ...more });

function setUp() {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  const { write } = temporaryHome();
  const scopeOf = (userId) => memory.scope({ userId });
  const scope = scopeOf('default');
  const run = (files, options = {}) => {
    const paths = files.map((records, index) => write(`${index}.jsonl`, jsonLines(records)));
    return importFiles(memory, paths, { userId: options.byUser ? undefined : 'default', ...options });
  };
  const contentsOf = async (userId = 'default') =>
    (await scopeOf(userId).list()).messages.map(({ content }) => content);
  return { memory, scope, scopeOf, run, contentsOf };
}

describe('a log of several users', () => {
  const ada = user('Locker 41.', { user_id: 'ada', session_id: 'a', id: 1 });
  const bob = user('Locker 77.', { user_id: 'bob', session_id: 'b', id: 1 });

  test('is refused, in one file or in two, unless they are to be merged', async () => {
    const { run, contentsOf } = setUp();
    const refusal = { problems: [{ message: expect.stringMatching(/byUser.*mergeUsers/) }] };
    expect(await run([[ada, bob]])).toMatchObject({ stored: 0, ...refusal });
    expect(await run([[ada], [bob]])).toMatchObject({ stored: 1, ...refusal });
    await run([[ada, { ...bob, id: 2 }]], { mergeUsers: true });
    expect(await contentsOf()).toEqual(['Locker 41.', 'Locker 77.']);
  });

  test("goes into each user's own scope once, a reply going with its chat", async () => {
    const { run, contentsOf } = setUp();
    const log = [ada, bob, { role: 'assistant', content: 'Noted.', session_id: 'a' }];
    const users = [
      { userId: 'ada', stored: 2 },
      { userId: 'bob', stored: 1 },
    ];
    expect(await run([log], { byUser: true, dryRun: true })).toMatchObject({ stored: 3, users });
    expect(await run([log], { byUser: true })).toMatchObject({ stored: 3, users, problems: [] });
    expect(await run([log], { byUser: true })).toMatchObject({ stored: 0, problems: [] });
    const contents = await Promise.all(['ada', 'bob', 'default'].map(contentsOf));
    expect(contents).toEqual([['Locker 41.', 'Noted.'], ['Locker 77.'], []]);
  });

  test('is sorted from an upload too, into the memory of one agent', async () => {
    const { memory } = setUp();
    const upload = { name: 'log.jsonl', bytes: new Blob([jsonLines([ada, bob])]).stream() };
    await importFiles(memory, [upload], { byUser: true, agentId: 'coach' });
    expect((await memory.scopes()).scopes).toEqual(
      ['ada', 'bob'].map((userId) => ({ userId, agentId: 'coach', messages: 1 })),
    );
  });

  test.each([{}, { userId: 'ada', byUser: true }, { byUser: 'yes' }, { userId: 'ada', user: 'bob' }])(
    'is not read with the options %o',
    (options) => expect(importFiles(setUp().memory, [], options)).rejects.toMatchObject({ code: 'INVALID_INPUT' }),
  );

  test('gives nobody a message whose user is in doubt', async () => {
    const { run } = setUp();
    const doubtful = [user('Whose?', { session_id: 'a' }), user('And this?'), user('Hi', { user_id: 'x'.repeat(600) })];
    const exported = [{ type: 'header', format: 'verbatim', version: 1 }];
    const { stored, problems } = await run([[ada, { ...bob, session_id: 'a' }, ...doubtful], exported], {
      byUser: true,
    });
    expect(stored).toBe(2);
    expect(problems.map(({ message }) => message)).toEqual(
      ["user's id is over 512 bytes", '2 messages of no user', 'export names no user'].map((text) =>
        expect.stringContaining(text),
      ),
    );
  });
});

test("an id that was another file's, and was forgotten, is named with a way to import its message", async () => {
  const { run, scope, contentsOf } = setUp();
  await run([[user('My PIN is lucky.', { id: 1 })]]);
  await scope.forget('1');
  const other = [user('I am allergic to sesame.', { id: 1 })];
  expect((await run([other])).warnings).toMatchObject([{ line: 1, message: expect.stringMatching(/"1".*idPrefix/) }]);
  expect(await run([other], { idPrefix: 'march-' })).toMatchObject({ stored: 1, warnings: [] });
  expect(await contentsOf()).toEqual(['I am allergic to sesame.']);
});

describe("a chat of Gemini CLI's", () => {
  const idOf = (n) => `00000000-0000-4000-8000-00000000000${n}`;
  const said = (content, n) => ({ id: idOf(n), type: n % 2 ? 'gemini' : 'user', content });
  const chat = [{ sessionId: 'chat', projectHash: 'abc' }, ...['yes', 'Done.', 'yes', 'Done again.'].map(said)];

  test('adds only what is not there under some other id', async () => {
    const { run, scope, contentsOf } = setUp();
    const stored = [user('yes'), { role: 'assistant', content: 'Done. ne.' }];
    await scope.remember(
      stored.map((message) => ({ ...message, sessionId: 'chat' })),
      { gate: false },
    );
    expect(await run([chat])).toMatchObject({ stored: 2, warnings: [] });
    expect(await run([chat])).toMatchObject({ stored: 0, warnings: [] });
    expect(await contentsOf()).toEqual(['yes', 'Done. ne.', 'yes', 'Done again.']);
  });

  test('adds nothing after it was imported as plain JSON, and brings back nothing that was forgotten', async () => {
    const { run, scope } = setUp();
    await run([chat], { format: 'plain' });
    await scope.forget(idOf(3));
    expect(await run([chat])).toMatchObject({ stored: 0, skipped: { duplicate: 3, forgotten: 1 } });
  });
});

test('an upload with a notesKey replaces the notes of that key, and of no other', async () => {
  const { memory, contentsOf } = setUp();
  const upload = (name, text) =>
    importFiles(memory, [{ name, bytes: Buffer.from(text) }], { userId: 'default', notesKey: (file) => file });
  await upload('home.md', '- Bins go out on Monday.\n- The boiler is in the loft.');
  await upload('work.md', '- Stand-up is at nine.');
  expect(await upload('home.md', '- Bins go out on Friday.\n- The boiler is in the loft.')).toMatchObject({
    retired: 1,
  });
  expect(await contentsOf()).toEqual(['The boiler is in the loft.', 'Stand-up is at nine.', 'Bins go out on Friday.']);
});
