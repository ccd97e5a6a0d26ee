import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openMemory } from '../../src/index.ts';
import { runSql } from '../servers/daemon.ts';
import { closeAfterTest, freshFile, usePostgres } from '../stores.ts';
import { FIXTURES } from './contents.ts';

const postgres = usePostgres('upgrading links and verdicts');
const fixture = (extension: string) => new URL(`changes-1.${extension}`, FIXTURES);

async function upgrades(database: string) {
  const wasReplaced = JSON.parse(readFileSync(fixture('json'), 'utf8'));
  expect(wasReplaced).toMatchObject({ quoted: true, used: true, missed: false });

  const memory = closeAfterTest(openMemory({ database }));
  const found: Record<string, unknown> = {};
  for (const userId of Object.keys(wasReplaced)) {
    const scope = memory.scope({ userId });
    const statements = (await scope.get('earlier'))?.statements ?? [];
    const records = await Array.fromAsync(scope.export());
    found[userId] = {
      struck: statements.filter(({ replacedBy }) => replacedBy).map(({ quote }) => quote),
      conflicts: (await scope.conflicts()).length,
      verdicts: records.flatMap((record) => (record.type === 'verdict' ? record.verdict : [])),
    };
  }
  expect(found).toEqual({
    quoted: { struck: [], conflicts: 0, verdicts: [] },
    used: { struck: [], conflicts: 1, verdicts: [] },
    missed: { struck: ['I drive a Toyota.'], conflicts: 0, verdicts: [] },
    dismissed: { struck: [], conflicts: 0, verdicts: ['both'] },
    confirmed: { struck: ['We use Postgres.'], conflicts: 0, verdicts: ['replaced'] },
    listed: { struck: ['and npm'], conflicts: 0, verdicts: ['replaced'] },
  });
}

test('an upgrade of a SQLite file makes the links again and keeps every verdict', async () => {
  const path = freshFile();
  copyFileSync(fixture('sqlite'), path);
  await upgrades(path);
});

test.runIf(postgres.found)('and so does one of Postgres', async () => {
  await runSql(postgres.server.url, 'drop schema if exists verbatim cascade');
  await runSql(postgres.server.url, readFileSync(fixture('sql'), 'utf8'));
  await upgrades(postgres.server.url);
});
