import { setTimeout as sleep } from 'node:timers/promises';

/** The longest that a process sleeps between two tries for the lock. */
export const LONGEST_PAUSE_MS = 16;
/** Long enough that every process that is waiting tries once. */
const REST_MS = LONGEST_PAUSE_MS + 4;
const LONGEST_RUN_MS = 300;

/** SQLite has no queue for its lock, so a process that writes without a break would keep all others out. */
export class LockSharing {
  #runStart = 0;
  #lastRelease = Number.NEGATIVE_INFINITY;

  async run<T>(write: () => Promise<T>): Promise<T> {
    const rested = performance.now() - this.#lastRelease;
    const mustRest = this.#lastRelease - this.#runStart > LONGEST_RUN_MS;
    if (rested < REST_MS && mustRest) await sleep(REST_MS - rested);
    if (rested >= REST_MS || mustRest) this.#runStart = performance.now();
    try {
      return await write();
    } finally {
      this.#lastRelease = performance.now();
    }
  }
}
