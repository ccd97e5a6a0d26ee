import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ANSWER, ASKED_AT, claudeCodeRecords, jsonLines, QUESTION, SAMPLES } from '../../import/test/samples.ts';
import { sandbox } from './run-cli.ts';

const user = (content, more = {}) => ({ role: 'user', content, ...more });
const contentsOf = async (json) => (await json(['list'])).messages.map(({ content }) => content);

test('imports a folder of every format, once', async () => {
  const { home, json, write } = sandbox();
  for (const [format, records] of Object.entries(SAMPLES)) write(`chats/${format}/log.jsonl`, jsonLines(records));
  write('chats/settings.json', '{"theme":"dark"}');
  write('chats/README.md', 'Not a chat.');
  const report = await json(['import', join(home, 'chats'), write('notes.md', '- I prefer tabs.\n')]);
  expect(report).toMatchObject({ stored: 11, ignored: [join(home, 'chats/settings.json')], problems: [] });
  expect(report.files.map(({ format }) => format).sort()).toEqual([...Object.keys(SAMPLES), 'markdown'].sort());
  expect((await json(['list', '--limit', '5'])).messages).toMatchObject(
    Array(5).fill({ content: QUESTION, createdAt: ASKED_AT }),
  );
  expect(await json(['import', 'chats', 'notes.md'])).toMatchObject({ stored: 0, skipped: { duplicate: 11 } });
});

test('reads an export inside its zip archive, and reports a damaged one', async () => {
  const { run, json, write } = sandbox();
  const archive = zipSync({
    'export/user.json': strToU8('{"id":"user-1"}'),
    'export/chat.html': strToU8('<html></html>'),
    'export/conversations-000.json': strToU8(JSON.stringify(SAMPLES.chatgpt)),
    '__MACOSX/export/._conversations-000.json': new Uint8Array(8),
  });
  await json(['import', write('export.zip', archive)]);
  expect(await contentsOf(json)).toEqual([QUESTION, ANSWER]);
  const damaged = await run(['import', write('cut.zip', archive.subarray(0, 200))]);
  expect(damaged).toMatchObject({ status: 1, stderr: expect.stringContaining('cut.zip: the zip archive is damaged') });
});

test('a grown file adds only its new messages, and a forgotten one stays out', async () => {
  const { json } = sandbox();
  const first = [user('Ship it?'), user('yes')];
  await json(['import'], { input: jsonLines(first) });
  await json(['forget', (await json(['list'])).messages[0].id]);
  const report = await json(['import', '-'], { input: jsonLines([...first, user('yes')]) });
  expect(report).toMatchObject({ stored: 1, skipped: { duplicate: 1, forgotten: 1 } });
  expect(await contentsOf(json)).toEqual(['yes', 'yes']);
});

test('reports each bad line, and imports the rest', async () => {
  const { run, json, write } = sandbox();
  const records = [
    user('first', { id: 'taken' }),
    user('x'.repeat(5_000_000)),
    user('dated', { createdAt: '01/02/2026' }),
    user('tagged', { metadata: 'urgent' }),
    user('other text', { id: 'taken' }),
  ];
  write('log.jsonl', `${jsonLines(records)}{"role":\n\n${jsonLines([user('last')])}`);
  const { status, stdout, stderr } = await run(['import', 'log.jsonl']);
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'Imported 2 messages from 1 file (plain).\n  5 errors\n' });
  expect(stderr.trim().split('\n').sort()).toEqual(
    [
      /2: content is over 4 MiB/,
      /3: .*ambiguous/,
      /4: metadata must be/,
      /5: .*--on-conflict/,
      /6: .*not valid JSON/,
    ].map((problem) => expect.stringMatching(new RegExp(`^error: log.jsonl, line ${problem.source}`))),
  );
  await run(['import', 'log.jsonl', '--date-order', 'dmy']);
  expect(await contentsOf(json)).toEqual(['dated', 'first', 'last']);
});

