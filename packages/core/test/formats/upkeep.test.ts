import { copyFileSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { createChatMemory } from '../../src/adapter.ts';
import { openMemory } from '../../src/index.ts';
import { idsOf, newScope, user } from '../new-scope.ts';
import { startChild } from '../processes/children.ts';
import { runSql } from '../servers/daemon.ts';
import { closeAfterTest, freshFile, usePostgres } from '../stores.ts';
import { FIXTURES } from './contents.ts';

const postgres = usePostgres('migrating pins, origins and chats');
const fixture = (extension) => new URL(`upkeep-1.${extension}`, FIXTURES);
const saved = JSON.parse(readFileSync(fixture('json'), 'utf8'));

async function holdsEverything(scope) {
  const [header, ...records] = await Array.fromAsync(scope.export());
  expect(header).toEqual({ ...saved.records[0], version: 2 });
  expect(records).toEqual(
    saved.records.slice(1).map((each) => (each.id === 'note-1' ? { ...each, origin: 'note' } : each)),
  );
  expect(records.filter(({ pinned }) => pinned).map(({ id }) => id)).toEqual(['pinned', 'kayak']);
  expect(idsOf(await scope.list({ where: { metadata: { from: 'origin:note' } } }))).toEqual(['prompt']);
  expect(idsOf(await scope.brief()).sort()).toEqual(['bun', 'kayak', 'marked', 'note-1', 'npm', 'pinned']);
  expect(await scope.verdicts()).toMatchObject([{ earlier: 'npm', later: 'bun', verdict: 'both' }]);
  expect((await scope.remember(user('Old.', { id: 'old', createdAt: '2020-06-01' }))).stored).toEqual([]);
  expect(await scope.check()).toEqual({ problems: [] });
}

async function opensWhole(database) {
  const memory = closeAfterTest(openMemory({ database }));
  const ada = memory.scope({ userId: 'ada' });
  await holdsEverything(ada);
  expect((await ada.forget('kayak', { replies: true, dryRun: true })).forgotten).toEqual(saved.withReplies);
  const call = await createChatMemory({ memory, userId: 'ada', sessionId: 'chat', timeout: 60_000 }).begin([
    { role: 'user', text: 'What colour is my kayak?' },
    { role: 'assistant', text: 'Red.' },
    { role: 'user', text: 'Thank you.' },
  ]);
  expect(call.blocks.get(0)).toBe(saved.block);
}

function savedFile() {
  const path = freshFile();
  copyFileSync(fixture('sqlite'), path);
  return path;
}

test('an export of version 1 is imported whole', async () => {
  const scope = newScope();
  await scope.import(saved.records);
  await holdsEverything(scope);
});

describe('a SQLite file of format 1', () => {
  test('opens whole', () => opensWhole(savedFile()));

  test('opens whole after a kill in the middle of its migration', async () => {
    const path = savedFile();
    const child = startChild('./die-migrating.ts', [path]);
    expect(await child.ended).toEqual({ status: null, stderr: '' });
    const file = new Database(path);
    expect(file.pragma('user_version', { simple: true })).toBe(1);
    file.close();
    await opensWhole(path);
  });
});

describe.runIf(postgres.found)('a Postgres schema of format 1', () => {
  async function restored() {
    const { url } = postgres.server;
    await runSql(url, 'drop schema if exists verbatim cascade');
    await runSql(url, readFileSync(fixture('sql'), 'utf8'));
    return url;
  }

  test('opens whole after its migration was cut off at the last step', async () => {
    const url = await restored();
    const reader = new pg.Client(url);
    await reader.connect();
    await reader.query('begin; select from verbatim.notes');
    const memory = closeAfterTest(openMemory({ database: url }));
    const opening = memory.scope({ userId: 'ada' }).count();
    opening.catch(() => {});
    await vi.waitFor(async () => {
      const { rowCount } = await reader.query('select pg_terminate_backend(pid) from pg_locks where not granted');
      expect(rowCount).toBe(1);
    }, 30_000);
    await reader.end();
    await opening.catch(() => {});
    await opensWhole(url);
  });

  test('a role that could use the old tables can use the new ones', async () => {
    const url = await restored();
    await postgres.server.sql(`create role worker login password 'worker-secret'; grant usage on schema verbatim to worker;
       grant select, insert, update, delete on all tables in schema verbatim to worker`);
    await closeAfterTest(openMemory({ database: url })).scopes();
    await opensWhole(Object.assign(new URL(url), { username: 'worker', password: 'worker-secret' }).href);
  });
});
