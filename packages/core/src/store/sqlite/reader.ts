import { mapPaced } from '../../base/pacer.ts';
import {
  MESSAGE_COLUMNS,
  type MessageValues,
  OUTLINE_COLUMNS,
  OUTLINE_FIELDS,
  type OutlineFields,
  type OutlineValues,
  outlineOf,
  toMessageRow,
  toOutline,
} from '../columns.ts';
import type { ScopeReader } from '../contract.ts';
import type {
  MessageRow,
  Outline,
  Page,
  PostingRow,
  ProjectRow,
  RowFilter,
  SessionRow,
  Surroundings,
  VectorRow,
} from '../rows.ts';
import { sqlName, sqlTable } from '../table-sql.ts';
import type { Key, KeyRange, TableName, Tables } from '../tables.ts';
import type { Connection } from './connection.ts';
import { AFTER_SEQ, BY_IDS, BY_SEQS, filtered, neighboursOn } from './message-queries.ts';

/** A bare parameter as the limit would make SQLite plan the statement again on every call. */
const LIMIT = 'limit @limit + 0';

const jsonSet = (values: readonly (string | number)[]): string => JSON.stringify([...new Set(values)]);

/** A column's bytes, end to end. */
const joined = (column: string): string => `cast(coalesce(group_concat(${column}, ''), '') as blob)`;

const isSeq = (value: number | null): value is number => value !== null;

function alone(outlines: Outline[]): Surroundings {
  return { neighbours: new Map(outlines.map(({ seq }) => [seq, { before: [], after: [] }])), outlines };
}

export class SqliteReader implements ScopeReader {
  readonly state: string | undefined;
  protected readonly connection: Connection;
  protected readonly scope: number;

  constructor(connection: Connection, scope: number, state: string | undefined) {
    this.connection = connection;
    this.scope = scope;
    this.state = state;
  }

  async messagesBySeq(seqs: readonly number[]): Promise<MessageRow[]> {
    return this.#messages(BY_SEQS, { seqs: jsonSet(seqs) });
  }

  async messagesById(ids: readonly string[]): Promise<MessageRow[]> {
    return this.#messages(BY_IDS, { ids: jsonSet(ids) });
  }

  async messagesAfter(seq: number, limit: number): Promise<MessageRow[]> {
    return this.#messages(`messages m where ${AFTER_SEQ} order by m.key ${LIMIT}`, { seq, limit });
  }

