import type { Call } from './call.ts';
import { digest } from './digest.ts';

/** A call that fails is never seen to end, so the oldest make room. */
const MOST_CHATS = 10_000;

/**
 * The chats whose recorded turn this process is still answering. Erasing a user leaves no trace in the store, so only
 * this can tell the next tool step not to store the turn all over again.
 */
export class RunningChats {
  readonly #keys = new Set<string>();

  add(call: Call): void {
    this.#keys.add(keyOf(call));
    const [oldest] = this.#keys;
    if (oldest !== undefined && this.#keys.size > MOST_CHATS) this.#keys.delete(oldest);
  }

  has(call: Call): boolean {
    return this.#keys.has(keyOf(call));
  }

  delete(call: Call): void {
    this.#keys.delete(keyOf(call));
  }
}

function keyOf({ context, options }: Call): string {
  return digest(context.cacheKey, options.sessionId ?? '');
}
