import { isPauseDue, pause } from '../../base/pacer.ts';
import type { ScopeWriter } from '../contract.ts';
import type { Derived, MessageRow, NoteInput, PostingRow, VectorRow } from '../rows.ts';
import { SqliteReader } from './reader.ts';

/** Statements that run once a row take positional parameters, which bind several times faster than named ones. */
export class SqliteWriter extends SqliteReader implements ScopeWriter {
  /** Tells the store that an erasure is owed. */
  erasedText = false;

  async saveState(state: string): Promise<void> {
    this.connection.run('update scopes set state = ? where scope = ?', state, this.scope);
  }

  async insertMessages(rows: readonly MessageRow[]): Promise<void> {
    for (const row of rows) {
      // biome-ignore format: in the order of the table's columns
      this.connection.run(
        'insert into messages values ((? << 32) | ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
        this.scope, row.seq, this.scope, row.seq, row.createdAt, row.role, row.name, row.sessionId, row.project,
        row.categories, row.id, row.tags, row.analysis, row.statements, row.labels, row.metadata, row.content,
      );
      if (isPauseDue()) await pause();
    }
  }

  async updateDerived(rows: readonly (Derived & { seq: number })[]): Promise<void> {
    const sql = 'update messages set analysis = ?, statements = ?, categories = ? where key = (? << 32) | ?';
    for (const row of rows) {
      this.connection.run(sql, row.analysis, row.statements, row.categories, this.scope, row.seq);
      if (isPauseDue()) await pause();
    }
  }

  async deleteMessages(seqs: readonly number[]): Promise<void> {
    const { connection, scope } = this;
    for (const seq of seqs) {
      if (connection.run('delete from messages where key = (? << 32) | ?', scope, seq) > 0) this.erasedText = true;
      connection.run('delete from vectors where scope = ? and seq = ?', scope, seq);
      const sql = 'select kind, key from note_sources where scope = ? and seq = ?';
      for (const [kind, key] of connection.rows<[string, string]>(sql, scope, seq)) this.#deleteNote(kind, key);
      if (isPauseDue()) await pause();
    }
  }

  async appendPostings(rows: readonly PostingRow[]): Promise<void> {
    const sql = `insert into postings values ((? << 32) | ?, ?)
      on conflict do update set data = cast(data || excluded.data as blob)`;
    await this.#forEachPosting(rows, (blockId, term, data) => this.connection.run(sql, blockId, term, data));
  }

  async replacePostings(rows: readonly PostingRow[]): Promise<void> {
    await this.#forEachPosting(rows, (blockId, term, data) => {
      if (data.length === 0) this.connection.run('delete from postings where key = (? << 32) | ?', blockId, term);
      else this.connection.run('replace into postings values ((? << 32) | ?, ?)', blockId, term, data);
    });
  }

  async clearPostings(): Promise<void> {
    for (const id of this.column<number>('delete from blocks where scope = @scope returning id')) {
      this.connection.run('delete from postings where key >= ? << 32 and key < ? << 32', id, id + 1);
      if (isPauseDue()) await pause();
    }
  }

  async addForgotten(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.connection.run('insert or ignore into forgotten values (?, ?)', this.scope, id);
  }

  async putNotes(notes: readonly NoteInput[]): Promise<void> {
    const { connection, scope } = this;
    for (const { kind, key, value, sources } of notes) {
      const values = [scope, kind, key, JSON.stringify(sources), value];
      const insert = (): number => connection.run('insert or ignore into notes values (?, ?, ?, ?, ?)', values);
      if (insert() === 0) {
        this.#deleteNote(kind, key);
        insert();
      }
      for (const seq of sources) {
        connection.run('insert or ignore into note_sources values (?, ?, ?, ?)', scope, seq, kind, key);
      }
      if (isPauseDue()) await pause();
    }
  }

  async deleteNotes(kind: string, keys: readonly string[]): Promise<void> {
    for (const key of keys) this.#deleteNote(kind, key);
  }

  async clearNotes(kind: string): Promise<void> {
    this.connection.run('delete from notes where scope = ? and kind = ?', this.scope, kind);
    this.connection.run('delete from note_sources where scope = ? and kind = ?', this.scope, kind);
  }

  async putVectors(model: string, rows: readonly VectorRow[]): Promise<void> {
    for (const { seq, data } of rows) {
      this.connection.run('replace into vectors values (?, ?, ?, ?)', this.scope, seq, model, data);
    }
  }

  async clearVectors(): Promise<void> {
    this.connection.run('delete from vectors where scope = ?', this.scope);
  }

  async clear(): Promise<void> {
    await this.clearPostings();
    for (const table of ['messages', 'forgotten', 'notes', 'note_sources', 'vectors', 'scopes']) {
      this.connection.run(`delete from ${table} where scope = ?`, this.scope);
    }
    this.erasedText = this.state !== undefined;
  }

  #deleteNote(kind: string, key: string): void {
    const { connection, scope } = this;
    const deleteNote = 'delete from notes where scope = ? and kind = ? and key = ? returning sources';
    const deleteSource = 'delete from note_sources where scope = ? and seq = ? and kind = ? and key = ?';
    const [sources = '[]'] = connection.column<string>(deleteNote, scope, kind, key);
    for (const seq of JSON.parse(sources) as number[]) connection.run(deleteSource, scope, seq, kind, key);
  }

  /** In key order, so that each page is visited once. */
  async #forEachPosting(
    rows: readonly PostingRow[],
    write: (blockId: number, term: number, data: Uint8Array) => void,
  ): Promise<void> {
    for (const [block, inBlock] of Map.groupBy(rows, (row) => row.block)) {
      const blockId = this.#blockId(block);
      inBlock.sort((a, b) => (a.term >>> 0) - (b.term >>> 0));
      for (const { term, data } of inBlock) {
        write(blockId, term >>> 0, data);
        if (isPauseDue()) await pause();
      }
    }
  }

  #blockId(block: number): number {
    const [known] = this.column<number>('select id from blocks where scope = @scope and block = @block', { block });
    return known ?? this.connection.insert('insert into blocks (scope, block) values (?, ?)', this.scope, block);
  }
}
