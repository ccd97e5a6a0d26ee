import { inspect } from 'node:util';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { checkPostgresOptions } from './options.ts';

const url = 'postgres://app:hunter2@db.invalid/shop';

function failureOf(options: unknown) {
  try {
    checkPostgresOptions(options);
  } catch (error) {
    return error as Error;
  }
  throw new Error('The options were accepted.');
}

describe('checkPostgresOptions', () => {
  test('the schema comes from the option, then the URL, then the default', () => {
    expect(checkPostgresOptions({ url: `${url}?schema=a`, schema: 'b' }).schema).toBe('b');
    expect(checkPostgresOptions({ url: `${url}?sslmode=require&schema=my%20own` }).schema).toBe('my own');
    expect(checkPostgresOptions({ url }).schema).toBe('verbatim');
  });

  test.each([
    ['postgresql://db.invalid', []],
    ['postgres:///shop?host=/run/sockets', []],
    ['postgres://app:s3cret@/shop?host=/run/sockets', ['s3cret']],
    ['postgres://app:p%40ss@[::1]:5433/shop', ['p%40ss', 'p@ss']],
    ['postgres://me@corp:p@ss:50%@db.invalid/shop', ['p@ss:50%']],
    ['postgres://db.invalid/shop?user=me@corp&password=s3cret', ['s3cret']],
  ])('%s is accepted, and its password known', (given, secrets) => {
    const { source } = checkPostgresOptions({ url: given });
    expect(new Set('secrets' in source ? source.secrets : undefined)).toEqual(new Set(secrets));
  });

  test.each([
    'mysql://app:hunter2@db.invalid/shop',
    'postgres://app:12/hunter2@db.invalid/shop',
    'postgres://app:12#hunter2@db.invalid/shop',
    'postgres://app:12?hunter2@db.invalid/shop',
    'postgres://app:12?a=hunter2@db.invalid/shop',
    'host=db.invalid password=hunter2',
  ])('%s is refused without being repeated', (given) => {
    const error = failureOf({ url: given });
    expect(error).toMatchObject({ code: 'INVALID_INPUT' });
    expect(inspect(error)).not.toContain('hunter2');
  });

  test.each([
    [undefined, /either url or pool/],
    [{}, /either url or pool/],
    [{ url, pool: new pg.Pool() }, /not both/],
    [{ pool: new pg.Client() }, /must be a pg.Pool/],
    [{ pool: new pg.Pool(), maxConnections: 2 }, /goes with url/],
    [{ url, shema: 'x' }, /shema is not known/],
    [{ url, schema: '' }, /schema must be a string/],
    [{ url, schema: 'é'.repeat(32) }, /at most 63 bytes/],
    [{ url, schema: 'pg_temp' }, /reserved/],
    [{ url, timeout: 0 }, /timeout must be a whole number/],
    [{ url, maxConnections: 1.5 }, /maxConnections must be a whole number/],
  ])('bad options name the field (%#)', (options, message) => {
    expect(failureOf(options).message).toMatch(message);
  });

  test('connect_timeout is in seconds, and never more than timeout', () => {
    expect(checkPostgresOptions({ url: `${url}?connect_timeout=3` }).source).toMatchObject({ connectTimeout: 3000 });
    expect(checkPostgresOptions({ url, timeout: 500 }).source).toMatchObject({ connectTimeout: 500 });
  });
});
