// What the server and the page say to each other. Times are epoch milliseconds.
import type { Category, Conflict, GateScores, ImportResult, Resolution, Role, ScopeStats } from '@verbatim-memory/core';
import type { UIMessage } from 'ai';

export interface Persona {
  id: string;
  name: string;
  about: string;
}

/** An existing memory, and the one scope of it that is shown. */
export interface OpenedMemory {
  database: string;
  userId: string;
  agentId?: string;
}

export interface Suggestion {
  shows: string;
  question: string;
  project?: string;
}

export interface ChatSummary {
  id: string;
  title: string;
  project?: string;
  lastAt: number;
}

export interface Overview {
  persona: Persona;
  personas: Persona[];
  /** Present when the server was started on an existing memory, in place of the sample personas. */
  opened?: OpenedMemory;
  /** Absent when the built-in responder answers. */
  model?: string;
  gate: boolean;
  stats: ScopeStats;
  conflicts: number;
  chats: ChatSummary[];
  /** Empty until the sample history is loaded. */
  suggestions: Suggestion[];
}

export interface Said {
  id: string;
  role: Role;
  text: string;
  createdAt: number;
  chatId?: string;
  project?: string;
  pinned?: boolean;
}

export interface Recalled extends Said {
  score: number;
  matched: string[];
  signals: Record<string, number>;
  replaced: boolean;
  inConflict: boolean;
  /** It came with the profile, and was not matched against the turn. */
  inProfile?: boolean;
}

export interface Recall {
  /** Exactly what a model is handed. Absent once any of it has been forgotten. */
  block?: string;
  tokens: number;
  budget: number;
  history: ScopeStats;
  /** Best first, with `text` cut to what the block shows. */
  messages: Recalled[];
  /** How many of the messages have been forgotten since. */
  forgotten: number;
  warnings: string[];
  /** How large a block the turn was allowed, and why. Absent for a search. */
  sizing?: { size: string; why: string };
}

/** Why the gate dropped a turn. */
export interface GateVerdict extends GateScores {
  why: string;
}

/** What is amiss with a reply. `interrupted` was stopped, and `truncated` met the model's limit on length. */
export type ReplyState = 'forgotten' | 'interrupted' | 'truncated' | 'empty' | 'failed';

export interface TurnInfo {
  createdAt?: number;
  recall?: Recall;
  /** Why the gate dropped this turn. */
  dropped?: GateVerdict;
  /** The same for the message that this reply answers, which a stream cannot address. */
  questionDropped?: GateVerdict;
  state?: ReplyState;
  /** Why it failed, in plain words. */
  failure?: string;
  /** On a reply that the memory holds: its id there. */
  storedAs?: string;
  pinned?: boolean;
  memoryError?: string;
}

export type ChatMessage = UIMessage<TurnInfo>;

export interface Remembered extends Said {
  categories: Category[];
  /** The parts of `text` that a later message replaced. */
  replaced: { start: number; end: number }[];
}

export interface TimelinePage {
  messages: Remembered[];
  cursor?: string;
  /** No message holds the words that were searched for, so these are what recall finds for them. */
  isApproximate?: boolean;
}

export interface DatedConflict extends Conflict {
  dates: [earlier: number, later: number];
}

export interface Verdict extends DatedConflict {
  verdict: Resolution['verdict'];
}

export interface Dropped extends Said {
  scores: GateVerdict;
}

export interface GateReport {
  dropped: Dropped[];
  /** Stored messages that the gate would not have let in, among the newest `examined`. */
  wouldDrop: Dropped[];
  examined: number;
}

export type ForgetTarget = { kind: 'message' | 'chat'; id: string } | { kind: 'everything' };

/** A list too long to send whole: its first items, and how many it has. */
export interface Sampled<Item> {
  first: Item[];
  count: number;
}

/** What a forget would erase. */
export interface ForgetPreview {
  /** The messages that were asked for. */
  named: Sampled<Said>;
  /** The replies that go with them. */
  replies: Sampled<Said>;
  /** Some of the replies are in the memory and only repeat it, so they could be kept. */
  hasEchoes: boolean;
}

export interface ImportReport extends ImportResult {
  /** What could not be imported, each with its place in the file. */
  problems: Sampled<string>;
  /** What was changed or left out on purpose. */
  notes: string[];
}
