import { isConnectionString } from '../base/connection-strings.ts';
import { invalid } from '../base/fields.ts';
import type { Store } from '../store/contract.ts';
import { lazyStore } from '../store/lazy-store.ts';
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
