import { type HeldBack, type Memory, MemoryError, type Scope } from '@verbatim-memory/core';
import {
  type ChatMemory,
  type ChatOptions,
  createChatMemory,
  type ModelCall,
  type PromptMessage,
  type RecallEvent,
} from '@verbatim-memory/core/adapter';
import type { History, Line } from './read-log.ts';

export interface Held {
  reason: HeldBack['reason'];
  messageId: string;
  quote: string;
}

/** One message of a user's, with what the model would have been handed for it. */
export interface Turn {
  userId: string;
  sessionId: string;
  messageId: string;
  createdAt: Date;
  content: string;
  reply?: string;
  /** The block, or nothing. */
  text: string;
  tokens: number;
  /** Of all the blocks in the prompt, earlier turns' included. */
  promptTokens: number;
  /** Before the model could be called. */
  ms: number;
  /** Why the block has its size, apart from the profile. */
  why: string;
  /** The ids of the messages in the block. */
  recalled: string[];
  /** What matched the turn, and was kept out of its block. */
  heldBack: Held[];
}

export interface Played {
  userId: string;
  turns: Turn[];
  /** The statements that would be held back from a turn after the last. */
  heldBack: Held[];
  notes: number;
  droppedByGate: number;
}

export interface PlayOptions {
  chat: Omit<ChatOptions, 'memory'>;
  /** How many earlier messages of a chat are sent with a turn. */
  history: number;
  onTurn(): void;
}

/** A busy machine must not make recall give up. */
const PATIENT_TIMEOUT_MS = 600_000;

/** Plays one user's history through the middleware's turn handling, on the history's clock. */
export function play(memory: Memory, { userId, lines }: History, options: PlayOptions): Promise<Played> {
  return new Player(memory, userId, options).play(lines);
}

interface Chat {
  prompt: PromptMessage[];
  /** The turn that waits for its reply. */
  open?: { turn: Turn; call: ModelCall } | undefined;
}

class Player {
  readonly #scope: Scope;
  readonly #middleware: ChatMemory;
  readonly #options: PlayOptions;
  readonly #played: Played;
  readonly #chats = new Map<string, Chat>();
  readonly #tokensOfBlock = new Map<string, number>();
  readonly #failures: unknown[] = [];
  #recalled: RecallEvent | undefined;
  #now = 0;

  constructor(memory: Memory, userId: string, options: PlayOptions) {
    // The memory is this user's alone, so the log's id need not be one that the library takes.
    this.#scope = memory.scope({ userId: 'replay' });
    this.#options = options;
    this.#played = { userId, turns: [], heldBack: [], notes: 0, droppedByGate: 0 };
    const chat: ChatOptions = {
      ...options.chat,
      memory,
      userId: this.#scope.userId,
      explain: true,
      timeout: PATIENT_TIMEOUT_MS,
      onRecall: (event) => (this.#recalled = event),
      onRemember: ({ skipped }) =>
        (this.#played.droppedByGate += skipped.filter(({ reason }) => reason === 'gate').length),
      onError: (error) => this.#failures.push(error),
    };
    this.#middleware = createChatMemory(chat, 'message', () => this.#now);
  }

  async play(lines: readonly Line[]): Promise<Played> {
    for (const { message, refuse } of withWholeReplies(lines)) {
      this.#now = message.createdAt;
      await this.#take(message).catch((error) => this.#failures.push(error));
      for (const error of this.#failures.splice(0)) {
        if (!MemoryError.isInstance(error) || error.field === undefined) throw error;
        refuse(error.message.replace(/^messages?(\[\d+\])?\./, ''));
      }
    }
    return { ...this.#played, heldBack: await this.#standingHeldBack() };
  }

  async #take(message: Line['message']): Promise<void> {
    if (isNote(message)) {
      this.#played.notes += (await this.#scope.remember(message, { gate: false })).stored.length;
      return;
    }
    const chat = this.#chats.get(message.sessionId) ?? { prompt: [] };
    this.#chats.set(message.sessionId, chat);
    const { open } = chat;
    chat.open = undefined;
    chat.prompt = [...chat.prompt.slice(-this.#options.history), { role: message.role, text: message.content }];
    if (message.role === 'user') chat.open = await this.#begin(message, chat.prompt);
    else if (open) {
      open.turn.reply = message.content;
      await open.call.finish({ text: message.content, final: true });
    }
  }

  async #begin(message: Line['message'], prompt: PromptMessage[]): Promise<Chat['open']> {
    const { id, sessionId, project, name, metadata, origin, content } = message;
    const start = performance.now();
    const call = await this.#middleware.begin(prompt, { messageId: id, sessionId, project, name, metadata, origin });
    const ms = performance.now() - start;
    await call.userSaved;
    const recalled = this.#recalled;
    this.#recalled = undefined;
    if (!recalled) return undefined;

    const { messageId, text, tokens, explain } = recalled;
    this.#tokensOfBlock.set(text, tokens);
    const turn: Turn = {
      userId: this.#played.userId,
      sessionId,
      messageId,
      createdAt: new Date(this.#now),
      content,
      text,
      tokens,
      promptTokens: [...call.blocks.values()].reduce((sum, block) => sum + (this.#tokensOfBlock.get(block) ?? 0), 0),
      ms: Number(ms.toFixed(2)),
      why: reasonFor(recalled),
      recalled: recalled.messages.map((each) => each.id),
      heldBack: await Promise.all(explain?.heldBack?.map((held) => this.#quoted(held)) ?? []),
    };
    this.#played.turns.push(turn);
    this.#options.onTurn();
    return { turn, call };
  }

  async #quoted({ reason, messageId, start, end }: HeldBack): Promise<Held> {
    return { reason, messageId, quote: (await this.#scope.get(messageId))?.content.slice(start, end) ?? '' };
  }

  async #standingHeldBack(): Promise<Held[]> {
    const held: Held[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.#scope.statements({ cursor, limit: 1000, where: { role: 'user' } });
      for (const { status, until, messageId, quote, private: isPrivate } of page.statements) {
        // The list goes by today's date, and the log may end long before.
        const holds = status === 'holds' || (status === 'ended' && Number(until) > this.#now);
        if (!holds || isPrivate) held.push({ reason: holds ? 'private' : status, messageId, quote });
      }
      cursor = page.cursor;
    } while (cursor !== undefined);
    return held;
  }
}

function reasonFor({ capped, explain, text }: RecallEvent): string {
  if (capped) return 'The chat has used up its budget.';
  if (!explain) return 'It has no words of its own to search for.';
  if (text !== '' || explain.need === 'nothing') return explain.why;
  return explain.heldBack
    ? 'What matches it is held back.'
    : 'What matches it is in the prompt already, or does not fit.';
}

export const isNote = ({ origin }: Line['message']): boolean => origin !== undefined && origin !== 'program';

/** A log may hold one reply as several messages, such as an agent's steps. */
function withWholeReplies(lines: readonly Line[]): Line[] {
  const latest = new Map<string, Line['message']>();
  return lines.flatMap((line) => {
    if (isNote(line.message)) return line;
    const message = { ...line.message };
    const before = latest.get(message.sessionId);
    if (message.role === 'assistant' && before?.role === 'assistant') {
      before.content += `\n\n${message.content}`;
      return [];
    }
    latest.set(message.sessionId, message);
    return { ...line, message };
  });
}
