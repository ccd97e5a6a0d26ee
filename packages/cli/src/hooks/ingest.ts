import type { Scope } from '@verbatim-memory/core';
import { PrivateTurns } from '@verbatim-memory/import/internal/private-turns';
import type { ChatMessage, Place, PlacedMessage } from '@verbatim-memory/import/internal/transcripts/claude-code';
import { withoutRecall, withoutSpaces } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { type Chat, type ChatState, UNREAD } from './chat.ts';
import { type ChatReader, openReader } from './chat-reader.ts';
import { parseObject } from './event.ts';
import { finalForm, provisionalOf, settle } from './provisional.ts';
import { type Stored, type StoreOptions, storeMessages } from './store-messages.ts';
import { type FileLine, TranscriptFile } from './transcript-file.ts';

export interface IngestOptions extends StoreOptions {
  /** No new batch is begun after this, in epoch milliseconds. */
  until: number;
  /** The reply that just ended, which the transcript may not hold yet. */
  lastReply?: string | undefined;
}

/** Progress is saved after each batch, so these bound both the work that a kill wastes and how long the store is locked. */
const BATCH_MESSAGES = 200;
const BATCH_BYTES = 2 * 1024 * 1024;
const MAX_PROVISIONAL = 4;

/** Offers the store what the chat's transcript has gained. The next call resumes wherever this one ends, or dies. */
export async function ingest(scope: Scope, chat: Chat, options: IngestOptions): Promise<void> {
  const state = chat.read();
  const file = new TranscriptFile(state.transcript);
  try {
    const intact = file.fingerprint(state.readTo) === state.fingerprint;
    await new Ingestion(scope, chat, file, intact ? state : { ...state, ...UNREAD }, options).run();
  } finally {
    file.close();
  }
}

/**
 * Each batch begins with the last message of the one before. That message may be a reply that has since grown, or a
 * question that the gate must see beside its bare answer.
 */
class Ingestion {
  readonly #scope: Scope;
  readonly #chat: Chat;
  readonly #file: TranscriptFile;
  readonly #options: IngestOptions;
  readonly #reader: ChatReader;
  #state: ChatState;
  #position: number;
  #batch: PlacedMessage[] = [];

  constructor(scope: Scope, chat: Chat, file: TranscriptFile, state: ChatState, options: IngestOptions) {
    this.#scope = scope;
    this.#chat = chat;
    this.#file = file;
    this.#options = options;
    this.#state = state;
    this.#position = state.offset;
    this.#reader = openReader(file, state, withoutRecall(options.lastReply ?? ''));
  }

  async run(): Promise<void> {
    for (const line of this.#file.lines(this.#position)) {
      if (!this.#readLine(line)) break;
      this.#position = line.end;
      if (this.#position <= this.#state.readTo) continue;
      if (this.#batch.length < BATCH_MESSAGES && this.#position - this.#state.readTo < BATCH_BYTES) continue;
      await this.#save(undefined);
      if (Date.now() > this.#options.until) return;
    }
    await this.#save(this.#options.lastReply);
  }

  /** False for a line that is still being written. */
  #readLine({ start, text, terminated }: FileLine): boolean {
    if (text?.trim() === '') return true;
    const record = text === undefined ? undefined : parseObject(text);
    if (!record && !terminated) return false;
    try {
      if (!record) throw new Error(text === undefined ? 'it is over 64 MB' : 'it is not a JSON object');
      this.#batch.push(...this.#reader.read(record, start));
    } catch (error) {
      const where = `the line at byte ${start} of ${this.#state.transcript}`;
      if (start >= this.#state.readTo) this.#options.report(`Skipped ${where}: ${(error as Error).message}.`);
    }
    return true;
  }

  async #save(lastReply: string | undefined): Promise<void> {
    const before = this.#state;
    const open = this.#reader.peek();
    const placed = [...this.#batch, ...open];
    const resume = this.#resumePlace(placed.at(-1));
    const turns = new PrivateTurns(before.privateChats);
    const offered = this.#withLastReply(placed, lastReply).filter(({ message }) => turns.admits(message));
    const messages = offered.map(({ message }) => message);
    const isNews = messages.some(({ id }) => !before.offered.includes(id));
    const { stored, known } = isNews ? await this.#store(messages) : { stored: [], known: [] };

    const tail = offered.filter(({ place }) => place.offset >= resume.offset).map(({ message }) => message);
    const drafts = tail.filter(({ id, role }) => role === 'assistant' && stored.includes(id)).map(provisionalOf);
    const unsettled = before.provisional.filter((draft) => {
      const message = finalForm(draft, messages);
      return !message || tail.includes(message);
    });

    const { compaction } = this.#reader;
    const compacted = compaction && compaction.offset >= before.readTo ? compaction : undefined;
    const own = offered
      .filter(({ place }) => place.offset >= (compaction?.offset ?? 0))
      .filter(
        ({ message: { id }, place }) => stored.includes(id) || (known.includes(id) && place.offset >= before.readTo),
      )
      .map(({ message }) => message.id);

    const progress = {
      ...resume,
      speech: this.#reader.speech,
      privateChats: [...turns.chats],
      readTo: this.#position,
      fingerprint: this.#file.fingerprint(this.#position),
      offered: isNews || tail.length === 0 ? tail.map(({ id }) => id) : before.offered,
      provisional: [...unsettled, ...drafts].slice(-MAX_PROVISIONAL),
      own: compacted ? own : [...before.own, ...own],
    };
    this.#chat.update(({ compactedAt }) => ({ ...progress, compactedAt: Math.max(compactedAt, compacted?.at ?? 0) }));
    this.#state = { ...before, ...progress };
    this.#batch = this.#batch.filter(({ place }) => place.offset >= resume.offset);
  }

  /** The last message's line, unless so much else has followed that reading it all again would stall every hook. */
  #resumePlace(last: PlacedMessage | undefined): Place {
    if (last && this.#position - last.place.offset < BATCH_BYTES) return last.place;
    this.#reader.end();
    return { offset: this.#position, turn: this.#reader.turn, isProgramsTurn: this.#reader.isProgramsTurn };
  }

  #withLastReply(placed: PlacedMessage[], lastReply: string | undefined): PlacedMessage[] {
    const content = withoutRecall(lastReply ?? '');
    if (content === '') return placed;
    const { turn, isProgramsTurn } = this.#reader;
    const last = placed.at(-1)?.message;
    const written = last?.role === 'assistant' ? withoutSpaces(last.content) : undefined;
    const whole = withoutSpaces(content);
    if (written?.endsWith(whole)) return placed;
    const message = this.#reader.comingReply(content);
    if (!message) return placed;
    const partlyWritten = written !== undefined && whole.startsWith(written);
    return [
      ...(partlyWritten ? placed.slice(0, -1) : placed),
      { message, place: { offset: this.#position, turn, isProgramsTurn } },
    ];
  }

  async #store(messages: ChatMessage[]): Promise<Stored> {
    const settled = await settle(this.#scope, this.#state.provisional, messages, this.#options);
    // Only the last of those already judged goes again. An earlier one could pass for the turn before a bare answer.
    const { offered } = this.#state;
    const lastJudged = messages.findLast(({ id }) => offered.includes(id))?.id;
    const rest = messages.filter(({ id }) => !settled.handled.has(id) && (id === lastJudged || !offered.includes(id)));
    const { stored, known } = await storeMessages(this.#scope, rest, this.#options);
    return { stored: [...settled.stored, ...stored], known };
  }
}
