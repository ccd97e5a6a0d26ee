import { existsSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { openMemory } from '../../src/index.ts';
import { user } from '../new-scope.ts';
import { startChild } from '../processes/children.ts';
import { freshFile } from '../stores.ts';

const SECRET = 'zanzibar-7741';

function isOnDisk(database) {
  return [database, `${database}-wal`].some((path) => existsSync(path) && readFileSync(path).includes(SECRET));
}

async function useAndClose(database, work = (scope) => scope.count()) {
  const memory = openMemory({ database });
  await work(memory.scope({ userId: 'ada' }));
  await memory.close();
}

/** Another program keeps the file open, so that SQLite itself never empties the log. */
async function fileWithSecret() {
  const database = freshFile();
  await useAndClose(database);
  const onlooker = new Database(database);
  const debts = () => onlooker.prepare('select count(*) from erasure_owed').pluck().get();
  debts();
  await useAndClose(database, (scope) => scope.remember(user(`My code is ${SECRET}.`, { id: 'secret' })));
  return { database, onlooker, debts };
}

it('the next process finishes an erasure that a killed one owed', async () => {
  const { database, onlooker, debts } = await fileWithSecret();
  const child = startChild('./forget-and-wait.ts', [database, 'secret']);
  await child.printed(1);
  child.kill();
  await child.ended;
  expect([debts(), readFileSync(`${database}-wal`).includes(SECRET)]).toEqual([1, true]);
  await useAndClose(database);
  expect([debts(), isOnDisk(database)]).toEqual([0, false]);
  onlooker.close();
});

it("an erasure stays owed while another program's read holds the log", async () => {
  const { database, onlooker, debts } = await fileWithSecret();
  onlooker.exec('begin');
  debts();
  await useAndClose(database, (scope) => scope.forget('secret'));
  onlooker.exec('commit');
  expect(debts()).toBe(1);
  await useAndClose(database);
  expect([debts(), isOnDisk(database)]).toEqual([0, false]);
  onlooker.close();
});
