import type { ClientConfig, PoolConfig } from 'pg';
import { describeError, MemoryError } from '../../base/errors.ts';
import { IS_ON_WORKERS } from '../../base/platform.ts';
import type { Address, PostgresPool } from './options.ts';
import { systemAuthorities } from './tls.ts';

/** The driver's default, after which it closes an idle connection. */
export const IDLE_TIMEOUT_MS = 10_000;

/** A connection serves one transaction, and nobody waits for another's. */
const NO_REUSE: PoolConfig = { maxUses: 1, max: Number.MAX_SAFE_INTEGER };

/** The pool for a store that was given a URL. */
export async function createPool(address: Address): Promise<PostgresPool> {
  const pg = await loadDriver();
  const ca = address.trustsSystem ? await systemAuthorities() : undefined;
  class Client extends pg.Client {
    constructor(config?: ClientConfig) {
      // Set on the pool, this limit would also cut short the wait for a turn in a busy pool.
      super({ ...config, connectionTimeoutMillis: address.connectTimeout });
      // The URL's TLS settings replace any that are passed beside it, so this is added afterwards.
      if (ca) Object.assign(this.ssl, { ca });
    }
  }
  return new pg.Pool({
    Client,
    connectionString: address.url,
    max: address.maxConnections,
    idleTimeoutMillis: IDLE_TIMEOUT_MS,
    allowExitOnIdle: true,
    keepAlive: true,
    fallback_application_name: 'verbatim',
    ...(IS_ON_WORKERS && NO_REUSE),
  });
}

async function loadDriver(): Promise<typeof import('pg').default> {
  try {
    return (await import('pg')).default;
  } catch (cause) {
    const message =
      `Cannot load pg, the Postgres driver: ${describeError(cause)}. ` +
      'Install it beside your bundle and mark it external, or give an ES module bundle a require function.';
    throw new MemoryError('STORE_UNAVAILABLE', message, { cause });
  }
}
