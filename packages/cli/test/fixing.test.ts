import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines } from '../../import/test/samples.ts';
import { sandbox } from './run-cli.ts';

const said = (id, content, more = {}) => ({ id, role: 'user', content, createdAt: '2026-03-02T09:00:00Z', ...more });
const idsOf = (messages) => messages.map(({ id }) => id);
const contents = async (box) => (await box.contents()).sort();

async function sandboxWith(...messages) {
  const box = sandbox();
  await box.json(['import'], { input: jsonLines(messages) });
  return box;
}

test("show gives a message's neighbours in its own chat, though they share one time", async () => {
  const chat = [...'abcde'].map((id) => said(id, `Step ${id}`, { sessionId: 'one' }));
  const { json, run } = await sandboxWith(...chat.toSpliced(3, 0, said('x', 'Elsewhere', { sessionId: 'two' })));
  const { before, message, after } = await json(['show', 'd']);
  expect([idsOf(before), message.id, idsOf(after)]).toEqual([['b', 'c'], 'd', ['e']]);
  expect((await run(['show', 'c', '--around', '0'])).stdout).toMatch(/^> c .*\n {2}Step c\n$/);
  expect(await run(['show', 'z'])).toMatchObject({ status: 1, stderr: expect.stringContaining('No message has') });
});

test('a pinned message is in the brief until it is unpinned', async () => {
  const { run } = await sandboxWith(said('m', 'Why a purple monkey?'));
  await run(['pin', 'm']);
  expect((await run(['brief'])).stdout).toContain('purple monkey');
  expect((await run(['unpin', 'm', 'unknown'])).status).toBe(1);
  expect((await run(['list'])).stdout).toContain('pinned');
  await run(['unpin', 'm']);
  expect((await run(['brief'])).stdout).toBe('');
});

test('forget finds by words, takes echoes along, and says first how many would go', async () => {
  const box = await sandboxWith(
    said('code', 'My locker code is 48213.'),
    said('echo', 'Noted: 48213 opens it.', { role: 'assistant' }),
    said('other', 'I keep bees.'),
  );
  expect(idsOf((await box.json(['list', '--contains', 'LOCKER'])).messages)).toEqual(['code']);
  const forget = ['forget', '--contains', 'locker code', '--echoes'];
  expect((await box.run([...forget, '--dry-run'])).stdout).toMatch(/opens it\.\nWould forget 2 messages/);
  expect((await box.run(forget)).stderr).toContain('delete 2 messages');
  expect(await box.json([...forget, '--yes'])).toEqual({ forgotten: ['code', 'echo'] });
});

test('changes lists replacements, and resolve undoes several at once', async () => {
  const later = { createdAt: '2026-04-02T09:00:00Z' };
  const { json, run } = await sandboxWith(
    said('jest', 'We use Jest for the unit tests.'),
    said('porto', 'I live in Porto.'),
    said('vitest', 'We moved from Jest to Vitest for the unit tests.', later),
    said('lisbon', 'I moved to Lisbon.', later),
  );
  const changes = await json(['changes']);
  expect(changes.map(({ earlier }) => earlier).sort()).toEqual(['jest', 'porto']);
  const [first, second] = idsOf(changes);
  const { status, stdout, stderr } = await run(['resolve', first, 'unknown', second, 'both']);
  expect([status, stdout]).toEqual([1, 'Settled 2 pairs. Both statements hold.\n']);
  expect(stderr).toContain('"unknown" is neither');
  expect(await json(['changes'])).toEqual([]);
});

test('resolve --all settles every open conflict', async () => {
  const { json, run } = await sandboxWith(
    said('porto', 'I live in Porto.'),
    said('lisbon', 'I moved to Lisbon.', { createdAt: '2026-04-02T09:00:00Z' }),
  );
  await run(['pin', 'porto']);
  await run(['remember', 'We use Jest for the unit tests.', '--pin', '--date', '2026-01-01']);
  await run(['remember', 'We moved from Jest to Vitest for the unit tests.']);
  expect(await json(['resolve'])).toHaveLength(2);
  expect((await run(['resolve', 'porto', 'both', '--all'])).stderr).toContain('in one way');
  expect(await json(['resolve', '--all', 'replaced'])).toHaveLength(2);
  expect([await json(['resolve']), await json(['changes'])]).toMatchObject([[], { length: 2 }]);
});

test('export --project holds that project alone', async () => {
  const { run } = await sandboxWith(said('a', 'Ours', { project: 'shop' }), said('b', 'Mine'), said('c', 'Gone'));
  await run(['forget', 'c']);
  const lines = (await run(['export', '--project', 'shop'])).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ type: 'header' }, { id: 'a' }]);
  expect((await run(['export', '--project', 'shpo'])).stderr).toContain('no messages of project "shpo"');
});

test('a dry run of import counts as a real one does, and leaves no file', async () => {
  const { json, write, home } = sandbox();
  const file = write('log.jsonl', jsonLines([said('a', 'One'), said('b', 'Two')]));
  const counts = { stored: 2, skipped: { duplicate: 2 } };
  expect(await json(['import', '--dry-run', file, file])).toMatchObject(counts);
  expect(existsSync(join(home, '.verbatim'))).toBe(false);
  expect(await json(['import', file, file])).toMatchObject(counts);
});

test('the MCP server ends in good order when it is told to', async () => {
  const server = sandbox().start(['mcp']);
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 't', version: '1' } };
  server.stdin.write(jsonLines([{ jsonrpc: '2.0', id: 1, method: 'initialize', params }]));
  await once(server.stdout, 'data');
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

describe('a notes file that is imported again', () => {
  const importing = (box, text, ...flags) => box.run(['import', box.write('notes.md', text), ...flags]);

  test('retires the notes that left it, after naming them, and takes them back', async () => {
    const box = sandbox();
    await importing(box, '- Use tabs.\n- Use npm.\n', '--pin');
    expect((await importing(box, '- Use tabs.\n', '--dry-run')).stderr).toMatch(/Would retire 1 note.*\n- Use npm\./);
    await importing(box, '- Use tabs.\n', '--keep-removed');
    expect((await box.json(['list'])).messages).toMatchObject([{ pinned: true }, { pinned: true }]);
    expect((await importing(box, '- Use tabs.\n- Use pnpm.\n')).stderr).toMatch(/Retiring 1 note.*\n- Use npm\./);
    expect(await contents(box)).toEqual(['Use pnpm.', 'Use tabs.']);
    expect((await importing(box, '')).status).toBe(0);
    await importing(box, '- Use npm.\n');
    expect(await contents(box)).toEqual(['Use npm.']);
  });

  test('keeps a note until the last file that holds it lets go', async () => {
    const box = sandbox();
    await box.run(['import', box.write('other.md', '- Use tabs.\n')]);
    await importing(box, '- Use tabs.\n');
    await box.run(['import', box.write('other.md', '- Use Vim.\n')]);
    expect(await contents(box)).toEqual(['Use Vim.', 'Use tabs.']);
    await importing(box, '- Use Vim.\n');
    expect(await contents(box)).toEqual(['Use Vim.']);
  });

  test('retires nothing when part of it cannot be read', async () => {
    const box = sandbox();
    await importing(box, '# 2026-02-01\n\n- Use tabs.\n');
    expect((await importing(box, '# 01/02/2026\n\n- Use tabs.\n')).status).toBe(1);
    expect(await contents(box)).toEqual(['Use tabs.']);
  });
});