  async page({ filter, order, after, limit }: Page): Promise<MessageRow[]> {
    const { sql, parameters } = filtered(filter);
    const [comparison, direction] = order === 'asc' ? ['>', 'asc'] : ['<', 'desc'];
    const past = after ? `and (m.created_at, m.seq) ${comparison} (+@createdAt, +@seq)` : '';
    return this.#messages(`${sql} ${past} order by m.created_at ${direction}, m.seq ${direction} ${LIMIT}`, {
      ...parameters,
      createdAt: after?.createdAt,
      seq: after?.seq,
      limit,
    });
  }

  async sizes(seqs: readonly number[]): Promise<[number, number][]> {
    return this.rows(`select m.seq, octet_length(m.content) from ${BY_SEQS}`, { seqs: jsonSet(seqs) });
  }

  async seqsById(ids: readonly string[]): Promise<number[]> {
    return this.column(`select m.seq from ${BY_IDS}`, { ids: jsonSet(ids) });
  }

  async seqsWhere(filter: RowFilter): Promise<number[]> {
    const { sql, parameters } = filtered(filter);
    return this.column(`select m.seq from ${sql}`, parameters);
  }

  async sessions(): Promise<SessionRow[]> {
    return this.rows<[string, number, number, number]>(
      `select session_id, count(*), min(created_at), max(created_at) from messages
       where scope = @scope and session_id > '' group by session_id`,
    ).map(([sessionId, count, firstAt, lastAt]) => ({ sessionId, count, firstAt, lastAt }));
  }

  async projects(): Promise<ProjectRow[]> {
    return this.rows<[string, number, number]>(
      `select project, count(*), max(created_at) from messages
       where scope = @scope and project <> '' group by project`,
    ).map(([project, count, lastAt]) => ({ project, count, lastAt }));
  }

  async outlinesAfter(seq: number): Promise<Outline[]> {
    return this.#outlines(`messages m where ${AFTER_SEQ} order by m.key`, { seq });
  }

  async surroundings(seqs: readonly number[], radius: number): Promise<Surroundings> {
    if (radius === 0) return alone(this.#outlinesBySeq(seqs));
    const columns = ['m.seq', ...neighboursOn('before', radius), ...neighboursOn('after', radius)];
    const sql = `select json_group_array(json_array(${columns.join()})) from ${BY_SEQS}`;
    const [found = '[]'] = this.column<string>(sql, { seqs: jsonSet(seqs) });
    const neighbours: Surroundings['neighbours'] = new Map();
    const wanted: number[] = [];
    for (const row of JSON.parse(found) as (number | null)[][]) {
      const before = row.slice(1, 1 + radius).filter(isSeq);
      const after = row.slice(1 + radius).filter(isSeq);
      neighbours.set(row[0] as number, { before, after });
      for (const seq of row) if (seq !== null) wanted.push(seq);
    }
    return { neighbours, outlines: this.#outlinesBySeq(wanted) };
  }

  async postings(terms: readonly number[], lastBlock: number): Promise<Uint8Array[]> {
    return this.column<Uint8Array>(
      `select (
         select ${joined('data')} from (
           select p.data from blocks b cross join postings p on p.key = (b.id << 32) | (wanted.value & 0xffffffff)
           where b.scope = @scope and b.block <= @lastBlock order by b.block))
       from json_each(@terms) wanted order by wanted.rowid`,
      { terms: JSON.stringify(terms), lastBlock },
    );
  }

  async postingsInBlock(block: number, terms?: readonly number[]): Promise<PostingRow[]> {
    const rows = terms
      ? 'json_each(@terms) wanted cross join postings p on p.key = (b.id << 32) | (wanted.value & 0xffffffff)'
      : 'postings p on p.key >= b.id << 32 and p.key < (b.id + 1) << 32';
    return this.rows<[number, Uint8Array]>(
      `select p.key & 0xffffffff, p.data from blocks b cross join ${rows} where b.scope = @scope and b.block = @block`,
      { block, terms: jsonSet(terms ?? []) },
    ).map(([term, data]) => ({ block, term: term | 0, data }));
  }

  async forgottenAmong(ids: readonly string[]): Promise<string[]> {
    return this.column(
      'select f.id from json_each(@ids) wanted cross join forgotten f on f.scope = @scope and f.id = wanted.value',
      { ids: jsonSet(ids) },
    );
  }

  async forgottenAfter(id: string, limit: number): Promise<string[]> {
    return this.column(`select id from forgotten where scope = @scope and id > @id order by id ${LIMIT}`, {
      id,
      limit,
    });
  }

  async find<Name extends TableName>(name: Name, columns: readonly string[], values: Key): Promise<Tables[Name][]> {
    if (values.length === 0) return [];
    const table = sqlTable(name);
    // Left to itself, the planner would rather scan the scope's rows by their key.
    const indexOn = (column: string): string =>
      column === table.columns[0] ? '' : `indexed by ${table.name}_by_${column}`;
    const lookUp = (column: string): string =>
      `select t.${table.columns.join(', t.')} from json_each(@values) wanted
     cross join ${table.name} t ${indexOn(column)} on t.scope = @scope and t.${column} = +wanted.value`;
    return this.rows(columns.map(sqlName).map(lookUp).join(' union '), { values: jsonSet(values) }).map(table.decode);
  }

  async ranges<Name extends TableName>(name: Name, ranges: readonly KeyRange[]): Promise<Tables[Name][][]> {
    const table = sqlTable(name);
    const length = ranges[0]?.after.length ?? 0;
    const [key, bound] = [table.first(length), Array(length).fill('+?').join()];
    const scan = (order: string): string =>
      `select ${table.columns.join()} from ${table.name} where scope = ? and (${key}) > (${bound}) and (${key}) < (${bound})
     order by ${table.first(table.keyLength, ` ${order}`)} limit ? + 0`;
    const sql = { asc: scan('asc'), desc: scan('desc') };
    return mapPaced(ranges, ({ after, before, order, limit }) =>
      this.connection.rows(sql[order], this.scope, after, before, limit).map(table.decode),
    );
  }

  async vectorsAfter(model: string, seq: number, limit: number): Promise<VectorRow[]> {
    return this.rows<[number, Uint8Array]>(
      `select seq, data from vectors where scope = @scope and seq > @seq and model = @model order by seq ${LIMIT}`,
      { model, seq, limit },
    ).map(([seq, data]) => ({ seq, data }));
  }

  async seqsWithoutVector(model: string, seq: number, limit: number): Promise<number[]> {
    return this.column(
      `select m.seq from messages m where ${AFTER_SEQ}
       and not exists (select 1 from vectors v where v.scope = @scope and v.seq = m.seq and v.model = @model)
       order by m.key ${LIMIT}`,
      { model, seq, limit },
    );
  }

  protected rows<Row extends unknown[]>(sql: string, parameters: object = {}): Row[] {
    return this.connection.rows(sql, { ...parameters, scope: this.scope });
  }

  protected column<Value>(sql: string, parameters: object = {}): Value[] {
    return this.connection.column(sql, { ...parameters, scope: this.scope });
  }

  #messages(source: string, parameters: object): MessageRow[] {
    return this.rows<MessageValues>(`select ${MESSAGE_COLUMNS} from ${source}`, parameters).map(toMessageRow);
  }

  #outlines(source: string, parameters: object): Outline[] {
    return this.rows<OutlineValues>(`select ${OUTLINE_COLUMNS} from ${source}`, parameters).map(toOutline);
  }

  /** In one row, since the driver takes longer to hand over each value than SQLite takes to find it. */
  #outlinesBySeq(seqs: readonly number[]): Outline[] {
    const [fields, analyses] = this.rows(
      `select json_group_array(json_array(${OUTLINE_FIELDS}, length(m.analysis))),
         ${joined('m.analysis')}
       from ${BY_SEQS}`,
      { seqs: jsonSet(seqs) },
    )[0] as [string, Uint8Array];
    const { buffer } = analyses;
    let next = analyses.byteOffset;
    return (JSON.parse(fields) as [...OutlineFields, bytes: number][]).map((values) => {
      const bytes = values[7];
      next += bytes;
      return outlineOf(values, new Uint8Array(buffer, next - bytes, bytes));
    });
  }
}
