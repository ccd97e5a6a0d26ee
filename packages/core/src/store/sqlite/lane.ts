import pLimit from 'p-limit';
import { storeClosed } from '../refusals.ts';
import { Connection, IN_MEMORY } from './connection.ts';
import { isBusy, isDriverError, toMemoryError } from './errors.ts';

/** One connection, opened when first needed, and the tasks that take turns on it. */
export class Lane {
  /** When it last had nothing to do; infinite while it has nothing. */
  busySince: number = Number.POSITIVE_INFINITY;
  readonly #path: string;
  readonly #turns = pLimit(1);
  #connection: Connection | undefined;
  #tasks = 0;
  #closed = false;

  constructor(path: string) {
    this.#path = path;
  }

  get connection(): Connection | undefined {
    return this.#connection;
  }

  async run<T>(task: (connection: Connection) => Promise<T>): Promise<T> {
    if (this.#tasks++ === 0) this.busySince = performance.now();
    try {
      return await this.#turns(() => this.#attempt(task));
    } finally {
      if (--this.#tasks === 0) this.busySince = Number.POSITIVE_INFINITY;
    }
  }

  /** Waits for the tasks given so far. */
  idle(): Promise<void> {
    return this.#turns(async () => {});
  }

  close(): Promise<void> {
    return this.#turns(async () => {
      this.#closed = true;
      this.#disconnect();
    });
  }

  async #attempt<T>(task: (connection: Connection) => Promise<T>): Promise<T> {
    if (this.#closed) throw storeClosed();
    if (this.#connection?.isDetached) this.#disconnect();
    this.#connection ??= await Connection.open(this.#path).catch((error: unknown) => {
      throw isBusy(error) ? error : toMemoryError(error, this.#path);
    });
    try {
      return await task(this.#connection);
    } catch (error) {
      // A connection remembers that its file was read-only or damaged; a new one sees it once it is mended.
      if (isDriverError(error) && !isBusy(error) && this.#path !== IN_MEMORY) this.#disconnect();
      throw error;
    }
  }

  #disconnect(): void {
    this.#connection?.db.close();
    this.#connection = undefined;
  }
}
