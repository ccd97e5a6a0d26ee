import { createHash } from 'node:crypto';

/** Stands for text in records that must outlive it. Each part's length goes in, so parts cannot run together. */
export function digest(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('base64url').slice(0, 16);
}
