import { readFileSync, writeFileSync } from 'node:fs';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openMemory } from '../../src/index.ts';
import { type PostgresStoreOptions, postgresStore } from '../../src/postgres.ts';
import { startRelay } from '../servers/relay.ts';
import { closeAfterTest, rejectionOf, usePostgres } from '../stores.ts';

// Left to itself, such a server would acknowledge commits that a crash then loses.
const postgres = usePostgres('faults of a Postgres server', { synchronous_commit: 'off', wal_writer_delay: '10s' });
const said = (id: string) => ({ id, role: 'user' as const, content: `The locker code is ${id}.` });
const DROP_CONNECTIONS = "select pg_terminate_backend(pid, 30000) from pg_stat_activity where usename = 'app'";

function scopeOn(options: PostgresStoreOptions) {
  return closeAfterTest(openMemory({ store: postgresStore(options) })).scope({ userId: 'ada' });
}

async function idsIn(scope: ReturnType<typeof scopeOn>) {
  expect(await scope.check()).toEqual({ problems: [] });
  return (await scope.list()).messages.map(({ id }) => id);
}

async function behindRelay(options: PostgresStoreOptions = {}) {
  const relay = await startRelay(postgres.server.freshUrl());
  onTestFinished(() => relay.stop());
  const ada = scopeOn({ url: relay.url, ...options });
  await ada.remember(said('first'));
  return { relay, ada };
}

describe.runIf(postgres.found)('the server', () => {
  test.each(['fast', 'crash'] as const)('after a %s shutdown gives errors, then all it had', async (how) => {
    const ada = scopeOn({ url: postgres.server.freshUrl() });
    const neverConnected = scopeOn({ url: postgres.server.freshUrl() });
    const acknowledged: string[] = [];
    const writing = (async () => {
      for (let n = 0; ; n++) acknowledged.push(...(await ada.remember(said(`m${n}`))).stored.map(({ id }) => id));
    })();
    const interrupted = rejectionOf(writing);
    await expect.poll(() => acknowledged.length, { timeout: 30_000 }).toBeGreaterThan(3);
    await postgres.server.shutDown(how);
    try {
      expect(await interrupted).toMatchObject({ code: 'STORE_UNAVAILABLE' });
      expect(await rejectionOf(ada.recall('locker'))).toMatchObject({ code: 'STORE_UNAVAILABLE' });
      expect(await rejectionOf(neverConnected.count())).toMatchObject({ code: 'STORE_UNAVAILABLE' });
    } finally {
      await postgres.server.startAgain();
    }
    expect(await ada.check()).toEqual({ problems: [] });
    for (const id of acknowledged) expect(await ada.get(id)).toBeDefined();
    expect(await neverConnected.count()).toBe(0);
  });

  test("dropping idle connections is not noticed, on our pool or the caller's", async () => {
    const pool = new pg.Pool({ connectionString: postgres.server.url });
    onTestFinished(() => pool.end());
    const scopes = [scopeOn({ url: postgres.server.freshUrl() }), scopeOn({ pool, schema: 'idle' })];
    for (const ada of scopes) await ada.remember(said('first'));
    await postgres.server.sql(DROP_CONNECTIONS);
    for (const ada of scopes) {
      await ada.remember(said('second'));
      expect(await idsIn(ada)).toEqual(['first', 'second']);
    }
  });

  test('dropping a connection between two statements makes the work run again', async () => {
    const store = closeAfterTest(postgresStore({ url: postgres.server.freshUrl() }));
    let runs = 0;
    const ids = await store.write({ userId: 'ada', agentId: '' }, async (writer) => {
      await writer.addForgotten([`run ${++runs}`]);
      if (runs === 1) await postgres.server.sql(DROP_CONNECTIONS);
      return writer.forgottenAfter('', 10);
    });
    expect(ids).toEqual(['run 2']);
  });

  test('a read-only database still recalls, and takes writes once it is writable', async () => {
    const ada = scopeOn({ url: postgres.server.freshUrl() });
    await ada.remember(said('first'));
    const alterRole = (change: string) => postgres.server.sql(`alter role app ${change}; ${DROP_CONNECTIONS}`);
    await alterRole('set default_transaction_read_only = on');
    try {
      expect(await rejectionOf(ada.remember(said('second')))).toMatchObject({ code: 'STORE_READ_ONLY' });
      expect((await ada.recall('locker code')).text).toContain('first');
      await rejectionOf(ada.remember(said('second')));
    } finally {
      // Sessions keep the old setting, as they would keep a server that a failover has demoted.
      await postgres.server.sql('alter role app reset all');
    }
    await ada.remember(said('second'));
    expect(await idsIn(ada)).toEqual(['first', 'second']);
  });

  test('a held lock times out, and holds up neither readers nor other scopes', async () => {
    const url = postgres.server.freshUrl();
    const holder = closeAfterTest(postgresStore({ url }));
    const patient = closeAfterTest(openMemory({ database: url }));
    const ada = patient.scope({ userId: 'ada' });
    await ada.remember(said('first'));
    await holder.write({ userId: 'ada', agentId: '' }, async () => {
      const error = await rejectionOf(scopeOn({ url, timeout: 500 }).remember(said('second')));
      expect(error.code).toBe('STORE_UNAVAILABLE');
      expect(await ada.count()).toBe(1);
      await patient.scope({ userId: 'bob' }).remember(said('other'));
    });
    await ada.remember(said('third'));
    expect(await idsIn(ada)).toEqual(['first', 'third']);
  });

  test('a damaged table is reported, and works again once its file is restored', async () => {
    const ada = scopeOn({ url: postgres.server.url, schema: 'damaged' });
    await ada.remember(said('first'));
    const [{ path = '' } = {}] = await postgres.server.sql<{ path: string }>(
      "select current_setting('data_directory') || '/' || pg_relation_filepath('damaged.messages') as path",
    );
    await postgres.server.shutDown('fast');
    const backup = readFileSync(path);
    writeFileSync(path, Buffer.alloc(backup.length, 0xff));
    await postgres.server.startAgain();
    expect(await rejectionOf(ada.get('first'))).toMatchObject({ code: 'STORE_CORRUPT' });
    writeFileSync(path, backup);
    expect(await idsIn(ada)).toEqual(['first']);
  });
});

