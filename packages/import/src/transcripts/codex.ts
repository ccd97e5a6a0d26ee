import { isRecord } from '@verbatim-memory/core/internal';
import { digest } from '../digest.ts';
import { createProjectFinder } from '../project.ts';
import type { ChatMessage } from './claude-code.ts';
import { withoutSpaces } from './claude-code-text.ts';
import { payloadOf, type Speech, speechIn, spokenText, textWithout } from './codex-speech.ts';
import { toolNotesIn } from './codex-tools.ts';
import { isExecThread } from './headless.ts';
import { createIdMaker } from './occurrences.ts';
import { keyword, optionalLabel } from './parts.ts';
import type { ReaderContext, TranscriptFormat, TranscriptReader } from './reader.ts';
import { ToolCallReader } from './tool-calls.ts';

type CodexContext = Pick<ReaderContext, 'omit' | 'readTime'>;

const LINE_TYPES = new Set<unknown>(['session_meta', 'response_item', 'event_msg', 'turn_context', 'compacted']);

/** Stored ids were made with only this much taken out, so it must not change. */
const CONTEXT_OUTSIDE_IDS =
  /^\s*# (Context from my IDE setup|Files mentioned by the user):.*?\n## My request for Codex:/s;

/** How far apart the copies of one message may lie, counted in messages. */
const RECENT_MESSAGES = 1000;

export const codex: TranscriptFormat = {
  recognises: (record) => (LINE_TYPES.has(record.type) && isRecord(record.payload)) || isEarlyHeader(record),
  createReader: (context) => new CodexReader(context),
};

export class CodexReader implements TranscriptReader {
  readonly #context: CodexContext;
  readonly #findProject = createProjectFinder();
  /** The nth copy on each channel gets the same key, so mirrors merge and a repeated "yes" does not. */
  readonly #makeKey = { model: createIdMaker(), event: createIdMaker(), item: createIdMaker() };
  readonly #makeId = { model: createIdMaker(), event: createIdMaker(), item: createIdMaker() };
  readonly #tools = new ToolCallReader();
  readonly #recent = new Set<string>();
  /** A fork starts with a copy of these threads' history, their headers included. */
  #ancestors = new Set<unknown>();
  /** The first thread of that family, so that a copied message keeps its id. */
  #origin = '';
  #sessionId: string | undefined;
  #isSubagent = false;
  #mark: Pick<ChatMessage, 'origin'> = {};
  #cwd: string | undefined;
  #remote: string | undefined;
  /** The latest time that a line gave. */
  #time: unknown;
  /** A reply that the screen has not shown, which may turn out to be a compaction's summary. */
  #unshown: ChatMessage | undefined;

  /** A hook knows the chat and its folder even before the transcript has a header. */
  constructor(context: CodexContext, known: { sessionId?: string | undefined; cwd?: string | undefined } = {}) {
    this.#sessionId = known.sessionId;
    this.#cwd = known.cwd;
    this.#context = context;
  }

  read(record: Record<string, unknown>): ChatMessage[] {
    const payload = payloadOf(record);
    const type = keyword(record.type);
    if (type === 'session_meta' || isEarlyHeader(record)) this.#readHeader(payload);
    if (type === 'turn_context') this.#cwd = optionalLabel(payload.cwd) ?? this.#cwd;
    if (type === 'compacted' && this.#unshown && String(payload.message).endsWith(this.#unshown.content)) {
      this.#unshown = undefined;
    }

    const speech = this.#isSubagent ? undefined : speechIn(record);
    if (speech) this.#time = record.timestamp ?? this.#time;
    const message = speech && this.#messageOf(speech);
    if (!speech) this.#context.omit('clutter');
    if (message?.role === 'user') this.#tools.startTurn();
    const notes = speech || this.#isSubagent ? [] : this.#toolMessages(payload, record.timestamp);
    const complete = speech || notes.length > 0 ? [...this.end(), ...notes] : [];
    if (!message) return complete;
    if (speech.channel !== 'model' || message.role !== 'assistant') return [...complete, message];
    this.#unshown = message;
    return complete;
  }

  /** The reply that `read` is holding back. */
  peek(): ChatMessage[] {
    return this.#unshown ? [this.#unshown] : [];
  }

  end(): ChatMessage[] {
    const held = this.peek();
    this.#unshown = undefined;
    return held;
  }

  /** A reply as it will be read once the transcript has its line. */
  comingReply(text: string): ChatMessage | undefined {
    if (this.#isSubagent) return undefined;
    return this.#messageOf({ channel: 'model', role: 'assistant', texts: [text] });
  }

  #messageOf(speech: Speech): ChatMessage | undefined {
    const { channel, role } = speech;
    const content = spokenText(speech);
    if (role === undefined || content === '') return void this.#context.omit('clutter');
    const key = this.#makeKey[channel](this.#origin, role, withoutSpaces(content));
    const identity = withoutSpaces(textWithout(CONTEXT_OUTSIDE_IDS, speech));
    const id = `codex-${this.#makeId[channel](this.#origin, role, identity)}`;
    if (this.#recent.has(key)) return undefined;
    this.#recent.add(key);
    if (this.#recent.size > RECENT_MESSAGES) this.#recent.delete(this.#recent.values().next().value ?? '');

    const labels = this.#labelsAt(this.#time);
    return labels && { id, role, content, ...labels, ...this.#mark };
  }

  #toolMessages(item: Record<string, unknown>, time: unknown): ChatMessage[] {
    return toolNotesIn(item, this.#tools).flatMap(({ key, text }) => {
      const labels = this.#labelsAt(time ?? this.#time);
      const id = `codex-${digest(20, 'tool', key, text)}`;
      return labels ? { id, role: 'assistant', content: text, ...labels, origin: 'tool' } : [];
    });
  }

  /** `undefined` in a project that has opted out. */
  #labelsAt(time: unknown): Pick<ChatMessage, 'createdAt' | 'sessionId' | 'project'> | undefined {
    const project = this.#cwd === undefined ? undefined : this.#findProject(this.#cwd, this.#remote);
    if (this.#cwd !== undefined && project === undefined) return void this.#context.omit('optedOut');
    return { createdAt: this.#context.readTime(time), sessionId: this.#sessionId, project };
  }

  #readHeader(header: Record<string, unknown>): void {
    if (!this.#ancestors.has(header.id)) {
      this.#ancestors = new Set();
      this.#sessionId = optionalLabel(header.id);
      this.#isSubagent = isRecord(header.source) && 'subagent' in header.source;
      this.#mark = isExecThread(header) ? { origin: 'program' } : {};
      this.#cwd = optionalLabel(header.cwd);
      this.#remote = isRecord(header.git) ? optionalLabel(header.git.repository_url) : undefined;
      this.#time = header.timestamp;
    }
    for (const id of [header.forked_from_id, header.parent_thread_id]) if (id) this.#ancestors.add(id);
    this.#origin = optionalLabel(header.forked_from_id ?? header.id) ?? '';
  }
}

function isEarlyHeader(record: Record<string, unknown>): boolean {
  return 'instructions' in record && 'id' in record && 'timestamp' in record && !('type' in record || 'role' in record);
}
