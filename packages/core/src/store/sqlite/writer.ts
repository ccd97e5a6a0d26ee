import { isPauseDue, mapPaced, pause } from '../../base/pacer.ts';
import { UPDATED_COLUMNS, updatedCells } from '../columns.ts';
import type { ScopeWriter } from '../contract.ts';
import type { MessageRow, PostingRow, VectorRow } from '../rows.ts';
import { SCOPE_TABLES, sqlName, sqlTable } from '../table-sql.ts';
import type { Key, TableName, TableRows, Tables } from '../tables.ts';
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
        'insert into messages values ((? << 32) | ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
        this.scope, row.seq, this.scope, row.seq, row.createdAt, row.role, row.name, row.sessionId, row.project,
        row.categories, row.id, row.tags, row.analysis, row.statements, row.labels, row.metadata, row.content,
        Number(row.pinned), row.origin, row.marks, row.erased,
      );
      if (isPauseDue()) await pause();
    }
  }

  async updateMessages(rows: readonly MessageRow[]): Promise<void> {
    for (const row of rows) {
      this.connection.run(
        `update messages set (${UPDATED_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?, ?) where key = (? << 32) | ?`,
        updatedCells(row),
        this.scope,
        row.seq,
      );
      if (isPauseDue()) await pause();
    }
  }

  async deleteMessages(seqs: readonly number[]): Promise<void> {
    const { connection, scope } = this;
    for (const seq of seqs) {
      if (connection.run('delete from messages where key = (? << 32) | ?', scope, seq) > 0) this.erasedText = true;
      connection.run('delete from vectors where scope = ? and seq = ?', scope, seq);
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

  async put(rows: TableRows): Promise<void> {
    for (const name of Object.keys(rows) as TableName[]) {
      const table = sqlTable(name);
      const sql = `replace into ${table.name} values (?${', ?'.repeat(table.columns.length)})`;
      await mapPaced<Tables[TableName], number>(rows[name] ?? [], (row) =>
        this.connection.run(sql, this.scope, table.encode(row)),
      );
    }
  }

  async remove(name: TableName, keys: readonly Key[]): Promise<void> {
    const table = sqlTable(name);
    const conditions = table.columns.slice(0, keys[0]?.length).map((column) => `${column} = ?`);
    const sql = `delete from ${table.name} where scope = ? and ${conditions.join(' and ')}`;
    await mapPaced(keys, (key) => this.connection.run(sql, this.scope, key));
  }

  async empty(name: TableName): Promise<void> {
    this.connection.run(`delete from ${sqlName(name)} where scope = ?`, this.scope);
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
    for (const table of SCOPE_TABLES) {
      this.connection.run(`delete from ${table} where scope = ?`, this.scope);
    }
    this.erasedText = this.state !== undefined;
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
