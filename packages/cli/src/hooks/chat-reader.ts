import {
  type ChatMessage,
  ClaudeCodeReader,
  type PlacedMessage,
} from '@verbatim-memory/import/internal/transcripts/claude-code';
import { CodexReader } from '@verbatim-memory/import/internal/transcripts/codex';
import type { ChatState } from './chat.ts';
import { indexUpTo, linesToReadAgain, type SpeechIndex } from './codex-index.ts';
import { parseObject } from './event.ts';
import type { TranscriptFile } from './transcript-file.ts';

/** Reads a transcript from the middle, and gives the ids that `import` gives. */
export interface ChatReader {
  readonly compaction: { offset: number; at: number | undefined } | undefined;
  readonly turn: string;
  readonly isProgramsTurn?: boolean;
  readonly speech?: SpeechIndex;
  read(record: Record<string, unknown>, offset: number): PlacedMessage[];
  /** The reply that is being held back. */
  peek(): PlacedMessage[];
  end(): PlacedMessage[];
  /** A reply as it will be read once the transcript has its line. */
  comingReply(text: string): ChatMessage | undefined;
}

export function openReader(file: TranscriptFile, state: ChatState, lastReply: string): ChatReader {
  return state.host === 'codex' ? new CodexChatReader(file, state, lastReply) : new ClaudeCodeReader(state);
}

class CodexChatReader implements ChatReader {
  compaction: ChatReader['compaction'];
  readonly turn = '';
  readonly speech: SpeechIndex;
  readonly #reader: CodexReader;
  #heldAt = 0;

  constructor(file: TranscriptFile, state: ChatState, lastReply: string) {
    this.#reader = new CodexReader({ omit: () => {}, readTime }, state);
    this.speech = indexUpTo(file, state.offset, state.speech);
    for (const [start, end] of linesToReadAgain(file, this.speech, lastReply))
      this.#readAgain(parseObject(file.text(start, end)));
    this.#reader.end();
  }

  #readAgain(record: Record<string, unknown> | undefined): void {
    try {
      if (record) this.#reader.read(record);
    } catch {
      // It was reported when it was first read.
    }
  }

  read(record: Record<string, unknown>, offset: number): PlacedMessage[] {
    if (record.type === 'compacted') this.compaction = { offset, at: readTime(record.timestamp) };
    const [held] = this.#reader.peek();
    const complete = this.#reader.read(record);
    const placed = complete.map((message) => placedAt(message === held ? this.#heldAt : offset, message));
    if (this.#reader.peek()[0] !== held) this.#heldAt = offset;
    return placed;
  }

  peek(): PlacedMessage[] {
    return this.#reader.peek().map((message) => placedAt(this.#heldAt, message));
  }

  end(): PlacedMessage[] {
    return this.#reader.end().map((message) => placedAt(this.#heldAt, message));
  }

  comingReply(text: string): ChatMessage | undefined {
    return this.#reader.comingReply(text);
  }
}

function placedAt(offset: number, message: ChatMessage): PlacedMessage {
  return { message, place: { offset, turn: '' } };
}

function readTime(value: unknown): number | undefined {
  return Date.parse(String(value)) || undefined;
}
