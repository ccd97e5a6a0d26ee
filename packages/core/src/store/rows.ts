import type { Role } from '../base/types/messages.ts';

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
  /** Joined digests of the metadata's entries, which `RowFilter.tags` searches, and the tag of its origin. */
  tags: string;
  /** An extractor's labels as JSON text, or `''` for none. */
  labels: string;
  /** A store neither keeps nor gives this: `withPins` sets it from the scope's notes. */
  pinned?: true;
  /** Set while a shared scope's row is packed into a block: that scope's label, and what it costs a line. */
  from?: { label: string; tokens: number };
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

/** A keyed value kept beside the messages: a verdict, a change of mind, an injected block. */
export interface Note {
  /** What sort of value it is. Each kind has its own keys. */
  kind: string;
  /** Printable ASCII of at most 512 characters, unique within its kind, and ordered by byte. */
  key: string;
  /** Text with no NUL and no lone surrogate. */
  value: string;
}

export interface NoteInput extends Note {
  /** Seqs of the messages it comes from. Deleting any of them deletes the note. */
  sources: readonly number[];
}

export interface NoteRange {
  kind: string;
  /** Inclusive. */
  from?: string;
  /** Exclusive. */
  to?: string;
  order: 'asc' | 'desc';
  limit: number;
}

export interface VectorRow {
  seq: number;
  data: Uint8Array;
}
