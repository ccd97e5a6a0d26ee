import type { Metadata, Where } from '../base/types/messages.ts';
import type { RecallResult } from '../base/types/recall.ts';
import type { RememberResult } from '../base/types/remember.ts';
import type { Memory, SharedScope } from '../base/types/scope.ts';

/** What may be set for a middleware, and again for one request. */
export type ChatSettings = {
  /** Whose memory. Set on the middleware, it fixes the scope, and no request can name another. */
  userId?: string | undefined;
  /** Keeps a separate memory for this agent. */
  agentId?: string | undefined;
  /** Other scopes that are recalled from too, such as a team's. Nothing is written to them. */
  shared?: SharedScope[] | undefined;
  /** The chat. It labels what is stored, and tells chats with the same words apart. */
  sessionId?: string | undefined;
  /** Labels what is stored, and is favoured by recall. */
  project?: string | undefined;
  /** The user's name. It is stored with their messages, and shown in place of "user" when they are recalled. */
  name?: string | undefined;
  /** `program` says that no person wrote the prompt, as with a sub-agent. It can be recalled, but states nothing. */
  origin?: 'program' | undefined;
  /** Stored with the user's messages and the replies. A request's keys are added to the middleware's. */
  metadata?: Metadata | undefined;
  /** Recalls only the messages that meet this filter. A request's filter narrows the middleware's. */
  where?: Where | undefined;
  /** An IANA name, for the dates that are shown and those in questions. Default: the memory's. */
  timeZone?: string | undefined;
  /**
   * The most tokens that one turn's block may take. Default: the memory's budget. These are o200k tokens; Claude
   * counts up to about 1.7 times as many for the same text.
   */
  budget?: number | undefined;
  /** The most tokens that all the blocks of one prompt may take. Default: six times `budget`. */
  chatBudget?: number | undefined;
  /**
   * Tokens for what always holds about the user, such as their name, allergies and standing instructions. It opens a
   * chat's first block, comes back if that block leaves the prompt, and counts toward both budgets. Pins come on
   * top of it. Default 400.
   */
  profile?: number | false | undefined;
  /** `false` adds no block to this turn. Earlier blocks are still put back. */
  recall?: boolean | undefined;
  /** `false` stores neither the user's words nor the reply. */
  remember?: boolean | undefined;
  /**
   * `true` also stores each failed tool call with the one that then worked. A list of tools' names stores their results
   * as well, cut to size. Both get `origin: 'tool'`. Default `false`.
   */
  rememberTools?: boolean | readonly string[] | undefined;
  /** Sizes the block to the need: nothing, a few statements, or up to the budget. Default `true`. */
  strict?: boolean | undefined;
  /** Tells `onRecall` each signal's share for each message, and why the block has its size. */
  explain?: boolean | undefined;
};

export type ChatRequest = ChatSettings & {
  /** The id of the newest user message. It is stored under this id, and an edit replaces its earlier text. */
  messageId?: string | undefined;
};

/** Says which request an event belongs to. */
export interface TurnLabels {
  userId: string;
  agentId: string | undefined;
  sessionId: string | undefined;
  /** The id that the newest user message is stored under. */
  messageId: string;
}

export interface RecallEvent extends RecallResult, TurnLabels {
  /** The block was recorded by an earlier attempt at this turn: a retry, or a regenerated reply. */
  replayed: boolean;
  /** Nothing was recalled, because the chat has used up `chatBudget`. */
  capped: boolean;
}

export interface RememberEvent extends RememberResult, TurnLabels {}

export interface ChatOptions extends ChatSettings {
  /** What `openMemory` returned. */
  memory: Memory;
  /** `false` leaves the blocks of earlier turns out of the prompt. Default `true`. */
  replay?: boolean | undefined;
  /** Puts the query, the blocks and the stored words into OpenTelemetry spans. Default `false`. */
  traceText?: boolean | undefined;
  /** Milliseconds to wait for the store before the model is called, and again after. Default 5,000. */
  timeout?: number | undefined;
  /** Told what was recalled for a turn, before the model is called. Not called again for tool steps. */
  onRecall?: ((event: RecallEvent) => unknown) | undefined;
  /** Told what was stored or skipped: the user's words, then the reply. */
  onRemember?: ((event: RememberEvent) => unknown) | undefined;
  /** Told when memory failed and the model was called anyway. Default: one warning for each outage. */
  onError?: ((error: unknown) => unknown) | undefined;
}

/** One message of a framework's prompt, reduced to what memory needs. */
export interface PromptMessage {
  role: 'user' | 'assistant' | 'tool' | 'system';
  /** Without reasoning, tool calls, files or a summary. */
  text: string;
  /** What a framework (in the user's role) or a provider (in the assistant's) wrote in place of earlier messages. */
  summary?: string;
  /** An assistant's message that called a tool, the provider's own included. */
  callsTools?: boolean;
  /** The calls that it makes, and the results that it brings. Only `rememberTools` reads them. */
  toolCalls?: readonly { id: string; name: string; input: unknown }[];
  toolResults?: readonly { id: string; output: unknown; isError: boolean }[];
  /** How many of a user's parts lead up to the last one that is marked for the provider's cache. */
  cachedParts?: number;
  /** A user's files, in any shape. They tell two turns with the same words apart, and are never stored. */
  files?: readonly unknown[];
  /** Present when the message holds signed reasoning, with the seal that it was given, if any. */
  signed?: { seal: string | undefined };
}

export interface PromptEdits {
  /** By a message's index, the block to put into it if it is the user's, or after it if it is a tool's. */
  blocks: ReadonlyMap<number, string>;
  /** By a message's index, how many of its parts stay ahead of its block. Default: none. */
  partsAhead: ReadonlyMap<number, number>;
  /** The indexes of the assistant messages whose signed reasoning must be left out. */
  staleReasoning: ReadonlySet<number>;
  /** To be kept with any signed reasoning in the response, and handed back with it in later prompts. */
  seal: string | undefined;
}

export interface Reply {
  text: string;
  /** False when the model called a tool or paused, so the turn goes on. */
  final: boolean;
  /** What a later request would name to go on from this reply, if the provider keeps the history. */
  responseId?: string | undefined;
  /** The tools that the model called. */
  toolCalls?: readonly { name: string; input: unknown }[] | undefined;
}

export interface ModelCall extends PromptEdits {
  /** Settles once storing the user's words is over, which `begin` does not wait for if it is slow. It never rejects. */
  userSaved: Promise<unknown>;
  /** To be awaited once the model has answered in full. It never rejects. */
  finish(reply: Reply): Promise<void>;
}

export interface ChatMemory {
  /**
   * To be awaited before every call of the model. Rejects for bad options only, never for a failing store.
   * `continues` is the `responseId` of the reply that the prompt goes on from, if the provider keeps the history.
   */
  begin(prompt: readonly PromptMessage[], request?: unknown, continues?: string): Promise<ModelCall>;
  /** Stands in for `finish` when a run was suspended after the model had answered this prompt. False if the turn is not known. */
  finishResumed(prompt: readonly PromptMessage[], request: unknown, reply: Reply): Promise<boolean>;
}
