import type { Category, MessageInput, StoredMessage, Where } from './messages.ts';
import type { BriefOptions, Conflict, RecallOptions, RecallResult } from './recall.ts';
import type { RememberOptions, RememberResult } from './remember.ts';
import type { ExportRecord, ImportResult } from './transfer.ts';

export interface ScopeOptions {
  userId: string;
  agentId?: string;
}

export interface ListOptions {
  /** Default 100, at most 10,000. */
  limit?: number;
  cursor?: string;
  /** Default `asc`, oldest first. */
  order?: 'asc' | 'desc';
  where?: Where;
  category?: Category;
}

export interface ListResult {
  messages: StoredMessage[];
  /** Present when there are more. */
  cursor?: string;
}

export interface Session {
  sessionId: string;
  count: number;
  firstAt: Date;
  lastAt: Date;
}

export interface ForgetOptions {
  /** Also forgets the replies that were given these messages, since a reply may repeat what it recalled. */
  replies?: boolean;
}

export interface ForgetResult {
  /** The ids of the deleted messages. */
  forgotten: string[];
}

export interface Resolution {
  /** A conflict's id, or the id of a message with a replaced statement. */
  id: string;
  verdict: 'replaced' | 'both';
}

export interface ScopeStats {
  messages: number;
  /** The size of all the stored text, in o200k tokens. */
  tokens: number;
}

export interface BackfillOptions {
  onProgress?: (progress: { done: number; total: number }) => void;
  signal?: AbortSignal;
}

/** One user's memory with one agent. Nothing is read, ranked, counted or deleted outside it. */
export interface Scope {
  readonly userId: string;
  readonly agentId: string | undefined;
  remember(messages: MessageInput | readonly MessageInput[], options?: RememberOptions): Promise<RememberResult>;
  recall(query: string, options?: RecallOptions): Promise<RecallResult>;
  /** Current preferences, decisions, facts and project state, with no query. */
  brief(options?: BriefOptions): Promise<RecallResult>;
  get(id: string): Promise<StoredMessage | undefined>;
  count(): Promise<number>;
  stats(): Promise<ScopeStats>;
  list(options?: ListOptions): Promise<ListResult>;
  /** The scope's chats, oldest first. */
  sessions(): Promise<Session[]>;
  forget(target: string | readonly string[] | { where: Where }, options?: ForgetOptions): Promise<ForgetResult>;
  conflicts(): Promise<Conflict[]>;
  resolve(resolution: Resolution): Promise<void>;
  clear(): Promise<void>;
  export(): AsyncIterable<ExportRecord>;
  import(records: Iterable<ExportRecord> | AsyncIterable<ExportRecord>): Promise<ImportResult>;
  /** Embeds the messages that the embedder has not seen. It can be stopped and run again. */
  backfill(options?: BackfillOptions): Promise<{ embedded: number }>;
  /** Compares the index with the messages, and with `repair` rebuilds it if they disagree. */
  check(options?: { repair?: boolean }): Promise<{ problems: string[] }>;
}

export interface Memory {
  scope(options: ScopeOptions): Scope;
  /** Clears every scope of this user. */
  eraseUser(userId: string): Promise<void>;
  /** Waits for the calls under way. Later calls reject with `CLOSED`. */
  close(): Promise<void>;
}
