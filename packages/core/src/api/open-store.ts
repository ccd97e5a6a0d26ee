import { isConnectionString } from '../base/connection-strings.ts';
import { invalid } from '../base/fields.ts';
import type { Store } from '../store/contract.ts';
import { sqliteStore } from '../store/sqlite/store.ts';

const POSTGRES_URL = /^\s*postgres(ql)?:\/\//i;

export function storeFor(database: string): Store {
  if (POSTGRES_URL.test(database)) {
    return lazyStore(async () => (await import('../store/postgres/store.ts')).postgresStore({ url: database.trim() }));
  }
  if (isConnectionString(database)) {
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
    scopes: async (after, limit) => (await loaded()).scopes(after, limit),
    // A store that failed to load has told its callers so, and has nothing to close.
    close: async () => (await loading?.catch(() => undefined))?.close(),
  };
}
