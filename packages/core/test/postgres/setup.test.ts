import { inspect } from 'node:util';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type PostgresStoreOptions, postgresStore } from '../../src/postgres.ts';
import { contentsOf, everythingIn, fillScope } from '../../src/store/conformance/contents.ts';
import { ADA } from '../../src/store/conformance/samples.ts';
import { closeAfterTest, rejectionOf, usePostgres } from '../stores.ts';

const postgres = usePostgres('setting up on Postgres');
const open = (options: PostgresStoreOptions) => closeAfterTest(postgresStore(options));
const inSchema = (schema: string) => open({ url: postgres.server.url, schema });
const fill = (store: ReturnType<typeof open>, key = ADA) => store.write(key, (writer) => fillScope(writer, 'mine'));
const stateIn = (store: ReturnType<typeof open>) => store.read(ADA, async ({ state }) => state);

function urlWith(parts: Partial<Pick<URL, 'username' | 'password' | 'pathname' | 'search'>>) {
  return Object.assign(new URL(postgres.server.url), parts).href;
}

function ownPool(config: pg.PoolConfig = {}) {
  const pool = new pg.Pool({ connectionString: postgres.server.url, ...config });
  onTestFinished(() => pool.end());
  return pool;
}

async function tablesIn(schema: string) {
  const sql = 'select tablename from pg_tables where schemaname = $1 order by 1';
  return (await postgres.server.sql<{ tablename: string }>(sql, [schema])).map((row) => row.tablename);
}

describe.runIf(postgres.found)('schemas', () => {
  test('any name is only a name, and two schemas share nothing', async () => {
    const awkward = `My "own"; drop schema public; --'\\`;
    await fill(inSchema(awkward));
    expect(await tablesIn(awkward)).toContain('messages');
    expect(await inSchema('plain').read(ADA, everythingIn)).toEqual([]);
    expect(await tablesIn('public')).toEqual([]);
  });

  test('a role that cannot create schemas works in one that it owns', async () => {
    await postgres.server.sql("create role tenant login password 'tenant-secret'");
    const store = open({ url: urlWith({ username: 'tenant', password: 'tenant-secret' }), schema: 'given' });
    expect((await rejectionOf(fill(store))).message).toMatch(/a schema that it owns/);
    await postgres.server.sql('create schema given authorization tenant');
    await fill(store);
    expect(await stateIn(store)).toBe('mine');
  });

  test('once the tables exist, the right to change rows is enough', async () => {
    await stateIn(inSchema('granted'));
    await postgres.server.sql(`create role worker login password 'worker-secret';
      grant usage on schema granted to worker;
      grant select, insert, update, delete on all tables in schema granted to worker`);
    const store = open({ url: urlWith({ username: 'worker', password: 'worker-secret' }), schema: 'granted' });
    await fill(store);
    expect(await stateIn(store)).toBe('mine');
  });

  test("another program's schema is refused untouched", async () => {
    await postgres.server.sql('create schema shop authorization app; create table shop.messages as select 1 as id');
    expect(await rejectionOf(fill(inSchema('shop')))).toMatchObject({ code: 'STORE_FOREIGN' });
    expect(await tablesIn('shop')).toEqual(['messages']);
    expect(await postgres.server.sql('select * from shop.messages')).toEqual([{ id: 1 }]);
  });

  test("Prisma's schema=public leaves the application's tables alone", async () => {
    await postgres.server.sql('create database prisma owner app');
    const url = urlWith({ pathname: '/prisma', search: '?schema=public' });
    const application = ownPool({ connectionString: url });
    await application.query('create table messages as select 1 as id');
    await fill(open({ url }));
    expect(await stateIn(open({ url, schema: 'verbatim' }))).toBe('mine');
    const { rows } = await application.query("select tablename from pg_tables where schemaname = 'public'");
    expect(rows).toEqual([{ tablename: 'messages' }]);
  });

  test('a memory that already lives in public is still found by schema=public', async () => {
    await postgres.server.sql('create database settled owner app');
    const url = urlWith({ pathname: '/settled', search: '?schema=public' });
    await fill(open({ url, schema: 'public' }));
    expect(await stateIn(open({ url }))).toBe('mine');
  });

  test.each(['messages', 'verbatim_format'])(
    'row-level security on %s is named, and a policy mends it',
    async (table) => {
      const schema = `secured_${table}`;
      await fill(inSchema(schema));
      await postgres.server.sql(`alter table ${schema}.${table} enable row level security, force row level security`);
      const store = inSchema(schema);
      expect((await rejectionOf(stateIn(store))).message).toMatch(/Row-level security/);
      await postgres.server.sql(`create policy everything on ${schema}.${table} to app using (true)`);
      expect(await stateIn(store)).toBe('mine');
    },
  );

  test('row-level security is named when it is turned on under a running store', async () => {
    const store = inSchema('running');
    await stateIn(store);
    const secure = (table: string) =>
      postgres.server.sql(`alter table running.${table} enable row level security, force row level security`);
    await secure('messages');
    expect((await rejectionOf(fill(store))).message).toMatch(/Row-level security/);
    await secure('verbatim_format');
    expect((await rejectionOf(stateIn(store))).message).toMatch(/Row-level security/);
  });

  test('a newer format is refused untouched, even by a store that was already running', async () => {
    const running = inSchema('newer');
    await stateIn(running);
    await postgres.server.sql('update newer.verbatim_format set version = 99');
    for (const store of [running, inSchema('newer')]) {
      expect(await rejectionOf(fill(store))).toMatchObject({ code: 'STORE_TOO_NEW' });
      expect(await rejectionOf(stateIn(store))).toMatchObject({ code: 'STORE_TOO_NEW' });
    }
    const sql = 'select version, (select count(*)::int from newer.scopes) as scopes from newer.verbatim_format';
    expect(await postgres.server.sql(sql)).toEqual([{ version: 99, scopes: 0 }]);
  });

  test('a dropped schema is reported once, then made again', async () => {
    const store = inSchema('dropped');
    await fill(store);
    await postgres.server.sql('drop schema dropped cascade');
    expect(await rejectionOf(stateIn(store))).toMatchObject({ code: 'STORE_UNAVAILABLE' });
    expect(await stateIn(store)).toBeUndefined();
  });

  test('a database that cannot hold all of Unicode is refused', async () => {
    await postgres.server.sql("create database latin owner app encoding 'LATIN1' template template0");
    const error = await rejectionOf(stateIn(open({ url: urlWith({ pathname: '/latin' }) })));
    expect(error.message).toMatch(/LATIN1.*UTF8/);
  });

  test('clear leaves no row in any table', async () => {
    const store = inSchema('cleared');
    await fill(store);
    await store.write(ADA, (writer) => writer.clear());
    await store.read({ userId: 'stranger', agentId: '' }, everythingIn);
    for (const table of await tablesIn('cleared')) {
      const rows = await postgres.server.sql(`select from cleared.${table}`);
      expect(rows, table).toHaveLength(table === 'verbatim_format' ? 1 : 0);
    }
  });

  test('every table can be partitioned by scope', async () => {
    const store = inSchema('split');
    await stateIn(store);
    for (const table of (await tablesIn('split')).filter((name) => name !== 'verbatim_format')) {
      const parts = [0, 1].map(
        (part) => `create table ${table}_${part} partition of ${table} for values with (modulus 2, remainder ${part})`,
      );
      await postgres.server.sql(`set role app; set search_path = split;
        alter table ${table} rename to old;
        create table ${table} (like old including all) partition by hash (scope);
        ${parts.join(';')}; drop table old`);
    }
    const whole = inSchema('whole');
    for (const each of [store, whole]) {
      await fill(each);
      await each.write(ADA, (writer) => writer.deleteMessages([2]));
    }
    expect(await inSchema('split').read(ADA, contentsOf)).toEqual(await whole.read(ADA, contentsOf));
  });
});

