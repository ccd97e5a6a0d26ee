import pLimit, { type LimitFunction } from 'p-limit';
import { MemoryError } from '../base/errors.ts';
import { IS_ON_WORKERS } from '../base/platform.ts';

interface Line {
  queue: LimitFunction;
  waiting: number;
  /** Why the latest write failed, if it found the database unavailable. */
  outage: MemoryError | undefined;
}

/** Runs the writes of each key in the order given. In an outage they do not each wait out a timeout of their own. */
export class WriteQueues {
  readonly #patience: number;
  readonly #lines = new Map<string, Line>();

  constructor(patience: number) {
    this.#patience = patience;
  }

  async run<T>(key: string, write: () => Promise<T>): Promise<T> {
    if (IS_ON_WORKERS) return write();
    const line = this.#lines.get(key) ?? { queue: pLimit(1), waiting: 0, outage: undefined };
    const deadline = performance.now() + this.#patience;
    this.#lines.set(key, line);
    line.waiting++;
    try {
      return await line.queue(() => takeTurn(line, deadline, write));
    } finally {
      if (--line.waiting === 0) this.#lines.delete(key);
    }
  }

  /** Resolves once the writes given so far have ended. */
  async idle(key: string): Promise<void> {
    await this.#lines.get(key)?.queue(async () => {});
  }
}

async function takeTurn<T>(line: Line, deadline: number, write: () => Promise<T>): Promise<T> {
  if (line.outage && performance.now() >= deadline) {
    const message = 'The database was unavailable to the write before this one, so this one was not sent. Try again.';
    throw new MemoryError('STORE_UNAVAILABLE', message, { cause: line.outage });
  }
  line.outage = undefined;
  try {
    return await write();
  } catch (error) {
    if (MemoryError.isInstance(error) && error.code === 'STORE_UNAVAILABLE') line.outage = error;
    throw error;
  }
}
