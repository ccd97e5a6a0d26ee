import type { CustomTypesConfig, PoolClient, QueryArrayResult } from 'pg';
import type { MemoryError } from '../../base/errors.ts';
import { LONGEST_TIMER_MS } from '../../base/limits.ts';
import { endsConnection, toMemoryError, unknownCommit } from './errors.ts';

const BYTEA = 17;
const INTEGERS = [20, 21, 23];
/** Lets the server's own timeout, which says more and keeps the connection, come first. */
const GRACE_MS = 1000;

const asText = (text: string): string => text;
const asBytes = (text: string): Uint8Array => Buffer.from(text.slice('\\x'.length), 'hex');

/** Given with each query, so that the application's own parsers are neither used nor changed. */
const TYPES = {
  getTypeParser: (oid: number) => (oid === BYTEA ? asBytes : INTEGERS.includes(oid) ? Number : asText),
} as CustomTypesConfig;

interface Checkout {
  timeout: number;
  secrets: readonly string[];
  /** It has lain in the pool, where it may have died unnoticed. */
  isReused: boolean;
  onRelease(): void;
}

/** One client, from checkout to release. Its first failure is final: every later statement rejects with it. */
export class Connection {
  readonly #client: PoolClient;
  readonly #timeout: number;
  readonly #checkout: Checkout;
  #hasAnswered = false;
  #failure: MemoryError | undefined;
  #link: 'up' | 'lost' | 'silent' = 'up';
  #transaction: 'none' | 'read' | 'write' | 'committing' = 'none';

  constructor(client: PoolClient, checkout: Checkout) {
    this.#client = client;
    this.#timeout = checkout.timeout;
    this.#checkout = checkout;
    client.on('error', this.#fail);
  }

  /** The connection broke or was dead from the start, and nothing can have been committed. */
  get mayRetry(): boolean {
    if (this.#link === 'silent') return this.#checkout.isReused && !this.#hasAnswered;
    return this.#link === 'lost' && this.#transaction !== 'committing';
  }

  /** Without parameters `sql` may hold several statements, and the last one's rows are returned. */
  async rows<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Promise<Row[]> {
    if (this.#failure) throw this.#failure;
    return this.#send(sql, parameters) as Promise<Row[]>;
  }

  async column<Value>(sql: string, ...parameters: unknown[]): Promise<Value[]> {
    return (await this.rows<[Value]>(sql, ...parameters)).map(([value]) => value);
  }

  /** For a migration, which takes as long as the tables are large, and would start over after each timeout. */
  async runToEnd(statements: string): Promise<void> {
    await this.rows('set local statement_timeout = 0; set local enable_seqscan = on');
    await this.#send(statements, [], LONGEST_TIMER_MS - GRACE_MS);
  }

  /** Opens a transaction and runs `statements` in the same round trip. */
  begin<Row extends unknown[]>(access: 'read' | 'write', schema: string, statements: string): Promise<Row[]> {
    this.#transaction = access;
    return this.rows(`${BEGIN[access]}; ${localSettings(schema, this.#timeout)}; ${statements}`);
  }

  async commit(): Promise<void> {
    if (this.#failure) throw this.#failure;
    this.#transaction = 'committing';
    try {
      await this.#send('commit', []);
    } catch (error) {
      throw this.#link === 'up' ? error : unknownCommit(error as MemoryError);
    }
    this.#transaction = 'none';
  }

  /** Ends what is still open, keeping no write, and never rejects. */
  async release(): Promise<void> {
    // Monitoring takes rollbacks for failures, so a read ends with a commit.
    const ending = this.#transaction === 'read' ? 'commit' : 'rollback';
    // After a failover the address may lead to a new primary, which only a new connection will find.
    let reusable = this.#link === 'up' && this.#failure?.code !== 'STORE_READ_ONLY';
    if (reusable && this.#transaction !== 'none') reusable = await this.#send(ending, []).then(Boolean, () => false);
    this.#checkout.onRelease();
    this.#client.release(!reusable);
    if (reusable) this.#client.off('error', this.#fail);
  }

  #send(text: string, values: unknown[], timeout = this.#timeout): Promise<unknown[][]> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#link = 'silent';
        reject(this.#fail(new Error(`no answer within ${timeout} ms`)));
      }, timeout + GRACE_MS);
      this.#client.query({ text, values, rowMode: 'array', types: TYPES }).then(
        (results: QueryArrayResult | QueryArrayResult[]) => {
          clearTimeout(timer);
          this.#hasAnswered = true;
          resolve([results].flat().at(-1)?.rows ?? []);
        },
        (error: unknown) => {
          clearTimeout(timer);
          reject(this.#fail(error));
        },
      );
    });
  }

  readonly #fail = (error: unknown): MemoryError => {
    if (this.#link === 'up' && endsConnection(error)) this.#link = 'lost';
    this.#failure ??= toMemoryError(error, this.#checkout.secrets);
    return this.#failure;
  };
}

const BEGIN = {
  read: 'begin isolation level repeatable read, read only',
  // Read committed, so that a writer that waited for the scope's lock sees what the one before it wrote.
  write: `begin isolation level read committed;
    select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`,
};

/** A client that freezes mid-transaction holds its scope's lock no longer than this, or than `timeout` if more. */
const LONGEST_STALL_MS = 60_000;

/**
 * Local settings end with the transaction, so a pooler can hand the session to anyone. Every query here is a plain
 * index scan, and the last four keep the planner from thinking otherwise when scopes differ widely in size.
 */
function localSettings(schema: string, timeout: number): string {
  return [
    `search_path = ${quoted(schema)}, pg_temp`,
    `statement_timeout = ${timeout}`,
    `idle_in_transaction_session_timeout = ${Math.max(timeout, LONGEST_STALL_MS)}`,
    'bytea_output = hex',
    'enable_seqscan = off',
    'enable_bitmapscan = off',
    'enable_indexonlyscan = off',
    'jit = off',
  ]
    .map((setting) => `set local ${setting}`)
    .join('; ');
}

export function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

/** For statements that share a round trip and so cannot take parameters. Hex digits need no escaping. */
export function textLiteral(text: string): string {
  return `convert_from(decode('${Buffer.from(text).toString('hex')}', 'hex'), 'UTF8')`;
}
