import { invalid } from '../base/fields.ts';
import type { Store } from '../store/contract.ts';
import { sqliteStore } from '../store/sqlite/store.ts';

const POSTGRES_URL = /^\s*postgres(ql)?:\/\//i;
/** Taken for a path, a mistyped URL or a connection string would quietly become a file named after its password. */
const OTHER_CONNECTION = /^\s*["']?([a-z][\w+.:-]+:\/\/|file:|postgres(ql)?:|(host|dbname|user|password)=)/i;

export function storeFor(database: string): Store {
  if (POSTGRES_URL.test(database)) {
    return lazyStore(async () => (await import('../store/postgres/store.ts')).postgresStore({ url: database.trim() }));
  }
  if (OTHER_CONNECTION.test(database)) {
    throw invalid('database', 'must be a plain file path, ":memory:" or a URL that starts with postgres://');
  }
  return sqliteStore(database);
}

function lazyStore(load: () => Promise<Store>): Store {
  let loading: Promise<Store> | undefined;
  const loaded = (): Promise<Store> => (loading ??= load());
  return {
    read: async (scope, work) => (await loaded()).read(scope, work),
    write: async (scope, work) => (await loaded()).write(scope, work),
    agentsOf: async (userId) => (await loaded()).agentsOf(userId),
    // A store that failed to load has told its callers so, and has nothing to close.
    close: async () => (await loading?.catch(() => undefined))?.close(),
  };
}
