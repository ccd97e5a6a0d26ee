import type { DateInput, Role, StoredMessage, Warning, Where } from './messages.ts';

export interface BriefOptions {
  /** In o200k tokens, for the whole of `text`. */
  budget?: number;
  /** The moment that the block calls today, and that "last week" counts from. Default: now. */
  now?: DateInput;
  /** An IANA name such as `Europe/Paris`. */
  timeZone?: string;
  /** Only messages that meet this are considered. */
  where?: Where;
  /** Favoured, not required: other projects' messages still surface, labelled. */
  project?: string;
  /** Ids of messages that the model already sees. */
  exclude?: readonly string[];
  /** Shows each message's id in `text`, for a model that may call a forget tool. */
  showIds?: boolean;
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** One message of the chat under way. */
export interface ChatLine {
  /** Who said it. */
  role: Role;
  /** Its text. */
  content: string;
}

export interface RecallOptions extends BriefOptions {
  /** The chat's latest messages before the query, oldest first, so that a follow-up is read in context. */
  chat?: readonly ChatLine[];
  /** Sizes the block to the need: nothing, a few statements, or up to the budget; for callers that recall on every turn. */
  strict?: boolean;
  /** Gives each message an `explain`, which says why it was chosen, and the result one for the block's size. */
  explain?: boolean;
  /** The `leftOut.cursor` of an earlier result for the same query, to read on from there. */
  cursor?: string;
}

/** The names of the signals, like the scores, may change between releases. */
export interface Explanation {
  /** Each signal's share of the ranking. */
  signals: Record<string, number>;
  /** The message's words that met the query, as typed. */
  matched: string[];
  /** Whether the message gives a fact or a rule. One that only asks answers no question. */
  tells?: boolean;
  /** How near it comes to the query by the word vectors, up to 1. Absent where they were not used. */
  nearness?: number;
}

/** How a query was read, which decides how large a `strict` block is. */
export interface QueryExplanation {
  /** What it was judged to need: nothing, a few statements, or up to the budget. */
  need: 'nothing' | 'statements' | 'full';
  /** The reason, in a sentence for a person. The wording may change between releases. */
  why: string;
  /** Whether it asks or orders something, with or without a question mark. */
  asks: boolean;
  /** Whether it tells something, or gives an instruction. It may also ask. */
  tells: boolean;
  /** What the matching messages hold that may not be shown. Absent if there is nothing. */
  heldBack?: HeldBack[];
}

/** A part of a message that was kept out of a block: `content.slice(start, end)`. */
export interface HeldBack {
  messageId: string;
  start: number;
  end: number;
  /** `borrowed` is a pasted or made-up text that says "I". */
  reason: 'private' | 'withdrawn' | 'ended' | 'replaced' | 'borrowed';
  /** The label of the shared scope that it is from. */
  from?: string;
}

/** A message as a block shows it. Any withdrawn words in its `content` are blanked with spaces. */
export interface RecalledMessage extends StoredMessage {
  /** The words shown, with gaps marked ` … `. */
  excerpt: string;
  /** The label of the shared scope that it is from. Absent for the scope's own messages. */
  from?: string;
  /** Higher is more relevant. The scale may change between releases. */
  score: number;
  /** The id of a message that replaced one of this message's statements. */
  replacedBy?: string;
  /** Why it was chosen, if the `explain` option was set. */
  explain?: Explanation;
}

/** Two statements that may not both hold. */
export interface Conflict {
  /** For `resolve`. */
  id: string;
  /** The id of the earlier statement's message. */
  earlier: string;
  /** The id of the later statement's message. */
  later: string;
  /** The words of the two statements. */
  quotes: [earlier: string, later: string];
  /** The label of the shared scope that both are in. Only that scope can resolve it. */
  from?: string;
}

/** A statement and the later words that replaced it. `resolve` with `both` undoes it. */
export type Replacement = Conflict;

/** The part of a list, a total or a document that did not fit in a block. */
export interface LeftOut {
  /** How many messages. Unless it `isExact`, this is the most that there can be. */
  count: number;
  isExact: boolean;
  /** When the first and the last of them were said. */
  from: Date;
  to: Date;
  /** For the `cursor` option. */
  cursor: string;
}

export interface RecallResult {
  /** The block to hand to a model; `''` when nothing matches. */
  text: string;
  /** Never less than the true count of `text`. */
  tokens: number;
  /** Oldest first, as in `text`. */
  messages: RecalledMessage[];
  /** Open conflicts that concern these messages. */
  conflicts: Conflict[];
  /** What degraded. */
  warnings: Warning[];
  /** Present if the query needs all of a kind and some did not fit. A block that a middleware replays has none. */
  leftOut?: LeftOut;
  /** Why the block has its size, if the `explain` option was set. A block that a middleware replays has none. */
  explain?: QueryExplanation;
}
