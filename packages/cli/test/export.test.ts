import { describe, expect, onTestFinished, test } from 'vitest';
import { hasPostgres, startPostgres } from '../../core/test/servers/postgres.ts';
import { jsonLines } from '../../import/test/samples.ts';
import { sandbox } from './run-cli.ts';

/** A memory with one of each kind of record, and its export. */
async function exported({ run, json }) {
  const odd = 'NUL \0, a separator \u2028, 🚚 and postgres://app:kept-as-is@db.example.com/shop';
  const messages = [
    { id: 'old', role: 'user', content: 'I live in Lisbon.', createdAt: '2026-01-05T10:00:00Z', sessionId: 's1' },
    { id: 'new', role: 'user', content: 'I moved to Porto.', createdAt: '2026-02-05T10:00:00Z', project: 'home' },
    { id: 'odd', role: 'assistant', content: odd, name: 'Ada', metadata: { tags: ['a', 1, null] } },
    { id: 'gone', role: 'user', content: 'My locker code is 4711.' },
  ];
  await json(['import', '--no-redact'], { input: jsonLines(messages) });
  await json(['forget', 'gone']);
  const [conflict] = await json(['resolve']);
  await json(['resolve', conflict?.id ?? 'old', 'both']);
  const { stdout } = await run(['export']);
  const records = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(records.map(({ type }) => type)).toEqual(['header', 'forgotten', 'message', 'message', 'message', 'verdict']);
  expect(records[4]).toMatchObject(messages[2]);
  return stdout;
}

test('an export comes back whole, once, also after PowerShell has saved it as UTF-16', async () => {
  const box = sandbox();
  const original = await exported(box);
  const input = Buffer.from(`\ufeff${original.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await box.json(['import', '--db', 'copy.db'], { input })).toMatchObject({
    stored: 3,
    forgotten: 1,
    verdicts: 1,
  });
  expect(await box.json(['import', '--db', 'copy.db'], { input })).toMatchObject({
    stored: 0,
    forgotten: 0,
    verdicts: 0,
  });
  expect((await box.run(['export', '--db', 'copy.db'])).stdout).toBe(original);
});

test('a bad record of an export costs only itself, and a newer export is refused whole', async () => {
  const { run, json } = sandbox();
  const message = { type: 'message', id: 'a', role: 'user', content: 'Hello', createdAt: '2026-01-05T10:00:00Z' };
  const file = (version) =>
    jsonLines([{ type: 'header', format: 'verbatim', version }, { ...message, role: 7 }, message]);
  expect(await run(['import'], { input: file(999) })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Upgrade/),
  });
  expect((await json(['stats'])).messages).toBe(0);
  expect((await run(['import'], { input: file(1) })).stderr).toMatch(/^error: standard input, line 2: role must be/);
  expect((await json(['stats'])).messages).toBe(1);
});

describe.runIf(hasPostgres('the export round trip through Postgres'))('with Postgres', () => {
  test('an export goes from SQLite to Postgres and back unchanged', async () => {
    const server = await startPostgres();
    onTestFinished(() => server.stop());
    const box = sandbox();
    const original = await exported(box);
    const postgres = ['--db', server.freshUrl()];
    await box.json(['import', ...postgres], { input: original });
    await box.json(['import', '--db', 'back.db'], { input: (await box.run(['export', ...postgres])).stdout });
    expect((await box.run(['export', '--db', 'back.db'])).stdout).toBe(original);
    const recall = ['recall', 'Lisbon or Porto?', '--now', '2026-03-01'];
    expect((await box.json([...recall, ...postgres])).text).toBe((await box.json(recall)).text);
  });
});

test("a project's export leaves out the date of a pruning, and counts its messages", async () => {
  const { run, json } = sandbox();
  const header = { type: 'header', format: 'verbatim', version: 1 };
  const message = {
    type: 'message',
    role: 'user',
    content: 'We deploy on Tuesdays.',
    createdAt: '2026-05-01T00:00:00Z',
  };
  const pruned = { ...header, prunedUntil: '2026-04-01T00:00:00.000Z' };
  await json(['import'], {
    input: jsonLines([pruned, { ...message, id: 'a', project: 'shop' }, { ...message, id: 'b' }]),
  });
  const headerOf = async (...args) => JSON.parse((await run(['export', ...args])).stdout.split('\n')[0]);
  expect(await headerOf('--project', 'shop')).toEqual({ ...header, version: 2, messages: 1 });
  expect(await headerOf()).toEqual({ ...pruned, version: 2, messages: 2 });
});
