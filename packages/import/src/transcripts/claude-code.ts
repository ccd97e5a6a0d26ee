import type { MessageInput } from '@verbatim-memory/core';
import { digest } from '../digest.ts';
import { createProjectFinder } from '../project.ts';
import { interpret, type Line } from './claude-code-lines.ts';
import { withoutSpaces } from './claude-code-text.ts';
import { toolNotesIn } from './claude-code-tools.ts';
import { isSentByProgram } from './headless.ts';
import type { ReaderContext, TranscriptFormat, TranscriptReader } from './reader.ts';
import { ToolCallReader } from './tool-calls.ts';

export type ChatMessage = MessageInput & { id: string };

/** All that a reader needs to start at a line in the middle of a file and give the ids of a whole reading. */
export interface Place {
  /** Of the line's first byte. */
  offset: number;
  /** The id of the last prompt before that line. */
  turn: string;
  /** A program sent the prompt that is in force there. */
  isProgramsTurn?: boolean | undefined;
}

export interface PlacedMessage {
  message: ChatMessage;
  place: Place;
}

type Labels = Pick<MessageInput, 'createdAt' | 'sessionId' | 'project' | 'origin'>;

/** Lines that hold no message, and that no other format has. */
const BOOKKEEPING = new Set<unknown>(['file-history-snapshot', 'queue-operation', 'permission-mode', 'last-prompt']);

export const claudeCode: TranscriptFormat = {
  recognises: (record) =>
    BOOKKEEPING.has(record.type) ||
    (record.type === 'summary' && 'leafUuid' in record) ||
    (typeof record.type === 'string' && ('parentUuid' in record || 'isSidechain' in record)) ||
    ((record.type === 'user' || record.type === 'assistant') && typeof record.message === 'object'),
  createReader(context?: ReaderContext): TranscriptReader {
    const reader = new ClaudeCodeReader({}, context?.omit);
    return {
      read: (record) => reader.read(record).map(({ message }) => message),
      end: () => reader.end().map(({ message }) => message),
    };
  },
};

/**
 * A Stop hook is given the last reply's text, perhaps before the transcript has its line. So a reply's id comes from
 * its turn and its words alone, and both ways of meeting it give the same one.
 */
export function replyId(turn: string, text: string): string {
  return `cc-${digest(20, 'assistant', turn, withoutSpaces(text))}`;
}

export class ClaudeCodeReader {
  /** The last compaction read: the model no longer sees what came before it. */
  compaction: { offset: number; at: number | undefined } | undefined;
  /** The latest time that a line gave. */
  time: number | undefined;
  turn: string;
  isProgramsTurn: boolean;

  readonly #findProject = createProjectFinder();
  readonly #tools = new ToolCallReader();
  readonly #omit: ReaderContext['omit'];
  #cwd: string | undefined;
  /** For a prompt that no line has come before in this reading. */
  readonly #firstPause: number | undefined;
  #sessionId: string | undefined;
  #reply: { key: string; texts: Set<string>; labels: Labels; place: Place } | undefined;

  constructor(
    start: Partial<Place> & { cwd?: string | undefined; sessionId?: string | undefined } = {},
    omit: ReaderContext['omit'] = () => {},
  ) {
    this.#omit = omit;
    this.turn = start.turn ?? '';
    this.isProgramsTurn = start.isProgramsTurn ?? false;
    this.#firstPause = start.offset && !this.isProgramsTurn ? Number.POSITIVE_INFINITY : undefined;
    this.#cwd = start.cwd;
    this.#sessionId = start.sessionId;
  }

