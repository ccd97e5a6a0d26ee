import { deepStrictEqual, ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../servers/postgres.ts';
import { postgresFolder } from '../servers/programs.ts';
import { FIXTURES } from './contents.ts';

/** Plain SQL, with nothing that needs psql or a server as new as the one that was dumped. */
function dump(url: string): string {
  const options = ['--schema=verbatim', '--inserts', '--no-owner', '--no-privileges', url];
  const sql = execFileSync(join(postgresFolder() ?? '', 'pg_dump'), options, { encoding: 'utf8' });
  return sql.replace(/^(\\(un)?restrict |SET transaction_timeout|-- Dumped ).*\n/gm, '');
}

/** Fills both stores, and saves them as fixtures/NAME.{sqlite,sql}, with what `fill` gave as NAME.json. */
export async function saveFixture(name: string, fill: (database: string) => Promise<unknown>): Promise<void> {
  const target = (extension: string): URL => new URL(`${name}.${extension}`, FIXTURES);
  ok(!existsSync(target('json')) || process.argv.includes('--force'), `${name} has its fixtures already.`);

  // A stopped clock gives both stores the same times.
  Date.now = () => Date.UTC(2026, 5, 1);
  const folder = mkdtempSync(join(tmpdir(), 'verbatim-'));
  const server = await startPostgres();
  try {
    const contents = await fill(join(folder, 'memory.db'));
    deepStrictEqual(await fill(server.url), contents);
    copyFileSync(join(folder, 'memory.db'), target('sqlite'));
    writeFileSync(target('sql'), dump(server.url));
    writeFileSync(target('json'), `${JSON.stringify(contents, null, 1)}\n`);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
