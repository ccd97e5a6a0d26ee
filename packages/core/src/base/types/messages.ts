export type Role = 'user' | 'assistant';

export type Category = 'personal' | 'preference' | 'decision' | 'correction' | 'temporal' | 'technical' | 'project';

/**
 * Where a message came from, if it was not said in a chat.
 *
 * - `note`: written down or remembered on purpose. It outranks passing talk in the brief.
 * - `program`: a program's prompt, or the reply to one. It can be recalled, but states nothing.
 * - `tool`: what was kept of a tool call, such as a failure and its fix. It states nothing either.
 */
export type Origin = 'note' | 'model' | 'program' | 'tool';

export type JsonValue = string | number | boolean | null | JsonValue[] | { [key: string]: JsonValue };

export type Metadata = Record<string, JsonValue>;

/** A Date, ISO 8601 text (UTC unless it names an offset) or epoch milliseconds. */
export type DateInput = Date | string | number;

export interface MessageInput {
  /** Who said it. */
  role: Role;
  /** The words, up to 4 MiB. They come back exactly. */
  content: string;
  /** Unique within the scope; generated when absent. */
  id?: string;
  /** The speaker, where several people share a role. */
  name?: string;
  /** When it was said. Default: now. */
  createdAt?: DateInput;
  /** The chat. A message's neighbours are those of its own chat. */
  sessionId?: string;
  /** A label that recall can favour. */
  project?: string;
  /** Your own JSON, up to 64 KiB, which `where` can filter by. It is never shown to a model. */
  metadata?: Metadata;
  /** Pins this message, as the `pin` option does for a whole call. */
  pinned?: boolean;
  /** Marks a person's note, a model's note, a program's prompt or a tool call. Leave it out for what was said in a chat. */
  origin?: Origin;
}

/**
 * Where a statement stands.
 *
 * - `holds`: it is taken to be true.
 * - `replaced`: it was changed, or taken back. A block shows it only beside what replaced it.
 * - `ended`: its time has passed. It is marked wherever it is shown.
 * - `withdrawn`: the person asked that it not be used. No block shows it.
 */
export type Status = 'holds' | 'replaced' | 'ended' | 'withdrawn';

/** An exact quote: `content.slice(start, end)`. */
export interface Statement {
  /** The words, as they stand in the message. */
  quote: string;
  /** Where they begin, in UTF-16 code units. */
  start: number;
  /** Where they end, exclusive. */
  end: number;
  /** What kind of thing they say. */
  category: Category;
  /** The date the statement is about, resolved against the time of its message. */
  date?: Date;
  /** Absent while it holds. */
  status?: Exclude<Status, 'holds'>;
  /** The id of the message that replaced this statement. */
  replacedBy?: string;
}

export interface StoredMessage {
  /** As given, or generated. */
  id: string;
  /** Who said it. */
  role: Role;
  /** The whole text. */
  content: string;
  /** When it was said. */
  createdAt: Date;
  /** The speaker, if one was given. */
  name?: string;
  /** The chat, if one was given. */
  sessionId?: string;
  /** The project's label, if one was given. */
  project?: string;
  /** Your own JSON, as given. */
  metadata?: Metadata;
  /** Present while the message is pinned. */
  pinned?: true;
  /** As given. */
  origin?: Origin;
  /** Strongest first; empty for chatter. */
  categories: Category[];
  /** The parts that are worth knowing later, in the order of the text. */
  statements: Statement[];
}

/** A hard filter. Every given field must hold. */
export interface Where {
  /** Said in this chat. */
  sessionId?: string;
  /** Labelled with this project. */
  project?: string;
  /** Said in this role. */
  role?: Role;
  /** Each top-level key must be present with an equal value. */
  metadata?: Metadata;
  /** Inclusive. */
  since?: DateInput;
  /** Exclusive. */
  until?: DateInput;
  /** Holds this whole word or phrase, whatever its case, accents and spacing. */
  contains?: string;
}

/** Something degraded, and the call went on. New codes may be added. */
export interface Warning {
  /** The kind of degrading, to branch on. */
  code:
    | 'TEXT_REPAIRED'
    | 'SECRET_REDACTED'
    | 'ID_TAKEN'
    | 'QUERY_SHORTENED'
    | 'BUDGET_TOO_SMALL'
    | 'PINS_LEFT_OUT'
    | 'SCORER_FAILED'
    | 'EMBEDDER_FAILED'
    | 'VECTORS_INCOMPLETE'
    | 'EXTRACTOR_FAILED'
    | 'QUOTE_REJECTED'
    | 'CHANGE_IGNORED';
  /** What happened, for a person. */
  message: string;
  /** The position of the message concerned, in the call's input. */
  index?: number;
}