test('names a file that is unknown, empty or missing, and goes on to the next', async () => {
  const { run, json, write } = sandbox();
  write('prices.csv', 'item,price\nbread,3\n');
  write('empty.jsonl', '');
  write('good.json', JSON.stringify(user('Hello')));
  const { status, stderr } = await run(['import', 'prices.csv', 'empty.jsonl', 'gone.json', 'good.json']);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /prices.csv: unknown format.*\n.*empty.jsonl: there are no records.*\n.*gone.json: no such file/,
  );
  expect(await contentsOf(json)).toEqual(['Hello']);
});

test('reads another encoding when told to', async () => {
  const { json } = sandbox();
  const input = Buffer.from(jsonLines([user('Un café')]), 'latin1');
  await json(['import', '--encoding', 'windows-1252'], { input });
  expect(await contentsOf(json)).toEqual(['Un café']);
});

test('redacts secrets, in metadata too, unless told not to', async () => {
  const { run, json } = sandbox();
  const url = 'postgres://app:c0rrect-h0rse@db.example.com/shop';
  const input = jsonLines([user(`Connect to ${url}`, { metadata: { url } })]);
  expect(await json(['import'], { input })).toMatchObject({ stored: 1, redacted: 1 });
  expect((await run(['export'])).stdout).not.toContain('c0rrect-h0rse');
  await json(['import', '--no-redact', '--user', 'raw'], { input });
  expect((await run(['export', '--user', 'raw'])).stdout).toContain(url);
});

test('restores every message of a long export from a pruned scope, and the pruning too', async () => {
  const { json } = sandbox();
  const old = (id) => ({ ...user(`Note ${id}.`), id, createdAt: '2020-01-01T00:00:00.000Z' });
  const header = { type: 'header', format: 'verbatim', version: 1, prunedUntil: '2021-01-01T00:00:00.000Z' };
  const messages = Array.from({ length: 1005 }, (_, n) => ({ type: 'message', ...old(`m${n}`) }));
  expect((await json(['import'], { input: jsonLines([header, ...messages]) })).stored).toBe(1005);
  expect((await json(['import'], { input: jsonLines([old('another')]) })).stored).toBe(0);
});

test('uses the gate only with --gate', async () => {
  const { json } = sandbox();
  const input = jsonLines([user('I am allergic to peanuts.'), user('ok thanks')]);
  expect((await json(['import', '--user', 'all'], { input })).stored).toBe(2);
  await json(['import', '--gate'], { input });
  expect(await contentsOf(json)).toEqual(['I am allergic to peanuts.']);
});

test('adds nothing that a hook has stored, even a reply that the hook met before the transcript did', async () => {
  const { run, json, write } = sandbox();
  const transcript = write('chat.jsonl', jsonLines(claudeCodeRecords.slice(0, -1)));
  const stop = {
    hook_event_name: 'Stop',
    session_id: 'delivery-code',
    cwd: '/srv/bakery',
    transcript_path: transcript,
  };
  const env = { VERBATIM_GATE: 'off', VERBATIM_HOOK_TIMEOUT: '50000' };
  await run(['hook'], { input: JSON.stringify({ ...stop, last_assistant_message: ANSWER }), env });
  expect(await contentsOf(json)).toEqual([QUESTION, ANSWER]);

  write('chat.jsonl', `${jsonLines(claudeCodeRecords)}{"type":"us`);
  expect(await json(['import', transcript])).toMatchObject({
    stored: 0,
    skipped: { duplicate: 2 },
    warnings: [{ line: 4 }],
  });
});

test('--by-user gives each user of a log their own memory', async () => {
  const { run, json } = sandbox();
  const input = jsonLines([user('Locker 41.', { user_id: 'ada' }), user('Locker 77.', { user_id: 'bob' })]);
  expect((await run(['import', '--by-user'], { input })).stdout).toContain('into the memory of 2 users');
  expect((await json(['list', '--user', 'bob'])).messages).toMatchObject([{ content: 'Locker 77.' }]);
});
