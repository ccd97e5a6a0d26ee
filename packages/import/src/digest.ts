import { createHash, hash } from 'node:crypto';

/** The first `length` hex digits of a hash of these parts. Stored ids and labels depend on it, so it must not change. */
export function digest(length: number, ...parts: string[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, length);
}

/** `digest` for many lists that begin alike, at the cost of their ends alone. The first of `rest` goes on the last of `start`. */
export function digestAfter(length: number, ...start: string[]): (...rest: string[]) => string {
  const begun = createHash('sha256').update(JSON.stringify(start).slice(0, -'"]'.length));
  return (...rest) => begun.copy().update(JSON.stringify(rest).slice('["'.length)).digest('hex').slice(0, length);
}
