import { chmodSync } from 'node:fs';
import type { Database, Statement } from 'better-sqlite3';
import { loadDriver } from './driver.ts';
import { identityOf, OWNER_ONLY, prepareFile } from './file.ts';
import { formatVersion, migrate } from './migrations.ts';

export const IN_MEMORY = ':memory:';

export class Connection {
  readonly db: Database;
  readonly #identity: string | undefined;
  readonly #statements = new Map<string, Statement>();

  constructor(db: Database) {
    this.db = db;
    this.#identity = db.memory ? undefined : identityOf(db.name);
  }

  /** The path no longer leads to the open file, so whatever is written to it would be lost. */
  get isDetached(): boolean {
    return !this.db.memory && identityOf(this.db.name) !== this.#identity;
  }

  /** Throws SQLITE_BUSY at once instead of waiting, because the driver would wait by blocking the event loop. */
  static async open(path: string): Promise<Connection> {
    const Driver = await loadDriver();
    if (path !== IN_MEMORY) prepareFile(path);
    const db = new Driver(path, { timeout: 0 });
    try {
      // SQLite gives the write-ahead log the mode of the database, so this comes first.
      if (formatVersion(db) === 0 && path !== IN_MEMORY) chmodSync(path, OWNER_ONLY);
      db.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');
      // 16 MB. At the default 4 MB, each batch of a bulk load copies the same index pages back into the file.
      db.pragma('wal_autocheckpoint = 4000');
      migrate(db);
      return new Connection(db);
    } catch (error) {
      db.close();
      throw error;
    }
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.#prepare(sql).run(...parameters).changes;
  }

  /** Returns the new row's integer key. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.#prepare(sql).run(...parameters).lastInsertRowid);
  }

  /** Rows come as arrays, which the driver builds much faster than objects. */
  rows<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepare(sql)
      .raw()
      .all(...parameters) as Row[];
  }

  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#prepare(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  #prepare(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.db.prepare(withSteadyPlan(sql));
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

/** SQLite plans a statement again whenever a bare parameter that is compared with a column changes. A plus hides it. */
function withSteadyPlan(sql: string): string {
  return sql.replace(/([<>=]) ([@?])/g, '$1 +$2');
}
