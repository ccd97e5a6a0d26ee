import { describeError, MemoryError, type MemoryErrorCode } from '../../base/errors.ts';

const DIAGNOSES: readonly [RegExp, MemoryErrorCode, string][] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, 'STORE_FULL', 'Free some disk space and try again.'],
  [/^(SQLITE_READONLY|EROFS|EACCES|EPERM)/, 'STORE_READ_ONLY', 'Make the file and its folder writable.'],
  [/^SQLITE_CORRUPT/, 'STORE_CORRUPT', 'Restore the file from a backup.'],
  [/^SQLITE_NOTADB/, 'STORE_FOREIGN', 'Check the path, or restore the file from a backup if it was damaged.'],
  [/^SQLITE_BUSY/, 'STORE_UNAVAILABLE', 'Another program is holding it; try again when that has finished.'],
];

function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | null)?.code);
}

export function isDriverError(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_');
}

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|PROTOCOL)/.test(codeOf(error));
}

export function isReadOnly(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_READONLY');
}

export function toMemoryError(cause: unknown, path: string): MemoryError {
  if (MemoryError.isInstance(cause)) return cause;
  const [, code = 'STORE_UNAVAILABLE', remedy = 'Check the path, its permissions and the disk.'] =
    DIAGNOSES.find(([pattern]) => pattern.test(codeOf(cause))) ?? [];
  return new MemoryError(code, `Cannot use ${path}: ${describeError(cause)}. ${remedy}`, { cause });
}
