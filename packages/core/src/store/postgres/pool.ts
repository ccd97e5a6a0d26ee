import type { EventEmitter } from 'node:events';
import type { ClientConfig, Pool, PoolClient } from 'pg';
import { withDeadline } from '../../base/deadline.ts';
import { Connection } from './connection.ts';
import { toMemoryError } from './errors.ts';
import type { Address, PostgresPool, PostgresSettings } from './options.ts';

/** Lends connections from the caller's pool, or from one of its own that is made on first use. */
export class ConnectionPool {
  readonly #settings: PostgresSettings;
  readonly #secrets: readonly string[];
  #pool: Promise<PostgresPool> | undefined;

  constructor(settings: PostgresSettings) {
    this.#settings = settings;
    this.#secrets = 'url' in settings.source ? settings.source.secrets : [];
  }

  async connect(): Promise<Connection> {
    const { source, timeout } = this.#settings;
    try {
      this.#pool ??= 'url' in source ? createPool(source) : Promise.resolve(guard(source.pool));
      const pool = await this.#pool;
      return await withDeadline(timeout, undefined, async (expired) => {
        const connection = new Connection((await pool.connect()) as PoolClient, timeout, this.#secrets);
        if (expired.aborted) await connection.release();
        return connection;
      });
    } catch (error) {
      throw toMemoryError(error, this.#secrets);
    }
  }

  async close(): Promise<void> {
    const pool = await this.#pool?.catch(() => undefined);
    if (pool === undefined) return;
    if ('url' in this.#settings.source) await (pool as Pool).end();
    else unguard(pool);
  }
}

async function createPool({ url, maxConnections, connectTimeout }: Address): Promise<PostgresPool> {
  const { default: pg } = await import('pg');
  // Set on the pool, this limit would also cut short the wait for a turn in a busy pool.
  class Client extends pg.Client {
    constructor(config?: ClientConfig) {
      super({ ...config, connectionTimeoutMillis: connectTimeout });
    }
  }
  return guard(
    new pg.Pool({
      Client,
      connectionString: url,
      max: maxConnections,
      allowExitOnIdle: true,
      keepAlive: true,
      fallback_application_name: 'verbatim',
    }),
  );
}

const storesUsing = new WeakMap<PostgresPool, number>();

/** The pool has already dropped the idle connection that failed, but an event nobody hears ends the process. */
function ignoreError(): void {}

/** A new client can fail before the promise that hands it over has settled. */
function coverHandover(client: unknown): void {
  (client as EventEmitter).on('error', ignoreError);
  setImmediate(() => (client as EventEmitter).off('error', ignoreError));
}

function guard(pool: PostgresPool): PostgresPool {
  const stores = storesUsing.get(pool) ?? 0;
  storesUsing.set(pool, stores + 1);
  if (stores === 0) {
    pool.on('error', ignoreError);
    pool.on('connect', coverHandover);
  }
  return pool;
}

function unguard(pool: PostgresPool): void {
  const stores = (storesUsing.get(pool) ?? 1) - 1;
  storesUsing.set(pool, stores);
  if (stores === 0) {
    pool.off('error', ignoreError);
    pool.off('connect', coverHandover);
  }
}
