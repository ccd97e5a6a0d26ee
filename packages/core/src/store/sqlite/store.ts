import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ScopeValues, toScopeRow } from '../columns.ts';
import type { ScopeReader, ScopeWriter, Store } from '../contract.ts';
import { WriteQueues } from '../queue.ts';
import type { ScopeKey, ScopeRow } from '../rows.ts';
import { type Connection, IN_MEMORY } from './connection.ts';
import { erasureOwed, recordErasureOwed, rewriteFile, settleErasure } from './erasure.ts';
import { isBusy, isDriverError, isReadOnly, toMemoryError } from './errors.ts';
import { Lane } from './lane.ts';
import { LONGEST_PAUSE_MS, LockSharing } from './lock-sharing.ts';
import { refuseNewer } from './migrations.ts';
import { SqliteReader } from './reader.ts';
import { SqliteWriter } from './writer.ts';

/** Long enough to outlast another process's largest write, short enough that a stuck one is reported. */
const LOCK_PATIENCE_MS = 30_000;
/** No scope has this number, so reading it finds nothing. */
const NO_SCOPE = 0;

export function sqliteStore(path: string, patience: number = LOCK_PATIENCE_MS): Store {
  return new SqliteStore(path === IN_MEMORY ? path : resolve(path), patience);
}

class SqliteStore implements Store {
  readonly #path: string;
  readonly #patience: number;
  /** A connection holds one transaction at a time, so a file has a spare one for while a long one lasts. */
  readonly #lanes: readonly [first: Lane, spare?: Lane];
  readonly #lock = new LockSharing();
  /** Writes keep their order while they wait for another process, and reads go on meanwhile. */
  readonly #writes: WriteQueues;
  #hasErased = false;
  #closing: Promise<void> | undefined;

  constructor(path: string, patience: number) {
    this.#path = path;
    this.#patience = patience;
    this.#lanes = path === IN_MEMORY ? [new Lane(path)] : [new Lane(path), new Lane(path)];
    this.#writes = new WriteQueues(patience);
  }

  read<T>(key: ScopeKey, work: (reader: ScopeReader) => Promise<T>): Promise<T> {
    return this.#use((connection) =>
      inTransaction(connection, 'begin', () => {
        const [scope = NO_SCOPE, state] = findScope(connection, key);
        return work(new SqliteReader(connection, scope, state));
      }),
    );
  }

  write<T>(key: ScopeKey, work: (writer: ScopeWriter) => Promise<T>): Promise<T> {
    const write = async (connection: Connection): Promise<T> => {
      const [scope = createScope(connection, key), state] = findScope(connection, key);
      const writer = new SqliteWriter(connection, scope, state);
      const result = await work(writer);
      if (writer.erasedText) recordErasureOwed(connection);
      this.#hasErased ||= writer.erasedText;
      return result;
    };
    const commit = (): Promise<T> =>
      this.#use((connection) => inTransaction(connection, 'begin immediate', () => write(connection)));
    return this.#writes.run(this.#path, () => (this.#path === IN_MEMORY ? commit() : this.#lock.run(commit)));
  }

  agentsOf(userId: string): Promise<string[]> {
    return this.#use(async (connection) => connection.column('select agent_id from scopes where user_id = ?', userId));
  }

  scopes(after: ScopeKey | undefined, limit: number): Promise<ScopeRow[]> {
    const sql = `select user_id, agent_id, state from scopes where (user_id, agent_id) > (?, ?)
      order by user_id, agent_id limit ?`;
    const parameters = [after?.userId ?? '', after?.agentId ?? '', limit];
    return this.#use(async (connection) => connection.rows<ScopeValues>(sql, ...parameters).map(toScopeRow));
  }

  close(): Promise<void> {
    this.#closing ??= this.#finish();
    return this.#closing;
  }

  async #finish(): Promise<void> {
    await this.#writes.idle(this.#path);
    for (const lane of this.#lanes) await lane?.idle();
    try {
      await this.#finishErasing();
    } finally {
      for (const lane of this.#lanes) await lane?.close();
    }
  }

  /** Pays what this process or an earlier one owes. Only a failure to pay its own debt is reported. */
  async #finishErasing(): Promise<void> {
    const { connection } = this.#lanes[0];
    const hasFile = this.#path !== IN_MEMORY && !connection?.isDetached;
    if (!hasFile || (!connection && !this.#hasErased)) return;
    const patience = this.#hasErased ? this.#patience : 0;
    try {
      const debt = await this.#use(async (connection) => erasureOwed(connection), patience);
      if (debt === undefined) return;
      await this.#use(async (connection) => rewriteFile(connection), patience);
      await this.#use(async (connection) => settleErasure(connection, debt), patience);
    } catch (error) {
      if (this.#hasErased) throw error;
    }
  }

  async #use<T>(task: (connection: Connection) => Promise<T>, patience = this.#patience): Promise<T> {
    const deadline = performance.now() + patience;
    for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        return await this.#freerLane().run(task);
      } catch (error) {
        // The file may have been made writable since the connection, now closed, was opened.
        if (isReadOnly(error) && pause === 1) continue;
        if (!isBusy(error) || performance.now() > deadline) {
          throw isDriverError(error) ? toMemoryError(error, this.#path) : error;
        }
      }
      await sleep(pause * Math.random());
    }
  }

  /** The first unless it is taken. Of two that are taken, the one that has been so for less long. */
  #freerLane(): Lane {
    const [first, spare] = this.#lanes;
    return spare && spare.busySince > first.busySince ? spare : first;
  }
}

async function inTransaction<T>(connection: Connection, begin: string, work: () => Promise<T>): Promise<T> {
  connection.run(begin);
  try {
    const result = await work();
    connection.run('commit');
    return result;
  } finally {
    if (connection.db.inTransaction) connection.run('rollback');
  }
}

/** Every transaction reads the format, since another process may upgrade the file while this one runs. */
function findScope(connection: Connection, key: ScopeKey): [scope: number | undefined, state: string | undefined] {
  refuseNewer(connection.column<number>('pragma user_version')[0] ?? 0, connection.db.name);
  const sql = 'select scope, state from scopes where user_id = ? and agent_id = ?';
  const [row] = connection.rows<[number, string | null]>(sql, key.userId, key.agentId);
  return [row?.[0], row?.[1] ?? undefined];
}

function createScope(connection: Connection, key: ScopeKey): number {
  return connection.insert('insert into scopes (user_id, agent_id) values (?, ?)', key.userId, key.agentId);
}
