import { hash } from 'node:crypto';

/** The first `length` hex digits of a hash of these parts. Stored ids and labels depend on it, so it must not change. */
export function digest(length: number, ...parts: string[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, length);
}
