import type Driver from 'better-sqlite3';
import { describeError, MemoryError } from '../../base/errors.ts';

export async function loadDriver(): Promise<typeof Driver> {
  try {
    const { default: Loaded } = await import('better-sqlite3');
    // Its native part loads with the first database, and that failure would pass for one of the file.
    new Loaded(':memory:').close();
    return Loaded;
  } catch (cause) {
    const [reason] = describeError(cause).split('\n');
    const message =
      `Cannot load better-sqlite3, the native module that SQLite needs: ${reason}. ` +
      'Install it on the machine that runs this, and mark it external in a bundle. ' +
      'Where native modules cannot run, as on Cloudflare Workers, use Postgres.';
    throw new MemoryError('STORE_UNAVAILABLE', message, { cause });
  }
}
