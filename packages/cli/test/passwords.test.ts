import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from './run-cli.ts';

test.each([
  ['remember', 'host=db.invalid password=hunter2'],
  ['remember', 'Server=db.invalid;Password=hunter2'],
  ['doctor', 'ada:hunter2@db.invalid/memory'],
  ['install', 'host=db.invalid password=hunter2'],
  ['install', 'mysql://ada:hunter2@db.invalid/memory'],
])('%s refuses --db %s, and neither shows it nor makes a file', async (command, database) => {
  const { home, run } = sandbox();
  const words = { remember: ['Hello.'], install: ['codex'] }[command] ?? [];
  const { status, stdout, stderr } = await run([command, ...words, '--db', database]);
  expect(status).toBe(1);
  expect(stdout + stderr).toContain('a URL that starts with postgres://');
  expect(stdout + stderr).not.toContain('hunter2');
  expect(readdirSync(home)).toEqual([]);
});

test('a dry run hides the passwords of the entries that go and of those that come', async () => {
  const { run } = sandbox();
  const installed = await run(['install', 'claude-code', '--db', "postgres://db.invalid/m?sslpassword=it's hunter2"]);
  expect(installed.stdout).toContain('~/.pgpass is safer');
  const next = 'postgres://ada:two hunter3@db.invalid/m?sslpassword=hunter4';
  const { stdout } = await run(['install', 'claude-code', '--dry-run', '--db', next]);
  expect(stdout).toContain('postgres://db.invalid/m?sslpassword=***');
  expect(stdout).toContain('postgres://ada:***@db.invalid/m?sslpassword=***');
  expect(stdout).toContain('--installed-by=verbatim');
  expect(stdout).not.toContain('hunter');
});

test.each([
  ['stats', '--database=postgres://ada:hunter2@db.invalid/m'],
  ['import', 'postgres://ada:hunter2@db.invalid/m'],
])('an error that quotes a misplaced URL hides its password (%s)', async (...args) => {
  const { stderr } = await sandbox().run(args);
  expect(stderr).toContain('postgres://ada:***@db.invalid/m');
});
