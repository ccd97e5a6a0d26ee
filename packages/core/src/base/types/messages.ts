export type Role = 'user' | 'assistant';

export type Category = 'personal' | 'preference' | 'decision' | 'correction' | 'temporal' | 'technical' | 'project';

export type JsonValue = string | number | boolean | null | JsonValue[] | { [key: string]: JsonValue };

export type Metadata = Record<string, JsonValue>;

/** A Date, ISO 8601 text (UTC unless it names an offset) or epoch milliseconds. */
export type DateInput = Date | string | number;

export interface MessageInput {
  role: Role;
  content: string;
  /** Unique within the scope; generated when absent. */
  id?: string;
  /** The speaker, where several people share a role. */
  name?: string;
  createdAt?: DateInput;
  sessionId?: string;
  project?: string;
  metadata?: Metadata;
}

/** An exact quote: `content.slice(start, end)`. */
export interface Statement {
  quote: string;
  start: number;
  end: number;
  category: Category;
  /** The date the statement is about, resolved against the time of its message. */
  date?: Date;
  /** The id of the message that replaced this statement. */
  replacedBy?: string;
}

export interface StoredMessage {
  id: string;
  role: Role;
  content: string;
  createdAt: Date;
  name?: string;
  sessionId?: string;
  project?: string;
  metadata?: Metadata;
  /** Strongest first; empty for chatter. */
  categories: Category[];
  statements: Statement[];
}

/** A hard filter. Every given field must hold. */
export interface Where {
  sessionId?: string;
  project?: string;
  role?: Role;
  /** Each top-level key must be present with an equal value. */
  metadata?: Metadata;
  /** Inclusive. */
  since?: DateInput;
  /** Exclusive. */
  until?: DateInput;
}

/** Something degraded, and the call went on. New codes may be added. */
export interface Warning {
  code:
    | 'TEXT_REPAIRED'
    | 'SECRET_REDACTED'
    | 'ID_TAKEN'
    | 'QUERY_SHORTENED'
    | 'BUDGET_TOO_SMALL'
    | 'SCORER_FAILED'
    | 'EMBEDDER_FAILED'
    | 'VECTORS_INCOMPLETE'
    | 'EXTRACTOR_FAILED'
    | 'QUOTE_REJECTED';
  message: string;
  /** The position of the message concerned, in the call's input. */
  index?: number;
}
