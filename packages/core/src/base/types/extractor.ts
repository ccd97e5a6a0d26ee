import type { Category, DateInput, Origin, Role } from './messages.ts';

/** Finer than a category. It orders the profile, and `borrowed` marks words that are not the speaker's own. */
// biome-ignore format: as a list
export type StatementKind =
  | 'instruction' | 'safety' | 'circumstance' | 'news' | 'state' | 'taste' | 'appointment' | 'task' | 'fact' | 'retract'
  | 'forget' | 'borrowed';

/** What a private statement is about. */
// biome-ignore format: as a list
export type PrivateSubject =
  | 'sexual' | 'mental' | 'addiction' | 'abuse' | 'sexuality' | 'affair' | 'fertility' | 'debt' | 'legal' | 'immigration'
  | 'credential';

export interface ExtractedStatement {
  /** Must occur in the message exactly. */
  quote: string;
  /** What kind of thing the quote says. */
  category: Category;
  /** Whether it opens every chat. This and all that follows is left to the built-in reading if absent. */
  profile?: boolean;
  /** Whether it is kept from turns on other subjects. */
  private?: boolean;
  /** When it ends, or `null` for never. */
  until?: DateInput | null;
  /** Ids from `known`: the statements that no longer hold because of this one. */
  replaces?: readonly string[];
  /** Ids from `known`: the statements that this one asks to have forgotten. It is withdrawn with them. */
  withdraws?: readonly string[];
  /** A `safety` fact or an `instruction` comes first in the profile. */
  kind?: StatementKind;
  /** A private statement comes to the turns on this subject. */
  subject?: PrivateSubject;
  /** Any name by which later statements of the same answer replace or withdraw this one. It is not stored. */
  id?: string;
}

/** A message that an extractor is asked about. */
export interface ExtractorMessage {
  /** Who said it. */
  role: Role;
  /** Its text. Withdrawn words are blanked. */
  content: string;
  /** When it was said. */
  createdAt: Date;
  /** As given. */
  name?: string;
  /** As given. */
  sessionId?: string;
  /** As given. */
  origin?: Origin;
}

/** An earlier statement that a message may bear on. */
export interface EarlierStatement {
  /** For `replaces` and `withdraws`. */
  id: string;
  /** Its words. */
  quote: string;
  /** When they were said. */
  createdAt: Date;
}

export interface ExtractorContext {
  /** The turns just before the message in its chat, oldest first, without what was pasted or withdrawn. */
  chat: ExtractorMessage[];
  /** The earlier statements that it may bear on, oldest first. The profile's are always among them. */
  known: EarlierStatement[];
  /** The memory's. */
  timeZone: string;
  /** Aborts when `modelTimeout` has passed. */
  signal: AbortSignal;
}

/** Several messages for one call. */
export interface ExtractorBatch extends Pick<ExtractorContext, 'known' | 'timeZone'> {
  /** Oldest first, each with the turns before it. */
  messages: (ExtractorMessage & Pick<ExtractorContext, 'chat'>)[];
}

/** Lets an extractor take many messages in one call. */
export interface BatchExtractor {
  /** A message that it does not want is left to the built-in reading. */
  wants(message: ExtractorMessage): boolean;
  /** For each message, in order, a list, or `null` if it has no answer that can be trusted. */
  extract(batch: ExtractorBatch, options: { signal: AbortSignal }): Promise<(ExtractedStatement[] | null)[]>;
  /** All the text that `extract` would send, for a backfill's estimate. */
  textOf(batch: ExtractorBatch): string;
}

/** Gives a message's statements, or `null` to leave it to the built-in reading. */
export interface Extractor {
  (
    message: ExtractorMessage,
    context: ExtractorContext,
  ): readonly ExtractedStatement[] | null | Promise<readonly ExtractedStatement[] | null>;
  /** If present, it is used in place of the function. */
  batch?: BatchExtractor;
}
