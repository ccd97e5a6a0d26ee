import {
  type ChatMessage,
  ClaudeCodeReader,
  type PlacedMessage,
} from '@verbatim-memory/import/internal/transcripts/claude-code';
import { CodexReader } from '@verbatim-memory/import/internal/transcripts/codex';
import { speechIn } from '@verbatim-memory/import/internal/transcripts/codex-speech';
import type { ChatState, SpeechIndex } from './chat.ts';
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

/** Most of a Codex transcript is its tools' lines, which say so near their start. */
const TOOL_LINE = /^.{0,120}"payload":\{"type":"(?:(?:function|custom_tool)_call(?:_output)?|reasoning|token_count)"/;
const SETTING_LINES = new Set<unknown>(['session_meta', 'turn_context', 'compacted']);

export function openReader(file: TranscriptFile, state: ChatState): ChatReader {
  return state.host === 'codex' ? new CodexChatReader(file, state) : new ClaudeCodeReader(state);
}

class CodexChatReader implements ChatReader {
  compaction: ChatReader['compaction'];
  readonly turn = '';
  readonly speech: SpeechIndex;
  readonly #reader: CodexReader;
  #heldAt = 0;

  /** A message's id counts the earlier ones with its words, so those few of the lines before the start are read again. */
  constructor(file: TranscriptFile, state: ChatState) {
    this.#reader = new CodexReader({ omit: () => {}, readTime }, state);
    const known = state.speech && state.speech.upTo <= state.offset ? state.speech : { lines: [], upTo: 0 };
    this.speech = { lines: [...known.lines], upTo: state.offset };
    for (const [start, end] of known.lines) this.#readAgain(parseObject(file.text(start, end)));
    for (const { start, end, text = '' } of file.lines(known.upTo)) {
      if (start >= state.offset) break;
      const record = TOOL_LINE.test(text) ? undefined : parseObject(text);
      if (!record || (start > 0 && !SETTING_LINES.has(record.type) && !speechIn(record))) continue;
      this.speech.lines.push([start, end]);
      this.#readAgain(record);
    }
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
