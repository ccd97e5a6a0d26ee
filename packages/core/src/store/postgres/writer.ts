import { UPDATED_COLUMNS, updatedCells } from '../columns.ts';
import type { ScopeWriter } from '../contract.ts';
import type { MessageRow, PostingRow, VectorRow } from '../rows.ts';
import { SCOPE_TABLES, type SqlTable, sqlName, sqlTable } from '../table-sql.ts';
import type { Key, TableName, TableRows, Tables } from '../tables.ts';
import { type Cell, columnBatches } from './batches.ts';
import { arraysFor, deleteFound, lookup, postingWith } from './lookups.ts';
import { BY_SEQS } from './message-queries.ts';
import { PostgresReader } from './reader.ts';

const POSTING_ROWS = 'unnest($2::integer[], $3::integer[], $4::bytea[]) given (block, term, data)';

/** In characters. A longer message is sent by itself, as bytes: within an array the driver would spell it out in hex. */
const HUGE = 200_000;

function messageCells(row: MessageRow): Cell[] {
  // biome-ignore format: in the order of the table's columns
  return [
    row.seq, row.createdAt, row.categories, row.role, row.name, row.sessionId, row.project,
    row.id, row.tags, row.analysis, row.statements, row.labels, row.metadata, Buffer.from(row.content),
    Number(row.pinned), row.origin, row.marks, row.erased,
  ];
}

function upsert(table: SqlTable<Tables[TableName]>, firstParameter: number): string {
  const updates = table.columns.slice(table.keyLength).map((column) => `${column} = excluded.${column}`);
  return `insert into ${table.name} select $1, * from unnest(${arraysFor(table.types, firstParameter)})
    on conflict (scope, ${table.first(table.keyLength)}) do ${updates.length > 0 ? `update set ${updates.join()}` : 'nothing'}`;
}

export class PostgresWriter extends PostgresReader implements ScopeWriter {
  async saveState(state: string): Promise<void> {
    await this.rows('update scopes set state = $2 where scope = $1', state);
  }

  async insertMessages(rows: readonly MessageRow[]): Promise<void> {
    const { huge = [], usual = [] } = Object.groupBy(rows, (row) => (row.content.length > HUGE ? 'huge' : 'usual'));
    for (const row of huge) {
      const cells = messageCells(row);
      await this.rows(`insert into messages values ($1, ${cells.map((_, at) => `$${at + 2}`).join(', ')})`, ...cells);
    }
    await this.#runEach(
      `insert into messages select $1, * from unnest(
         $2::bigint[], $3::bigint[], $4::integer[], $5::text[], $6::text[], $7::text[], $8::text[],
         $9::text[], $10::text[], $11::bytea[], $12::text[], $13::text[], $14::text[], $15::bytea[],
         $16::integer[], $17::text[], $18::text[], $19::text[])`,
      columnBatches(usual, messageCells),
    );
  }

  async updateMessages(rows: readonly MessageRow[]): Promise<void> {
    await this.#runEach(
      `update messages m set (${UPDATED_COLUMNS}) = (changed.${UPDATED_COLUMNS.replaceAll(', ', ', changed.')})
     from unnest($2::bigint[], $3::text[], $4::text[], $5::text[], $6::integer[], $7::text[], $8::text[], $9::bytea[],
       $10::text[], $11::integer[]) changed (seq, ${UPDATED_COLUMNS})
     where m.scope = $1 and m.seq = changed.seq and m.ctid = any (array(select m.ctid from ${BY_SEQS}))`,
      columnBatches(rows, (row) => [row.seq, ...updatedCells(row)]),
    );
  }

  async deleteMessages(seqs: readonly number[]): Promise<void> {
    await this.#runEach(
      `with deleted as (${deleteFound('messages', 'm', BY_SEQS)}) delete from vectors where scope = $1 and seq = any ($2)`,
      columnBatches(seqs, (seq) => [seq]),
    );
  }

  async appendPostings(rows: readonly PostingRow[]): Promise<void> {
    await this.#runEach(
      `insert into postings select $1, * from ${POSTING_ROWS} order by block, term
       on conflict (scope, block, term) do update set data = postings.data || excluded.data`,
      columnBatches(rows, (row) => [row.block, row.term, row.data]),
    );
  }

  async replacePostings(rows: readonly PostingRow[]): Promise<void> {
    const empty = `${POSTING_ROWS}, ${postingWith('given.block', 'given.term')} where length(given.data) = 0`;
    await this.#runEach(
      `with emptied as (${deleteFound('postings', 'p', empty)})
       insert into postings select $1, * from ${POSTING_ROWS} where length(data) > 0
       on conflict (scope, block, term) do update set data = excluded.data`,
      columnBatches(rows, (row) => [row.block, row.term, row.data]),
    );
  }

  async clearPostings(): Promise<void> {
    await this.rows('delete from postings where scope = $1');
  }

  async addForgotten(ids: readonly string[]): Promise<void> {
    await this.#runEach(
      'insert into forgotten select $1, unnest($2::text[]) on conflict do nothing',
      columnBatches(ids, (id) => [id]),
    );
  }

  async put(rows: TableRows): Promise<void> {
    const tables = (Object.keys(rows) as TableName[]).map((name) => {
      const table = sqlTable(name);
      return { table, batches: [...columnBatches<Tables[TableName]>(rows[name] ?? [], table.encode)] };
    });
    // Each statement takes a batch of every table, so that a usual call is one round trip.
    for (let round = 0; tables.some(({ batches }) => batches[round]); round++) {
      const parameters: unknown[] = [];
      const inserts = tables.flatMap(({ table, batches }) => {
        const from = parameters.length + 2;
        parameters.push(...(batches[round] ?? []));
        return batches[round] ? `put_${table.name} as (${upsert(table, from)})` : [];
      });
      await this.rows(`with ${inserts.join()} select`, ...parameters);
    }
  }

  async remove(name: TableName, keys: readonly Key[]): Promise<void> {
    const table = sqlTable(name);
    const length = keys[0]?.length ?? 0;
    const wanted = table.first(length, '_wanted');
    const found = `unnest(${arraysFor(table.types.slice(0, length), 2)}) keys (${wanted}),
    ${lookup(table.name, `(${table.first(length)}) = (${wanted})`, 't')}`;
    await this.#runEach(
      deleteFound(table.name, 't', found),
      columnBatches(keys, (key) => [...key]),
    );
  }

  async empty(name: TableName): Promise<void> {
    await this.rows(`delete from ${sqlName(name)} where scope = $1`);
  }

  async putVectors(model: string, rows: readonly VectorRow[]): Promise<void> {
    // One statement may not write a row twice.
    const lastForEachSeq = [...new Map(rows.map((row) => [row.seq, row])).values()];
    await this.#runEach(
      `insert into vectors select $1, seq, $4, data from unnest($2::bigint[], $3::bytea[]) given (seq, data)
       on conflict (scope, seq, model) do update set data = excluded.data`,
      columnBatches(lastForEachSeq, (row) => [row.seq, row.data]),
      model,
    );
  }

  async clearVectors(): Promise<void> {
    await this.rows('delete from vectors where scope = $1');
  }

  async clear(): Promise<void> {
    const deletes = ['postings', ...SCOPE_TABLES].map((table) => `${table} as (delete from ${table} where scope = $1)`);
    await this.rows(`with ${deletes.join()} select`);
  }

  async #runEach(sql: string, batches: Iterable<unknown[]>, ...rest: unknown[]): Promise<void> {
    for (const columns of batches) await this.rows(sql, ...columns, ...rest);
  }
}
