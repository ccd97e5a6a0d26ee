import { MESSAGE_COLUMNS, OUTLINE_COLUMNS, type OutlineValues, toOutline } from '../columns.ts';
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
import { arraysFor, byColumn, lookup, postingWith } from './lookups.ts';
import { AFTER_SEQ, BY_IDS, BY_SEQS, decodeMessage, filtered } from './message-queries.ts';
import { type PackedSurroundings, selectSurroundings, unpackSurroundings } from './surroundings.ts';

const NO_BYTES = new Uint8Array();

export class PostgresReader implements ScopeReader {
  readonly state: string | undefined;
  readonly #connection: Connection;
  readonly #scope: string;

  constructor(connection: Connection, scope: string, state: string | undefined) {
    this.#connection = connection;
    this.#scope = scope;
    this.state = state;
  }

  async messagesBySeq(seqs: readonly number[]): Promise<MessageRow[]> {
    return (await this.#byKeys(`select ${MESSAGE_COLUMNS} from ${BY_SEQS}`, seqs)).map(decodeMessage);
  }

  async messagesById(ids: readonly string[]): Promise<MessageRow[]> {
    return (await this.#byKeys(`select ${MESSAGE_COLUMNS} from ${BY_IDS}`, ids)).map(decodeMessage);
  }

  async messagesAfter(seq: number, limit: number): Promise<MessageRow[]> {
    const sql = `select ${MESSAGE_COLUMNS} from messages m where ${AFTER_SEQ} order by m.seq limit $3`;
    return (await this.rows(sql, seq, limit)).map(decodeMessage);
  }

  async page({ filter, order, after, limit }: Page): Promise<MessageRow[]> {
    const { sql, parameters } = filtered(filter, after ? [limit, after.createdAt, after.seq] : [limit]);
    const [comparison, direction] = order === 'asc' ? ['>', 'asc'] : ['<', 'desc'];
    const past = after ? `and (m.created_at, m.seq) ${comparison} ($3, $4)` : '';
    const rows = await this.rows(
      `select ${MESSAGE_COLUMNS} from ${sql} ${past} order by m.created_at ${direction}, m.seq ${direction} limit $2`,
      ...parameters,
    );
    return rows.map(decodeMessage);
  }

  async sizes(seqs: readonly number[]): Promise<[number, number][]> {
    return this.#byKeys(`select m.seq, octet_length(m.content) from ${BY_SEQS}`, seqs);
  }

  async seqsById(ids: readonly string[]): Promise<number[]> {
    return (await this.#byKeys<[number]>(`select m.seq from ${BY_IDS}`, ids)).flat();
  }

  async seqsWhere(filter: RowFilter): Promise<number[]> {
    const { sql, parameters } = filtered(filter);
    // One array, since a filter can match a whole scope and the driver is slow over many rows.
    const [seqs] = await this.#column<string>(`select to_json(array(select m.seq from ${sql}))`, ...parameters);
    return JSON.parse(seqs ?? '[]') as number[];
  }

  async sessions(): Promise<SessionRow[]> {
    const rows = await this.rows<[string, number, number, number]>(
      `select session_id, count(*), min(created_at), max(created_at) from messages
       where scope = $1 and session_id > '' group by session_id`,
    );
    return rows.map(([sessionId, count, firstAt, lastAt]) => ({ sessionId, count, firstAt, lastAt }));
  }

  async projects(): Promise<ProjectRow[]> {
    const rows = await this.rows<[string, number, number]>(
      `select project, count(*), max(created_at) from messages
       where scope = $1 and project <> '' group by project`,
    );
    return rows.map(([project, count, lastAt]) => ({ project, count, lastAt }));
  }

  async outlinesAfter(seq: number): Promise<Outline[]> {
    const sql = `select ${OUTLINE_COLUMNS} from messages m where ${AFTER_SEQ} order by m.seq`;
    return (await this.rows<OutlineValues>(sql, seq)).map(toOutline);
  }

  async surroundings(seqs: readonly number[], radius: number): Promise<Surroundings> {
    const [packed] = await this.#byKeys<PackedSurroundings>(selectSurroundings(radius), seqs);
    return unpackSurroundings(packed);
  }

  async postings(terms: readonly number[], lastBlock: number): Promise<Uint8Array[]> {
    const rows = await this.#byKeys<[number, Uint8Array | null]>(
      `select wanted, (
         select string_agg(p.data, '' order by p.block)
         from generate_series(0, $3::integer) nth, ${postingWith('nth', 'wanted')})
       from unnest($2::integer[]) wanted`,
      terms,
      lastBlock,
    );
    const byTerm = new Map(rows);
    return terms.map((term) => byTerm.get(term) ?? NO_BYTES);
  }

  async postingsInBlock(block: number, terms?: readonly number[]): Promise<PostingRow[]> {
    const some = `select p.term, p.data from unnest($2::integer[]) wanted, ${postingWith('$3', 'wanted')}`;
    const all = 'select term, data from postings where scope = $1 and block = $2';
    type Row = [number, Uint8Array];
    const rows = await (terms ? this.#byKeys<Row>(some, terms, block) : this.rows<Row>(all, block));
    return rows.map(([term, data]) => ({ block, term, data }));
  }

  async forgottenAmong(ids: readonly string[]): Promise<string[]> {
    const sql = `select f.id from unnest($2::text[]) wanted,
      lateral (select id from forgotten where scope = $1 and id = wanted limit 1) f`;
    return (await this.#byKeys<[string]>(sql, ids)).flat();
  }

  async forgottenAfter(id: string, limit: number): Promise<string[]> {
    return this.#column('select id from forgotten where scope = $1 and id > $2 order by id limit $3', id, limit);
  }

  async find<Name extends TableName>(name: Name, columns: readonly string[], values: Key): Promise<Tables[Name][]> {
    const table = sqlTable(name);
    const wanted = `unnest($2::${typeof values[0] === 'number' ? 'bigint' : 'text'}[]) wanted`;
    const lookUp = (column: string): string =>
      `select t.${table.columns.join(', t.')} from ${wanted}, ${lookup(table.name, `${sqlName(column)} = wanted`, 't')}`;
    return (await this.#byKeys(columns.map(lookUp).join(' union '), values)).map(table.decode);
  }

  async ranges<Name extends TableName>(name: Name, ranges: readonly KeyRange[]): Promise<Tables[Name][][]> {
    const lists = ranges.map((): Tables[Name][] => []);
    if (!ranges[0]) return lists;
    const table = sqlTable(name);
    const { length } = ranges[0].after;
    const [key, low, high] = ['', '_low', '_high'].map((suffix) => table.first(length, suffix));
    const types = table.types.slice(0, length);
    const scan = (order: KeyRange['order']): string =>
      `(select ${table.columns.join()} from ${table.name}
      where scope = $1 and (${key}) > (${low}) and (${key}) < (${high}) and r.direction = '${order}'
      order by ${table.first(table.keyLength, ` ${order}`)} limit r.most)`;
    const rows = await this.rows(
      `select t.*, r.place from unnest(${arraysFor([...types, ...types, 'text', 'integer'], 2)})
       with ordinality r (${low}, ${high}, direction, most, place), lateral (${scan('asc')} union all ${scan('desc')}) t
     order by ${table.first(table.keyLength)}`,
      ...byColumn(ranges.map(({ after, before, order, limit }) => [...after, ...before, order, limit])),
    );
    for (const row of rows) lists[(row.at(-1) as number) - 1]?.push(table.decode(row));
    return lists.map((list, index) => (ranges[index]?.order === 'asc' ? list : list.reverse()));
  }

  async vectorsAfter(model: string, seq: number, limit: number): Promise<VectorRow[]> {
    const sql = 'select seq, data from vectors where scope = $1 and seq > $2 and model = $3 order by seq limit $4';
    return (await this.rows<[number, Uint8Array]>(sql, seq, model, limit)).map(([seq, data]) => ({ seq, data }));
  }

  async seqsWithoutVector(model: string, seq: number, limit: number): Promise<number[]> {
    return this.#column(
      `select m.seq from messages m where ${AFTER_SEQ}
       and not exists (select from vectors v where v.scope = $1 and v.seq = m.seq and v.model = $3 offset 0)
       order by m.seq limit $4`,
      seq,
      model,
      limit,
    );
  }

  /** `$1` is the scope, and `parameters` follow it. */
  protected rows<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Promise<Row[]> {
    return this.#connection.rows(sql, this.#scope, ...parameters);
  }

  #column<Value>(sql: string, ...parameters: unknown[]): Promise<Value[]> {
    return this.#connection.column(sql, this.#scope, ...parameters);
  }

  /** `$2` is the distinct keys. No keys, no round trip. */
  async #byKeys<Row extends unknown[]>(sql: string, keys: readonly unknown[], ...rest: unknown[]): Promise<Row[]> {
    return keys.length === 0 ? [] : this.rows(sql, [...new Set(keys)], ...rest);
  }
}
