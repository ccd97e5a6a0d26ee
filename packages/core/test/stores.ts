import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { MemoryError } from '../src/base/errors.ts';
import { hasPostgres, startPostgres, type TestPostgres } from './servers/postgres.ts';

export interface PostgresForFile {
  found: boolean;
  readonly server: TestPostgres;
}

/** A path in a folder of its own, which is removed when the test ends. */
export function freshFile(): string {
  const folder = mkdtempSync(join(tmpdir(), 'verbatim-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'memory.db');
}

/** One server for the tests of the calling file. `what` names them, in case they have to be skipped. */
export function usePostgres(what: string, settings?: Record<string, string>): PostgresForFile {
  const found = hasPostgres(what);
  let server: TestPostgres | undefined;
  if (found) {
    beforeAll(async () => {
      server = await startPostgres(settings);
    });
    afterAll(() => server?.stop());
  }
  return {
    found,
    get server() {
      if (!server) throw new Error('Postgres runs only while a test does.');
      return server;
    },
  };
}

/** Defines the same tests for each store. `freshDatabase` gives a new value for `openMemory`'s `database`. */
export function onBothStores(what: string, defineTests: (freshDatabase: () => string) => void): PostgresForFile {
  const postgres = usePostgres(`${what} on Postgres`);
  describe('on SQLite', () => defineTests(freshFile));
  describe.runIf(postgres.found)('on Postgres', () => defineTests(() => postgres.server.freshUrl()));
  return postgres;
}

/** Closed when the test ends. */
export function closeAfterTest<T extends { close(): Promise<void> }>(opened: T): T {
  onTestFinished(() => opened.close());
  return opened;
}

export function rejectionOf(promise: Promise<unknown>): Promise<MemoryError> {
  return promise.then(
    () => Promise.reject(new Error('The call was expected to fail.')),
    (error: unknown) => (MemoryError.isInstance(error) ? error : Promise.reject(error)),
  );
}
