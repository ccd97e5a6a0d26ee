import { MemoryError } from '../base/errors.ts';
import { startSlice } from '../base/pacer.ts';

/** The calls under way on one memory, so that closing lets them finish and admits no more. */
export class Calls {
  readonly #running = new Set<Promise<unknown>>();
  #closing = false;

  /** Whatever `call` throws becomes a rejection. */
  async run<T>(call: () => Promise<T>): Promise<T> {
    if (this.#closing) throw new MemoryError('CLOSED', 'This memory is closed. Call openMemory for a new one.');
    // Or whatever the call does before it first asks for a pause would not count.
    startSlice();
    const running = call();
    this.#running.add(running);
    try {
      return await running;
    } finally {
      this.#running.delete(running);
    }
  }

  async finish(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled(this.#running);
  }
}