describe.runIf(postgres.found)("the caller's pool", () => {
  test('is left open, with its session and its listeners as they were', async () => {
    const pool = ownPool({ max: 1 });
    const session = async () => [
      // The setup runs PL/pgSQL, which lists its defaults once it is loaded.
      (await pool.query("select name, setting from pg_settings where name not like 'plpgsql.%'")).rows,
      (await pool.query('select name from pg_prepared_statements')).rows,
      (await pool.query("select objid from pg_locks where locktype = 'advisory'")).rows,
      pool.eventNames(),
    ];
    const before = await session();
    const store = postgresStore({ pool, schema: 'borrowed' });
    await fill(store);
    await store.read(ADA, contentsOf);
    await store.close();
    expect(await session()).toEqual(before);
    expect((await pool.query('select 5::bigint as n')).rows).toEqual([{ n: '5' }]);
  });

  test('may have parsers and settings of its own', async () => {
    const pool = ownPool({
      types: { getTypeParser: () => () => 'parsed by the application' } as pg.CustomTypesConfig,
      options:
        '-c bytea_output=escape -c standard_conforming_strings=off -c default_transaction_isolation=serializable',
    });
    const [theirs, ours] = [open({ pool, schema: 'parsers' }), inSchema('parsers')];
    await fill(theirs);
    expect(await theirs.read(ADA, contentsOf)).toEqual(await ours.read(ADA, contentsOf));
  });

  test('gives an error when it is exhausted, and loses no connection by it', async () => {
    const pool = ownPool({ max: 1 });
    const held = await pool.connect();
    const error = await rejectionOf(stateIn(open({ pool, schema: 'exhausted', timeout: 50 })));
    expect(error.code).toBe('STORE_UNAVAILABLE');
    expect(error.message).toMatch(/all 1 connections of the pool/);
    held.release();
    expect(await stateIn(open({ pool, schema: 'exhausted' }))).toBeUndefined();
  });
});

describe.runIf(postgres.found)('passwords', () => {
  test.each([
    ['a wrong password', () => urlWith({ password: 'hunter2%21' })],
    ['a password that is also the user name', () => urlWith({ username: 'hunter2', password: 'hunter2' })],
    ['a password in the query', () => urlWith({ password: '', search: '?password=hunter2' })],
    ['a port that is no number', () => urlWith({ password: 'hunter2' }).replace(/:\d+\//, ':port/')],
    ['a server without TLS', () => urlWith({ password: 'hunter2', search: '?sslmode=verify-full' })],
  ])('%s appears nowhere in the error', async (_, url) => {
    const error = await rejectionOf(stateIn(open({ url: url() })));
    expect(error.code).toBe('STORE_UNAVAILABLE');
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain('hunter2');
  });
});
