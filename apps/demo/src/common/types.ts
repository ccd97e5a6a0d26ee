// What the server and the page say to each other. Times are epoch milliseconds.
import type {
  Category,
  Conflict,
  ExportedMessage,
  GateScores,
  HeldBack,
  Resolution,
  Role,
  ScopeStats,
} from '@verbatim-memory/core';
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
  /** The place, in its sample, of the chat that it draws on. */
  chat: number;
  question: string;
  project?: string;
}

export interface ChatSummary {
  id: string;
  title: string;
  project?: string;
  lastAt: number;
}

/** Differs whenever another tab or another program has added to the memory, or taken from it. */
export interface Pulse {
  /** How often something was pinned, corrected or forgotten in the demo, which can change any turn of any chat. */
  edits: number;
  stats: ScopeStats;
}

export interface Overview extends Pulse {
  persona: Persona;
  personas: Persona[];
  /** Present when the server was started on an existing memory, in place of the sample personas. */
  opened?: OpenedMemory;
  /** Absent when the built-in responder answers. */
  model?: string;
  gate: boolean;
  extractor: boolean;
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

/** Some words of a message, copied for a reply's record. */
export interface RecalledPart extends Said {
  /** Of the whole message at the time, which shows when words have been erased from it. Older records lack it. */
  wholeLength?: number;
}

/** `text` is empty if it was withdrawn. */
export interface HeldPart extends RecalledPart, Pick<HeldBack, 'start' | 'reason'> {}

export interface Recalled extends RecalledPart {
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
  /** What matched, and was kept out of the block. */
  heldBack?: HeldPart[];
  /** The part of a list or a total that did not fit. */
  leftOut?: { count: number; isExact: boolean; from: number; to: number };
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
  extractorFailure?: string;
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

/** Names a statement. */
export interface LineIds {
  id: string;
  messageId: string;
}

/** A statement, as About you lists it. */
export interface Line {
  id: string;
  /** Its message, with only the statement's words as the text. */
  said: Said;
  profile: boolean;
  isPrivate: boolean;
  until?: number;
  /** The later words that replaced it, if they are known. */
  replacedBy?: string;
}

export type Section = 'profile' | 'other' | 'private' | 'ended' | 'withdrawn' | 'replaced';

export interface About {
  pins: Said[];
  sections: Partial<Record<Section, Sampled<Line>>>;
}

export type PartTarget = { kind: 'message' | 'chat'; id: string } | ({ kind: 'statement' } & LineIds);
export type ForgetTarget = PartTarget | { kind: 'everything' };

/** A list too long to send whole: its first items, and how many it has. */
export interface Sampled<Item> {
  first: Item[];
  count: number;
}

/** A reply that could go with what is forgotten. */
export interface ListedReply extends Said {
  /** One that `shares` a code or a rare name may have nothing to do with it. */
  link: 'answers' | 'quotes' | 'repeats' | 'shares';
  /** The words by which it was found. */
  matched: string[];
  /** Whether it goes unless the person says otherwise. */
  isTicked: boolean;
}

/** What a forget would erase. */
export interface ForgetPreview {
  /** The messages that were asked for. */
  named: Sampled<Said>;
  namedIds: string[];
  replies: ListedReply[];
}

export interface ForgetOutcome {
  forgotten: number;
  /** What could have gone too, and was not confirmed. */
  kept: Said[];
}

export interface ImportReport {
  stored: number;
  /** Messages that were here already, or forgotten here. */
  skipped: number;
  /** An export's forgotten ids and verdicts. */
  restored: number;
  /** The notes that an earlier file of this name held and this one does not, as an export would have them. */
  removed: ExportedMessage[];
  /** What could not be imported, each with its place in the file. */
  problems: Sampled<string>;
  /** What was changed or left out on purpose. */
  notes: string[];
}

export interface ImportProgress {
  name: string;
  stored: number;
  /** How much of the file in hand has been read, from 0 to 1. */
  share?: number;
}

/** The import that is under way, or what became of the last. */
export interface ImportStatus {
  progress?: ImportProgress;
  report?: ImportReport;
  failure?: string;
}
