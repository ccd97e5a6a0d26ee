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
    CREATE TABLE IF NOT EXISTS extracting_users (user_id TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS edits (user_id TEXT PRIMARY KEY, count INTEGER NOT NULL);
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

  clear(): void {
    this.#run('DELETE FROM entries WHERE user_id = ?');
  }

  isGateOn(): boolean {
    return this.#value('SELECT 1 FROM gated_users WHERE user_id = ?') !== undefined;
  }

  setGate(on: boolean): void {
    this.#run(on ? 'INSERT OR IGNORE INTO gated_users VALUES (?)' : 'DELETE FROM gated_users WHERE user_id = ?');
  }

  isExtractorOn(): boolean {
    return this.#value('SELECT 1 FROM extracting_users WHERE user_id = ?') !== undefined;
  }

  setExtractor(on: boolean): void {
    this.#run(
      on ? 'INSERT OR IGNORE INTO extracting_users VALUES (?)' : 'DELETE FROM extracting_users WHERE user_id = ?',
    );
  }

  /** How often something was pinned, corrected or forgotten. By this, every tab knows to read its chat again. */
  edits(): number {
    return this.#value('SELECT count FROM edits WHERE user_id = ?') ?? 0;
  }

  countEdit(): void {
    this.#run('INSERT INTO edits VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1');
  }

  #value(sql: string): number | undefined {
    return this.#database.prepare(sql).pluck().get(this.#userId) as number | undefined;
  }

  #select(condition: string, value: string | null): Entry[] {
    const query = this.#database.prepare(`SELECT entry FROM entries WHERE user_id = ? AND ${condition}`);
    return (query.pluck().all(this.#userId, value) as string[]).map((json) => JSON.parse(json) as Entry);
  }

  #run(sql: string, ...values: (string | null)[]): void {
    this.#database.prepare(sql).run(this.#userId, ...values);
  }
}
