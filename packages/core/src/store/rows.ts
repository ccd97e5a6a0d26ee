import type { Span } from '../base/spans.ts';
import type { Origin, Role } from '../base/types/messages.ts';

/** `agentId` is `''` where the caller gave none. */
export interface ScopeKey {
  userId: string;
  agentId: string;
}

export interface ScopeRow extends ScopeKey {
  /** What `saveState` last kept. */
  state: string | undefined;
}

/** Messages are ordered by `createdAt` (epoch milliseconds), then `seq`. */
export interface Position {
  createdAt: number;
  /** Counts up from 1 within a scope. An edit keeps it, and a deleted one is not used again. */
  seq: number;
}

/** By time, and then by arrival. */
export function comparePositions(a: Position, b: Position): number {
  return a.createdAt - b.createdAt || a.seq - b.seq;
}

/** A position, as the `cursor` option takes it. */
export const cursorAt = ({ createdAt, seq }: Position): string => `${createdAt}_${seq}`;

/** What core works out from a message, and can work out again. A store keeps it without looking inside. */
export interface Derived {
  /** Passages, terms and token counts. */
  analysis: Uint8Array;
  /** JSON text, or `''` for none. */
  statements: string;
  /** One bit for each category. */
  categories: number;
}

/** All that ranking needs of a message, without its text. An absent label is `''`. */
export interface Outline extends Position {
  role: Role;
  name: string;
  sessionId: string;
  project: string;
  analysis: Uint8Array;
  categories: number;
}

/** Only `content` may hold NUL. No field holds a lone surrogate. */
export interface MessageRow extends Outline, Derived {
  id: string;
  content: string;
  /** JSON text, or `''` for none. */
  metadata: string;
  /** Joined digests of the metadata's entries, which `RowFilter.tags` searches. */
  tags: string;
  pinned: boolean;
  origin: Origin | '';
  /** What an extractor and the person have said of its statements. Each is JSON text, or `''` for none. */
  labels: string;
  marks: string;
  /** Where words have been erased from it, as JSON text, or `''` for nowhere. */
  erased: string;
}

export interface RowFilter {
  /** `''` selects the messages that belong to no chat. */
  sessionId?: string;
  project?: string;
  role?: Role;
  /** Each must occur within the row's `tags`. */
  tags?: readonly string[];
  /** Inclusive. */
  since?: number;
  /** Exclusive. */
  until?: number;
  /** The row must share a bit with this. */
  categories?: number;
  /** The row must be one of these. */
  seqs?: readonly number[];
}

export interface Page {
  filter: RowFilter;
  order: 'asc' | 'desc';
  /** Starts just past this position, in the direction of `order`. */
  after?: Position;
  limit: number;
}

export interface ProjectRow {
  project: string;
  count: number;
  lastAt: number;
}

export interface SessionRow {
  sessionId: string;
  count: number;
  firstAt: number;
  lastAt: number;
}

/** Messages together with the turns around them. */
export interface Surroundings {
  /** For each message found, the seqs of its neighbours in its own chat, nearest first. */
  neighbours: Map<number, { before: number[]; after: number[] }>;
  /** Those messages and their neighbours, each once, in any order. */
  outlines: Outline[];
}

/** The packed postings of one term (a signed 32-bit hash) within one block of seqs. */
export interface PostingRow {
  block: number;
  term: number;
  data: Uint8Array;
}

export interface VectorRow {
  seq: number;
  data: Uint8Array;
}

/** A list that a row keeps as JSON text. */
export const readList = <Item>(json: string): Item[] => (json === '' ? [] : JSON.parse(json));
/** A list as a row keeps it: JSON, or nothing if it is empty. */
export const writeList = (items: readonly unknown[] = []): string => (items.length === 0 ? '' : JSON.stringify(items));

/** Written down on purpose, by a person or by a model. */
export const isNote = ({ origin }: Pick<MessageRow, 'origin'>): boolean => origin === 'note' || origin === 'model';

/** Some words of a stored message. */
export interface Passage {
  row: MessageRow;
  spans: Span[];
}

/** No person or assistant said it, so it states nothing. */
export const isMachineMade = ({ origin }: Pick<MessageRow, 'origin'>): boolean =>
  origin === 'program' || origin === 'tool';
