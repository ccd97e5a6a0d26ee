import { digest } from '../digest.ts';

const EXACT_KEYS = 100_000;
const SHARED_COUNTERS = 2 ** 22;

/**
 * Makes ids for records that have none: a hash of the words, and of how often the file has held them so far. Unlike
 * a line number, that survives lines being added or mended elsewhere in the file, and "yes" said twice gets two ids.
 */
export function createIdMaker(): (...parts: string[]) => string {
  const numbered = createNumberer();
  return (...parts) => numbered(digest(20, ...parts));
}

/** The same, for a caller that has the hash. */
export function createNumberer(): (key: string) => string {
  const exact = new Map<string, number>();
  let shared: Uint32Array | undefined;

  function countOf(key: string): number {
    if (exact.size < EXACT_KEYS || exact.has(key)) {
      const count = (exact.get(key) ?? 0) + 1;
      exact.set(key, count);
      return count;
    }
    // To bound memory, later keys share counters. Their ids are still distinct, and stable while the file only grows.
    shared ??= new Uint32Array(SHARED_COUNTERS);
    const slot = Number.parseInt(key.slice(0, 8), 16) % SHARED_COUNTERS;
    const count = (shared[slot] ?? 0) + 1;
    shared[slot] = count;
    return count;
  }

  return (key) => {
    const count = countOf(key);
    return count === 1 ? key : `${key}-${count}`;
  };
}
