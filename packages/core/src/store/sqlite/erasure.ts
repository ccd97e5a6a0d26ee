import type { Connection } from './connection.ts';

// `secure_delete` zeroes a deleted row, but not the copies that SQLite left behind when it moved
// the row between pages, nor those in the log. Only rewriting the file reaches them all. That is
// slow, so it waits for a `close`, and until then the file itself says that it is owed.

/** How long the log waits for another process's read to end before it is left for later. */
const READER_PATIENCE_MS = 2000;

/** Call it in the transaction that deletes the text. */
export function recordErasureOwed(connection: Connection): void {
  connection.run('replace into erasure_owed values (1, hex(randomblob(8)))');
}

/** A value that changes with each new debt, or `undefined` if nothing is owed. */
export function erasureOwed(connection: Connection): string | undefined {
  return connection.column<string>('select debt from erasure_owed')[0];
}

export function rewriteFile({ db }: Connection): void {
  db.exec('vacuum');
}

/** Empties the log, and then strikes off this debt. One that another process has added since stays. */
export function settleErasure(connection: Connection, debt: string): void {
  connection.db.pragma(`busy_timeout = ${READER_PATIENCE_MS}`);
  const wasBlocked = connection.db.pragma('wal_checkpoint(truncate)', { simple: true });
  if (!wasBlocked) connection.run('delete from erasure_owed where debt = ?', debt);
}
