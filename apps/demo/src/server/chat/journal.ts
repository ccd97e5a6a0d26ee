import { closeSync, openSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import type { GateVerdict, Recall, ReplyState, Said } from '../../common/types.ts';

/** What the page shows of a turn and the memory does not hold. */
export interface Entry extends Omit<Said, 'text'> {
  chatId: string;
  /**
   * Present only while the memory lacks the words: a dropped turn, a built-in or unfinished reply,
   * or any turn of a chat with an opened memory.
   */
  text?: string;
  dropped?: GateVerdict;
  state?: ReplyState;
  failure?: string;
  /** On a reply: the message it answers, what was recalled for it, and the messages whose words it may repeat. */
  answers?: string;
  recall?: Recall;
  drewOn?: string[];
  /** A model wrote it, so it may repeat none of what it drew on. */
  byModel?: boolean;
}

export function openJournal(file: string): Database {
  closeSync(openSync(file, 'a', 0o600));
  const database = new Sqlite(file);
  // With the default rollback journal, this leaves no trace of deleted words on disk.
  database.pragma('secure_delete = ON');
  database.exec(`
    CREATE TABLE IF NOT EXISTS entries (
      user_id TEXT NOT NULL, id TEXT NOT NULL, chat_id TEXT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (user_id, id)
    );
    CREATE TABLE IF NOT EXISTS gated_users (user_id TEXT PRIMARY KEY);
  `);
  return database;
}

/** One user's part of the demo's own database. */
export class Journal {
  readonly #database: Database;
  readonly #userId: string;

  constructor(database: Database, userId: string) {
    this.#database = database;
    this.#userId = userId;
  }

  /** In the order they were first written. */
  entries(chatId?: string): Entry[] {
    return this.#select('chat_id = coalesce(?, chat_id) ORDER BY rowid', chatId ?? null);
  }

  get(id: string): Entry | undefined {
    return this.#select('id = ?', id)[0];
  }

  put(entry: Entry): void {
    const sql = 'INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET entry = excluded.entry';
    this.#run(sql, entry.id, entry.chatId, JSON.stringify(entry));
  }

  delete(id: string): void {
    this.#run('DELETE FROM entries WHERE user_id = ? AND id = ?', id);
  }

  clear(chatId?: string): void {
    this.#run('DELETE FROM entries WHERE user_id = ? AND chat_id = coalesce(?, chat_id)', chatId ?? null);
  }

  isGateOn(): boolean {
    return this.#database.prepare('SELECT 1 FROM gated_users WHERE user_id = ?').get(this.#userId) !== undefined;
  }

  setGate(on: boolean): void {
    this.#run(on ? 'INSERT OR IGNORE INTO gated_users VALUES (?)' : 'DELETE FROM gated_users WHERE user_id = ?');
  }

  #select(condition: string, value: string | null): Entry[] {
    const query = this.#database.prepare(`SELECT entry FROM entries WHERE user_id = ? AND ${condition}`);
    return (query.pluck().all(this.#userId, value) as string[]).map((json) => JSON.parse(json) as Entry);
  }

  #run(sql: string, ...values: (string | null)[]): void {
    this.#database.prepare(sql).run(this.#userId, ...values);
  }
}
