import type { EventEmitter } from 'node:events';
import type { Pool, PoolClient } from 'pg';
import { withDeadline } from '../../base/deadline.ts';
import { describeError } from '../../base/errors.ts';
import { Connection } from './connection.ts';
import { poolExhausted, toMemoryError } from './errors.ts';
import type { PostgresPool, PostgresSettings } from './options.ts';
import { createPool, IDLE_TIMEOUT_MS } from './own-pool.ts';

/** Clients that a pool has opened and not yet lent to us. */
const unused = new WeakSet<object>();

/** Lends connections from the caller's pool, or from one of its own that is made on first use. */
export class ConnectionPool {
  readonly #settings: PostgresSettings;
  readonly #secrets: readonly string[];
  /** By the wall clock, which goes on while a serverless function is frozen and its timers do not. */
  readonly #releasedAt = new WeakMap<object, number>();
  #pool: Promise<PostgresPool> | undefined;

  constructor(settings: PostgresSettings) {
    this.#settings = settings;
    this.#secrets = 'url' in settings.source ? settings.source.secrets : [];
  }

  /** After one pooled connection proved dead the others may be too, so ask for a `fresh` one. */
  async connect(wanted: 'any' | 'fresh'): Promise<Connection> {
    const { source, timeout } = this.#settings;
    try {
      this.#pool ??= ('url' in source ? createPool(source) : Promise.resolve(source.pool)).then(guard);
      const pool = await this.#pool;
      return await withDeadline(timeout, undefined, async (expired) => {
        const connection = await this.#checkOut(pool, wanted);
        if (expired.aborted) await connection.release();
        return connection;
      }).catch((error: unknown) => {
        throw isExhausted(pool, error) ? poolExhausted(pool.totalCount, 'url' in source) : error;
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

  /** Closes the suspect clients that the pool offers, at most as many as it holds now. */
  async #checkOut(pool: PostgresPool, wanted: 'any' | 'fresh'): Promise<Connection> {
    for (let suspects = pool.totalCount; ; suspects--) {
      const client = (await pool.connect()) as PoolClient;
      const isReused = !unused.delete(client);
      const isSuspect = isReused && (wanted === 'fresh' || this.#outlivedItsTimer(client));
      if (isSuspect && suspects > 0) {
        client.on('error', ignoreError).release(true);
        continue;
      }
      const onRelease = (): unknown => this.#releasedAt.set(client, Date.now());
      return new Connection(client, { timeout: this.#settings.timeout, secrets: this.#secrets, isReused, onRelease });
    }
  }

  /** Our own pool would have closed it by now, had the process not been frozen. */
  #outlivedItsTimer(client: PoolClient): boolean {
    const idle = Date.now() - (this.#releasedAt.get(client) ?? Date.now());
    return 'url' in this.#settings.source && idle > IDLE_TIMEOUT_MS;
  }
}

/** Either our own deadline passed in the pool's queue, or the `connectionTimeoutMillis` of the caller's pool did. */
function isExhausted(pool: PostgresPool, error: unknown): boolean {
  const reason = describeError(error);
  const isQueued = (pool as Pool).waitingCount > 0;
  return (isQueued && reason.startsWith('no answer within')) || reason === 'timeout exceeded when trying to connect';
}

const storesUsing = new WeakMap<PostgresPool, number>();

/** The pool has already dropped the idle connection that failed, but an event nobody hears ends the process. */
function ignoreError(): void {}

/** Notes a new client, which can fail before the promise that hands it over has settled. */
function coverHandover(client: unknown): void {
  unused.add(client as object);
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
