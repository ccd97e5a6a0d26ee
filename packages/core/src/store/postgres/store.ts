import { createHash } from 'node:crypto';
import { MemoryError } from '../../base/errors.ts';
import { isRecord } from '../../base/fields.ts';
import { IS_ON_WORKERS } from '../../base/platform.ts';
import { type ScopeValues, toScopeRow } from '../columns.ts';
import type { ScopeReader, ScopeWriter, Store } from '../contract.ts';
import { isUnset, unsetStore } from '../lazy-store.ts';
import { WriteQueues } from '../queue.ts';
import { storeClosed } from '../refusals.ts';
import type { ScopeKey, ScopeRow } from '../rows.ts';
import { type Connection, textLiteral } from './connection.ts';
import { codeOf } from './errors.ts';
import { FORMAT_TABLE, migrate, refuseNewer, rowsHidden, schemaBesidePublic } from './migrations.ts';
import { checkPostgresOptions, type PostgresSettings, type PostgresStoreOptions } from './options.ts';
import { ConnectionPool } from './pool.ts';
import { PostgresReader } from './reader.ts';
import { PostgresWriter } from './writer.ts';

const UNDEFINED_TABLE = '42P01';

/**
 * A store on Postgres. It connects, and creates its tables, on first use.
 *
 * @example
 * const memory = openMemory({ store: postgresStore({ pool, schema: 'memory' }) });
 */
export function postgresStore(options: PostgresStoreOptions): Store {
  if (isRecord(options) && options.pool === undefined && isUnset(options, 'url')) return unsetStore('options.url');
  return new PostgresStore(checkPostgresOptions(options));
}

class PostgresStore implements Store {
  readonly #avoidsPublic: boolean;
  #schema: string;
  readonly #pool: ConnectionPool;
  /** A scope's writes keep their order, and wait here instead of each holding a connection. */
  readonly #writes: WriteQueues;
  readonly #underWay = new Set<Promise<unknown>>();
  #migrated: Promise<void> | undefined;
  #closed: Promise<void> | undefined;

  constructor(settings: PostgresSettings) {
    this.#schema = settings.schema;
    this.#avoidsPublic = settings.avoidsPublic ?? false;
    this.#pool = new ConnectionPool(settings);
    this.#writes = new WriteQueues(settings.timeout);
  }

  read<T>(key: ScopeKey, work: (reader: ScopeReader) => Promise<T>): Promise<T> {
    const scope = scopeDigest(key);
    const read = async (connection: Connection): Promise<T> =>
      work(new PostgresReader(connection, scope, await this.#begin(connection, 'read', selectState(scope))));
    return this.#track(() => this.#use(read));
  }

  write<T>(key: ScopeKey, work: (writer: ScopeWriter) => Promise<T>): Promise<T> {
    const scope = scopeDigest(key);
    const write = async (connection: Connection): Promise<T> => {
      const state = await this.#begin(connection, 'write', `${lockScope(scope, key)}; ${selectState(scope)}`);
      const result = await work(new PostgresWriter(connection, scope, state));
      await connection.commit();
      return result;
    };
    return this.#track(() => this.#writes.run(scope, () => this.#use(write)));
  }

  agentsOf(userId: string): Promise<string[]> {
    const read = async (connection: Connection): Promise<string[]> => {
      await this.#begin(connection, 'read', `select version from ${FORMAT_TABLE}`);
      return connection.column('select agent_id from scopes where user_id = $1', userId);
    };
    return this.#track(() => this.#use(read));
  }

  scopes(after: ScopeKey | undefined, limit: number): Promise<ScopeRow[]> {
    const read = async (connection: Connection): Promise<ScopeRow[]> => {
      await this.#begin(connection, 'read', `select version from ${FORMAT_TABLE}`);
      const rows = await connection.rows<ScopeValues>(
        `select user_id, agent_id, state from scopes where user_id >= $1 and (user_id, agent_id) > ($1, $2)
         order by user_id, agent_id limit $3`,
        after?.userId ?? '',
        after?.agentId ?? '',
        limit,
      );
      return rows.map(toScopeRow);
    };
    return this.#track(() => this.#use(read));
  }

  close(): Promise<void> {
    this.#closed ??= Promise.allSettled(this.#underWay).then(() => this.#pool.close());
    return this.#closed;
  }

  /** Every transaction reads the format, since another server may upgrade the schema while this one runs. */
  async #begin(connection: Connection, access: 'read' | 'write', statements: string): Promise<string | undefined> {
    const [[version, state] = []] = await connection.begin<[number, string?]>(access, this.#schema, statements);
    if (version === undefined) throw rowsHidden();
    refuseNewer(version, this.#schema);
    return state ?? undefined;
  }

  async #track<T>(call: () => Promise<T>): Promise<T> {
    if (this.#closed) throw storeClosed();
    const result = call();
    this.#underWay.add(result);
    try {
      return await result;
    } finally {
      this.#underWay.delete(result);
    }
  }

  async #use<T>(task: (connection: Connection) => Promise<T>): Promise<T> {
    await (this.#migrated ?? this.#migrate());
    try {
      return await this.#withConnection(task);
    } catch (error) {
      // The schema was dropped. That is reported once, and the next call starts afresh.
      if (MemoryError.isInstance(error) && codeOf(error.cause) === UNDEFINED_TABLE) this.#migrated = undefined;
      throw error;
    }
  }

  /** Calls that come meanwhile wait for it, where they may. Otherwise they take turns at the database's own lock. */
  async #migrate(): Promise<void> {
    const migrating = this.#withConnection((connection) => this.#setUp(connection));
    if (!IS_ON_WORKERS) this.#migrated = migrating;
    try {
      await migrating;
      this.#migrated = Promise.resolve();
    } catch (error) {
      this.#migrated = undefined;
      throw error;
    }
  }

  async #setUp(connection: Connection): Promise<void> {
    if (this.#avoidsPublic) this.#schema = await schemaBesidePublic(connection);
    await migrate(connection, this.#schema);
  }

  /** A pooled connection may have died unnoticed, so one that is lost before its commit gets a second try. */
  async #withConnection<T>(task: (connection: Connection) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const connection = await this.#pool.connect(attempt === 1 ? 'any' : 'fresh');
      try {
        return await task(connection);
      } catch (error) {
        if (attempt > 1 || !connection.mayRetry) throw error;
      } finally {
        await connection.release();
      }
    }
  }
}

/** 128 bits in hex, which Postgres reads as a uuid. Neither id can hold NUL. */
function scopeDigest({ userId, agentId }: ScopeKey): string {
  return createHash('sha256').update(`${userId}\0${agentId}`).digest('hex').slice(0, 32);
}

/** Creates the scope's row or locks it; `where false` takes the lock without writing a new version of the row. */
function lockScope(scope: string, { userId, agentId }: ScopeKey): string {
  return `insert into scopes (scope, user_id, agent_id)
    values ('${scope}', ${textLiteral(userId)}, ${textLiteral(agentId)})
    on conflict (scope) do update set state = null where false`;
}

function selectState(scope: string): string {
  return `select version, (select state from scopes where scope = '${scope}') from ${FORMAT_TABLE}`;
}
