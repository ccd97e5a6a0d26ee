import { describeError, MemoryError } from '../../base/errors.ts';
import { checkInteger, checkLabel, checkOptions, invalid, isRecord, optional } from '../../base/fields.ts';
import { readTlsSettings, type TlsSettings } from './tls.ts';

/** The part of a `pg.Pool` that the store uses, spelled out so that callers need no `@types/pg`. */
export interface PostgresPool {
  /** How many connections it holds. A pool has this, and a single client does not. */
  readonly totalCount: number;
  /** Takes a connection from the pool. */
  connect(): Promise<unknown>;
  /** Adds a listener. */
  on(event: 'error' | 'connect', listener: (value: unknown) => void): unknown;
  /** Removes a listener. */
  off(event: 'error' | 'connect', listener: (value: unknown) => void): unknown;
}

export interface PostgresStoreOptions {
  /** A `postgres://` URL. This or `pool` is required. */
  url?: string | undefined;
  /** Your own `pg.Pool`. Closing the store leaves it open. */
  pool?: PostgresPool;
  /** Holds memory's tables and no others. Default: the URL's `schema` parameter, or else `verbatim`. */
  schema?: string;
  /** The size of the pool made from `url`. Default 10. */
  maxConnections?: number;
  /** Milliseconds that one statement, or the wait for a connection or a lock, may take. Default 30,000. */
  timeout?: number;
}

export interface Address extends TlsSettings {
  maxConnections: number;
  connectTimeout: number;
  /** The password as typed and as decoded. */
  secrets: string[];
}

export interface PostgresSettings {
  source: Address | { pool: PostgresPool };
  schema: string;
  /** The URL says `schema=public`, as Prisma's do, and so names the application's schema rather than ours. */
  avoidsPublic?: boolean;
  timeout: number;
}

export const DEFAULT_SCHEMA = 'verbatim';
const DEFAULT_CONNECTIONS = 10;
const DEFAULT_TIMEOUT_MS = 30_000;
/** Enough for a serverless database to wake. */
const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
const LONGEST_TIMEOUT_MS = 86_400_000;
/** Postgres cuts longer names short, so two of them could name one schema. */
const MAX_SCHEMA_BYTES = 63;
/** Not `new URL`, which refuses the empty host of a socket URL and puts the password in its error. */
const URL_PARTS = /^postgres(?:ql)?:\/\/(?:[^:/?#]*(?::([^/?#]*))?@)?[^/?#@]*(?:\/[^?#@]*)?(?:\?([^#]*))?$/i;
const HAS_PATH = /^\w+:\/\/[^/?]*\//;

export function checkPostgresOptions(value: unknown): PostgresSettings {
  const options = checkOptions(value, 'options', ['url', 'pool', 'schema', 'maxConnections', 'timeout']);
  if ((options.url === undefined) === (options.pool === undefined)) {
    throw invalid('options', 'must have either url or pool, and not both');
  }
  const schema = optional(options.schema, 'options.schema', checkSchema);
  const maxConnections = optional(options.maxConnections, 'options.maxConnections', checkInteger);
  const timeout = checkInteger(options.timeout ?? DEFAULT_TIMEOUT_MS, 'options.timeout', LONGEST_TIMEOUT_MS);

  if (options.pool !== undefined) {
    if (maxConnections !== undefined) throw invalid('options.maxConnections', 'goes with url; size your own pool');
    return { source: { pool: checkPool(options.pool) }, schema: schema ?? DEFAULT_SCHEMA, timeout };
  }
  const { url, parameters, secrets } = checkUrl(options.url);
  const connectTimeout = Math.min(Number(parameters.get('connect_timeout')) * 1000, timeout);
  return {
    source: {
      ...readTlsSettings(url, parameters),
      secrets,
      maxConnections: maxConnections ?? DEFAULT_CONNECTIONS,
      connectTimeout: connectTimeout > 0 ? connectTimeout : Math.min(DEFAULT_CONNECT_TIMEOUT_MS, timeout),
    },
    schema: schema ?? schemaInUrl(parameters),
    avoidsPublic: schema === undefined && parameters.get('schema') === 'public',
    timeout,
  };
}

function checkUrl(value: unknown): { url: string; parameters: URLSearchParams; secrets: string[] } {
  const parts = typeof value === 'string' ? URL_PARTS.exec(value.trim()) : null;
  const [url, password = '', query = ''] = parts ?? [];
  const parameters = new URLSearchParams(query);
  // An unescaped password would be read as a host or a database, whose names do appear in errors.
  if (url === undefined || (query.includes('@') && !HAS_PATH.test(url))) {
    throw invalidUrl(
      'The Postgres URL must look like postgres://user:password@host:5432/database, ' +
        'with any / ? # in the password percent-encoded.',
    );
  }
  const inQuery = ['password', 'sslpassword'].flatMap((key) => parameters.getAll(key));
  const secrets = [password, percentDecoded(password), ...inQuery];
  return { url, parameters, secrets: secrets.filter((secret) => secret !== '') };
}

/** The message does not name the option, since the URL may have been given as `database`. */
function invalidUrl(message: string): MemoryError {
  return new MemoryError('INVALID_INPUT', message, { field: 'options.url' });
}

function schemaInUrl(parameters: URLSearchParams): string {
  try {
    return checkSchema(parameters.get('schema') ?? DEFAULT_SCHEMA, "The URL's schema");
  } catch (error) {
    throw invalidUrl(describeError(error));
  }
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function checkSchema(value: unknown, name: string): string {
  const schema = checkLabel(value, name);
  if (Buffer.byteLength(schema) > MAX_SCHEMA_BYTES) throw invalid(name, `must be at most ${MAX_SCHEMA_BYTES} bytes`);
  if (schema.startsWith('pg_') || schema === '$user') throw invalid(name, 'is reserved by Postgres; choose another');
  return schema;
}

function checkPool(value: unknown): PostgresPool {
  const isPool = isRecord(value) && 'totalCount' in value && typeof value.connect === 'function';
  if (isPool && typeof value.on === 'function') return value as unknown as PostgresPool;
  throw invalid('options.pool', 'must be a pg.Pool; a single client cannot keep transactions apart');
}
