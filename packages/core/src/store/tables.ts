import type { Span } from '../base/spans.ts';
import type { Position } from './rows.ts';

/** A stretch of one message: `content.slice(start, end)`. */
export interface StatementRef extends Position, Span {
  id: string;
}

/** Two statements, the later of which bears on the earlier. */
export interface PairRow<Kind> {
  id: string;
  kind: Kind;
  earlierSeq: number;
  laterSeq: number;
  earlier: StatementRef;
  later: StatementRef;
}

/** The rows of each table that lies beside the messages. Text holds no NUL and no lone surrogate. */
export interface Tables {
  /** The clauses that are filed for comparison. `nth` counts those of one message. */
  claims: { seq: number; nth: number; claim: unknown };
  /** The claims on each topic, in order of speaking. */
  topics: { chain: number; createdAt: number; seq: number; nth: number };
  /** The changes of mind that were detected, and what people have said of them. */
  links: PairRow<'replaced' | 'conflict'> & { isFinal: boolean };
  verdicts: PairRow<'replaced' | 'both'>;
  /** What the middleware records of each turn, the block that it was given, and the messages which that quotes. */
  turns: { turn: string; at: number; record: { messageId: string } };
  turnBlocks: { turn: string; block: { sources: { seq: number }[] } };
  turnSources: { seq: number; turn: string };
  /** By a digest of the chat's id, the user message's id and the provider's id for a response. */
  chats: { chat: string; turns: number; sendsHistory: boolean; latest: string };
  replies: { asked: string; ids: string[] };
  responses: { response: string; turn: string };
  /** The messages that a reply had in its prompt, as the gaps between their seqs. */
  given: { seq: number; gaps: number[] };
}

/** A table that lies beside the messages. */
export type TableName = keyof Tables;
export type ColumnType = 'integer' | 'text' | 'boolean' | 'json';

export interface Table {
  /** In the table's order. The first `keyLength` make its key. */
  columns: Record<string, ColumnType>;
  keyLength: number;
}

// biome-ignore format: one line
const PAIR = { id: 'text', kind: 'text', earlierSeq: 'integer', laterSeq: 'integer', earlier: 'json', later: 'json' } as const;

/** How each table is laid out, for a store that builds its statements from this. */
export const TABLES: { [Name in TableName]: Table & { columns: Record<keyof Tables[Name], ColumnType> } } = {
  claims: { keyLength: 2, columns: { seq: 'integer', nth: 'integer', claim: 'json' } },
  topics: { keyLength: 4, columns: { chain: 'integer', createdAt: 'integer', seq: 'integer', nth: 'integer' } },
  links: { keyLength: 1, columns: { ...PAIR, isFinal: 'boolean' } },
  verdicts: { keyLength: 1, columns: PAIR },
  turns: { keyLength: 1, columns: { turn: 'text', at: 'integer', record: 'json' } },
  turnBlocks: { keyLength: 1, columns: { turn: 'text', block: 'json' } },
  turnSources: { keyLength: 2, columns: { seq: 'integer', turn: 'text' } },
  chats: { keyLength: 1, columns: { chat: 'text', turns: 'integer', sendsHistory: 'boolean', latest: 'text' } },
  replies: { keyLength: 1, columns: { asked: 'text', ids: 'json' } },
  responses: { keyLength: 1, columns: { response: 'text', turn: 'text' } },
  given: { keyLength: 1, columns: { seq: 'integer', gaps: 'json' } },
};

/** Rows to write, by table. */
export type TableRows = { [Name in TableName]?: readonly Tables[Name][] };

/** A row's key, or the first columns of one. Text is ordered by its UTF-8 bytes. */
export type Key = readonly (number | string)[];

/** The rows whose keys lie between two bounds, neither included. All the bounds of one call are of one length. */
export interface KeyRange {
  after: Key;
  before: Key;
  order: 'asc' | 'desc';
  limit: number;
}

/** Sorts after every text key, all of which are printable ASCII. */
export const PAST_EVERY_KEY = '\x7f';

/** The messages that a reply was given. */
export function seqsIn({ gaps }: Tables['given']): number[] {
  let seq = 0;
  return gaps.map((gap) => {
    seq += gap;
    return seq;
  });
}