describe.runIf(postgres.found)('the network', () => {
  test.each(['lose request', 'lose answer'] as const)(
    'may %s before the commit: the write is made once',
    async (mishap) => {
      const { relay, ada } = await behindRelay();
      relay.spoil('insert into messages', mishap);
      expect((await ada.remember(said('second'))).stored).toHaveLength(1);
      expect(await idsIn(ada)).toEqual(['first', 'second']);
    },
  );

  test.each(['lose request', 'fall silent'] as const)(
    "a call survives when every pooled connection would %s, on our pool or the caller's",
    async (mishap) => {
      const { relay, ada } = await behindRelay({ timeout: 2000 });
      const pool = new pg.Pool({ connectionString: relay.url });
      onTestFinished(() => pool.end());
      for (const scope of [ada, scopeOn({ pool, schema: `dead ${mishap}`, timeout: 2000 })]) {
        await Promise.all(Array.from({ length: 6 }, () => scope.count()));
        relay.killQuietly(mishap);
        expect((await scope.remember(said('second'))).stored).toHaveLength(1);
      }
    },
  );

  test('a connection that lay through a freeze is not tried', async () => {
    const { relay, ada } = await behindRelay({ timeout: 600_000 });
    relay.killQuietly('fall silent');
    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => void vi.useRealTimers());
    expect(await ada.count()).toBe(1);
  });

  test('failing twice is an error', async () => {
    const { relay, ada } = await behindRelay();
    relay.spoil('insert into messages', 'lose request', 2);
    expect(await rejectionOf(ada.remember(said('second')))).toMatchObject({ code: 'STORE_UNAVAILABLE' });
    expect(await idsIn(ada)).toEqual(['first']);
  });

  test.each([
    ['lose request', 1],
    ['lose answer', 2],
  ] as const)('may %s at the commit: the write is not repeated, and the error says so', async (mishap, count) => {
    const { relay, ada } = await behindRelay();
    relay.spoil('commit\0', mishap);
    const error = await rejectionOf(ada.remember({ role: 'user', content: 'I have no id.' }));
    expect(error).toMatchObject({ code: 'STORE_UNAVAILABLE', message: expect.stringMatching(/did not confirm/) });
    expect(await idsIn(ada)).toHaveLength(count);
  });

  test.each([
    ['while connecting', 'application_name'],
    ['in a statement', 'begin isolation'],
  ])('falling silent %s times out', async (_, text) => {
    const { relay, ada } = await behindRelay();
    // Twice, since a connection that has been in the pool is replaced once.
    relay.spoil(text, 'fall silent', 2);
    const error = await rejectionOf(scopeOn({ url: relay.url, timeout: 300 }).count());
    expect(error.code).toBe('STORE_UNAVAILABLE');
    relay.spoil(text, 'fall silent', 0);
    expect(await idsIn(ada)).toEqual(['first']);
  });
});
