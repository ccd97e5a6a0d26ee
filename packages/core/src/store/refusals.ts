import { MemoryError } from '../base/errors.ts';

export function formatTooNew(place: string, found: number, newestKnown: number): MemoryError {
  return new MemoryError(
    'STORE_TOO_NEW',
    `${place} has format ${found}, and this release reads up to ${newestKnown}. Upgrade @verbatim-memory/core.`,
  );
}

export function storeClosed(): MemoryError {
  return new MemoryError('CLOSED', 'This store is closed. Open a new one.');
}
