import { chmodSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { MemoryError } from '../../base/errors.ts';

export const OWNER_ONLY = 0o600;
const OWNER_MAY_WRITE = 0o200;

/** Creates the file if need be, and refuses what SQLite would write over. */
export function prepareFile(path: string): void {
  createPrivateFile(path);
  const file = statSync(path);
  if (!file.isFile())
    throw new MemoryError('STORE_FOREIGN', `${path} is not a regular file. Give memory a file's path.`);
  // SQLite takes a file of one byte for an empty database.
  if (file.size === 1)
    throw new MemoryError('STORE_FOREIGN', `${path} is not a database. Give memory a file of its own.`);
  if (file.mode & OWNER_MAY_WRITE) for (const suffix of ['-wal', '-shm']) makeWritable(path + suffix);
}

/** Changes when the file is deleted, or another is moved into its place. */
export function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Exclusive, because opening and closing an existing file would drop this process's SQLite locks on it.
    writeFileSync(path, '', { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** Reading a read-only database leaves read-only side files, which would go on refusing writes after it is mended. */
function makeWritable(path: string): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file && !(file.mode & OWNER_MAY_WRITE) && file.uid === process.geteuid?.()) {
    chmodSync(path, file.mode | OWNER_MAY_WRITE);
  }
}