  /** The messages that this line completes. A reply is complete once something else is said. */
  read(record: Record<string, unknown>, offset = 0): PlacedMessage[] {
    const line = interpret(record);
    if (line.kind === 'prompt') this.#tools.startTurn();
    return [...this.#readSpeech(line, record, offset), ...this.#readTools(record, offset)];
  }

  #readTools(record: Record<string, unknown>, offset: number): PlacedMessage[] {
    return toolNotesIn(record, this.#tools).flatMap(({ key, text }) => {
      this.#noteLabels(record);
      const labels = this.labels();
      const id = `cc-${digest(20, 'tool', key, text)}`;
      const place = { offset, turn: this.turn, isProgramsTurn: this.isProgramsTurn };
      return labels ? { message: { id, role: 'assistant', content: text, ...labels, origin: 'tool' }, place } : [];
    });
  }

  #readSpeech(line: Line, record: Record<string, unknown>, offset: number): PlacedMessage[] {
    const isSilent = line.kind === 'other' || line.kind === 'compaction' || ('text' in line && line.text === '');
    if (isSilent) this.#omit('clutter');
    if (line.kind === 'other') return [];
    const before = this.time;
    this.#noteLabels(record);
    if (line.kind === 'prompt' || line.kind === 'command') {
      const pause = before === undefined || this.time === undefined ? this.#firstPause : this.time - before;
      this.isProgramsTurn = isSentByProgram(record, pause);
    }
    if (line.kind === 'reply' && line.key === this.#reply?.key) {
      if (line.text !== '') this.#reply.texts.add(line.text);
      return [];
    }

    const complete = this.end();
    const place = { offset, turn: this.turn, isProgramsTurn: this.isProgramsTurn };
    const labels = this.labels();
    if (!labels && !isSilent) this.#omit('optedOut');
    if (labels && 'remarks' in line) {
      for (const [index, { role, text }] of line.remarks.entries()) {
        const id = `cc-${digest(20, 'remark', line.key, String(index))}`;
        complete.push({ message: { id, role, content: text, ...labels }, place });
      }
    }
    if (line.kind === 'compaction') {
      // A fork may copy only the lines after a compaction, so no id may depend on those before it.
      this.turn = digest(20, 'compaction', line.key);
      this.compaction = { offset, at: this.time };
    } else if (line.kind === 'prompt') {
      this.turn = `cc-${digest(20, 'user', line.key, line.identity)}`;
      const message = { id: this.turn, role: 'user', content: line.text, ...labels } as const;
      if (labels && !isSilent) complete.push({ message, place });
    } else if (line.kind === 'reply' && labels && !isSilent) {
      this.#reply = { key: line.key, texts: new Set([line.text]), labels, place };
    }
    return complete;
  }

  /** The reply under way, as far as it has been read. */
  peek(): PlacedMessage[] {
    if (!this.#reply) return [];
    const { texts, labels, place } = this.#reply;
    const content = [...texts].join('\n\n');
    return [{ message: { id: replyId(place.turn, content), role: 'assistant', content, ...labels }, place }];
  }

  end(): PlacedMessage[] {
    const held = this.peek();
    this.#reply = undefined;
    return held;
  }

  /** A reply as it will be read once the transcript has its line. */
  comingReply(content: string): ChatMessage | undefined {
    const labels = this.labels();
    return labels && { id: replyId(this.turn, content), role: 'assistant', content, ...labels };
  }

  /** For a message said at this point; `undefined` in a project that has opted out. */
  labels(): Labels | undefined {
    const project = this.#cwd === undefined ? undefined : this.#findProject(this.#cwd);
    if (this.#cwd !== undefined && project === undefined) return undefined;
    return {
      ...(this.time !== undefined && { createdAt: new Date(this.time) }),
      ...(this.#sessionId !== undefined && { sessionId: this.#sessionId }),
      ...(project !== undefined && { project }),
      ...(this.isProgramsTurn && { origin: 'program' }),
    };
  }

  #noteLabels({ cwd, sessionId, timestamp }: Record<string, unknown>): void {
    if (typeof cwd === 'string' && cwd !== '') this.#cwd = cwd;
    if (typeof sessionId === 'string' && sessionId.trim() !== '') this.#sessionId = sessionId;
    const time = typeof timestamp === 'string' ? Date.parse(timestamp) : Number.NaN;
    if (!Number.isNaN(time)) this.time = time;
  }
}
