/** Opens a SQLite file, and is killed once its migration has run but before that is committed. */
import Database from 'better-sqlite3';
import { openMemory } from '../../src/index.ts';

const { pragma } = Database.prototype;
Database.prototype.pragma = function (this: Database.Database, source: string, options?: Database.PragmaOptions) {
  if (source.startsWith('user_version =')) process.kill(process.pid, 'SIGKILL');
  return pragma.call(this, source, options);
};
await openMemory({ database: process.argv[2] }).scope({ userId: 'ada' }).count();
console.log('survived');
