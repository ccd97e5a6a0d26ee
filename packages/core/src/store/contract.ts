import type {
  MessageRow,
  Outline,
  Page,
  PostingRow,
  ProjectRow,
  RowFilter,
  ScopeKey,
  ScopeRow,
  SessionRow,
  Surroundings,
  VectorRow,
} from './rows.ts';
import type { Key, KeyRange, TableName, TableRows, Tables } from './tables.ts';

/**
 * Keeps rows and finds them again; core does all analysis and ranking, so that every store recalls the same bytes.
 * It connects on first use, and rejects with a `MemoryError` when the database fails.
 *
 * `work` awaits nothing but its own transaction, one call at a time, or a turn of the event loop. It may be run again if the connection was
 * lost before anything was committed. This contract may change between releases.
 */
export interface Store {
  /** Runs `work` on one consistent snapshot of the scope. */
  read<T>(scope: ScopeKey, work: (reader: ScopeReader) => Promise<T>): Promise<T>;
  /** Runs `work` as the scope's only writer. All of it is durable on resolving, and none of it is kept on throwing. */
  write<T>(scope: ScopeKey, work: (writer: ScopeWriter) => Promise<T>): Promise<T>;
  /** The agent ids under which this user has anything stored. */
  agentsOf(userId: string): Promise<string[]>;
  /** The scopes past this one that have anything stored, in order of the UTF-8 bytes of user id, then agent id. */
  scopes(after: ScopeKey | undefined, limit: number): Promise<ScopeRow[]>;
  /** Releases what the store opened. Later calls reject with `CLOSED`. */
  close(): Promise<void>;
}

/** Each method is one round trip at most. Unknown keys are passed over, and the order is free unless stated. */
export interface ScopeReader {
  /** What `saveState` last kept, as of the start of the transaction; `undefined` for a new scope. */
  readonly state: string | undefined;

  /** The whole rows of these seqs. */
  messagesBySeq(seqs: readonly number[]): Promise<MessageRow[]>;
  /** The whole rows of these ids. */
  messagesById(ids: readonly string[]): Promise<MessageRow[]>;
  /** In order of seq. */
  messagesAfter(seq: number, limit: number): Promise<MessageRow[]>;
  /** In order of position. */
  page(page: Page): Promise<MessageRow[]>;
  /** The bytes of text that each of these messages holds. */
  sizes(seqs: readonly number[]): Promise<[seq: number, bytes: number][]>;
  /** The seqs of these ids. */
  seqsById(ids: readonly string[]): Promise<number[]>;
  /** The seqs of the messages that meet the filter. */
  seqsWhere(filter: RowFilter): Promise<number[]>;
  /** Leaves out the messages that belong to no chat. */
  sessions(): Promise<SessionRow[]>;
  /** Leaves out the messages that belong to no project. */
  projects(): Promise<ProjectRow[]>;
  /** Every message past this seq, in order of seq. */
  outlinesAfter(seq: number): Promise<Outline[]>;
  /** Up to `radius` turns on each side. Messages that belong to no chat are each other's neighbours. */
  surroundings(seqs: readonly number[], radius: number): Promise<Surroundings>;

  /** For each term, in the order given, its data in blocks 0 to `lastBlock`, joined in order of block. */
  postings(terms: readonly number[], lastBlock: number): Promise<Uint8Array[]>;
  /** One block's rows for these terms, or all of its rows. */
  postingsInBlock(block: number, terms?: readonly number[]): Promise<PostingRow[]>;

  /** Those of the ids that were forgotten. */
  forgottenAmong(ids: readonly string[]): Promise<string[]>;
  /** Forgotten ids past this one, in order of their UTF-8 bytes. */
  forgottenAfter(id: string, limit: number): Promise<string[]>;

  /** The rows that have one of the values in any of these columns, each row once. Every such column has an index. */
  find<Name extends TableName>(
    table: Name,
    columns: readonly (keyof Tables[Name] & string)[],
    values: Key,
  ): Promise<Tables[Name][]>;
  /** One list for each range, in its order. */
  ranges<Name extends TableName>(table: Name, ranges: readonly KeyRange[]): Promise<Tables[Name][][]>;

  /** In order of seq. */
  vectorsAfter(model: string, seq: number, limit: number): Promise<VectorRow[]>;
  /** Seqs of the messages past this one that have no vector from this model, in order. */
  seqsWithoutVector(model: string, seq: number, limit: number): Promise<number[]>;
}

/** Reads see the transaction's own writes. */
export interface ScopeWriter extends ScopeReader {
  /** Keeps the text that later transactions find as `state`. */
  saveState(state: string): Promise<void>;

  /** Adds rows whose seqs and ids are not in use. */
  insertMessages(rows: readonly MessageRow[]): Promise<void>;
  /** Overwrites the project, metadata, tags, pin, labels, marks and derived fields of these messages, and no others. */
  updateMessages(rows: readonly MessageRow[]): Promise<void>;
  /** Also deletes their vectors. */
  deleteMessages(seqs: readonly number[]): Promise<void>;

  /** Adds to the end of each row, creating it if need be. No row occurs twice in one call. */
  appendPostings(rows: readonly PostingRow[]): Promise<void>;
  /** Overwrites each row; empty data deletes it. */
  replacePostings(rows: readonly PostingRow[]): Promise<void>;
  /** Deletes all of the scope's postings. */
  clearPostings(): Promise<void>;

  /** Ids that are already there are passed over. */
  addForgotten(ids: readonly string[]): Promise<void>;

  /** Overwrites a row of the same key. No key occurs twice in one call. */
  put(rows: TableRows): Promise<void>;
  /** Deletes the rows whose keys begin with any of these, which are all of one length. */
  remove(table: TableName, keys: readonly Key[]): Promise<void>;
  /** Deletes all of the scope's rows in this table. */
  empty(table: TableName): Promise<void>;

  /** Overwrites. The messages must exist. */
  putVectors(model: string, rows: readonly VectorRow[]): Promise<void>;
  /** Of every model. */
  clearVectors(): Promise<void>;

  /** Deletes all of the scope, state included. Nothing else may follow in this transaction. */
  clear(): Promise<void>;
}
