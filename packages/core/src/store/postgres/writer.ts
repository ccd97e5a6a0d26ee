import type { ScopeWriter } from '../contract.ts';
import type { Derived, MessageRow, NoteInput, PostingRow, VectorRow } from '../rows.ts';
import { type Cell, columnBatches } from './batches.ts';
import { deleteFound, noteWith, postingWith, sourcesWith } from './lookups.ts';
import { BY_SEQS } from './message-queries.ts';
import { PostgresReader } from './reader.ts';

const TABLES = ['messages', 'postings', 'forgotten', 'notes', 'note_sources', 'vectors', 'scopes'];
const POSTING_ROWS = 'unnest($2::integer[], $3::integer[], $4::bytea[]) given (block, term, data)';

/** Follows a `with` clause named `gone`, which returns deleted notes. */
const DELETE_THEIR_SOURCES = deleteFound(
  'note_sources',
  's',
  `gone, unnest(gone.sources) source, ${sourcesWith('seq = source and kind = gone.kind and key = gone.key')}`,
);

/** In characters. A longer message is sent by itself, as bytes: within an array the driver would spell it out in hex. */
const HUGE = 200_000;

function messageCells(row: MessageRow): Cell[] {
  // biome-ignore format: in the order of the table's columns
  return [
    row.seq, row.createdAt, row.categories, row.role, row.name, row.sessionId, row.project,
    row.id, row.tags, row.analysis, row.statements, row.labels, row.metadata, Buffer.from(row.content),
  ];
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
         $9::text[], $10::text[], $11::bytea[], $12::text[], $13::text[], $14::text[], $15::bytea[])`,
      columnBatches(usual, messageCells),
    );
  }

  async updateDerived(rows: readonly (Derived & { seq: number })[]): Promise<void> {
    await this.#runEach(
      `update messages m set analysis = given.analysis, statements = given.statements, categories = given.categories
       from unnest($2::bigint[], $3::bytea[], $4::text[], $5::integer[]) given (seq, analysis, statements, categories)
       where m.scope = $1 and m.seq = given.seq and m.ctid = any (array(select m.ctid from ${BY_SEQS}))`,
      columnBatches(rows, (row) => [row.seq, row.analysis, row.statements, row.categories]),
    );
  }

  async deleteMessages(seqs: readonly number[]): Promise<void> {
    const notes = `unnest($2) wanted, ${sourcesWith('seq = wanted')}, ${noteWith('s.kind', 's.key')}`;
    await this.#runEach(
      `with deleted as (${deleteFound('messages', 'm', BY_SEQS)}),
         unembedded as (delete from vectors where scope = $1 and seq = any ($2)),
         gone as (${deleteFound('notes', 'n', notes)} returning kind, key, sources)
       ${DELETE_THEIR_SOURCES}`,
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

  async putNotes(notes: readonly NoteInput[]): Promise<void> {
    // Every part of one statement sees the rows as they were before it, so `gone` holds the old sources.
    await this.#runEach(
      `with given as (
         select kind, key, sources::bigint[], value
         from unnest($2::text[], $3::text[], $4::text[], $5::text[]) listed (kind, key, sources, value)),
       gone as (
         select n.kind, n.key, array(select unnest(n.sources) except select unnest(given.sources)) as sources
         from given, ${noteWith('given.kind', 'given.key')}),
       unlinked as (${DELETE_THEIR_SOURCES}),
       linked as (insert into note_sources select $1, unnest(sources), kind, key from given on conflict do nothing)
       insert into notes select $1, * from given
       on conflict (scope, kind, key) do update set sources = excluded.sources, value = excluded.value`,
      columnBatches(notes, (note) => [note.kind, note.key, `{${note.sources.join()}}`, note.value]),
    );
  }

  async deleteNotes(kind: string, keys: readonly string[]): Promise<void> {
    const notes = `unnest($2::text[]) wanted, ${noteWith('$3', 'wanted')}`;
    await this.#runEach(
      `with gone as (${deleteFound('notes', 'n', notes)} returning kind, key, sources)
       ${DELETE_THEIR_SOURCES}`,
      columnBatches(keys, (key) => [key]),
      kind,
    );
  }

  async clearNotes(kind: string): Promise<void> {
    await this.rows(
      `with notes as (delete from notes where scope = $1 and kind = $2)
       delete from note_sources where scope = $1 and kind = $2`,
      kind,
    );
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
    await this.rows(
      `with ${TABLES.map((table) => `${table} as (delete from ${table} where scope = $1)`).join()} select`,
    );
  }

  async #runEach(sql: string, batches: Iterable<unknown[]>, ...rest: unknown[]): Promise<void> {
    for (const columns of batches) await this.rows(sql, ...columns, ...rest);
  }
}
