import type { MessageInput, Role } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { createProjectFinder } from '../project.ts';
import { withoutSpaces } from './claude-code.ts';
import { withoutRecall } from './claude-code-text.ts';
import { createIdMaker } from './occurrences.ts';
import { keyword, optionalDate, optionalLabel, textsOf } from './parts.ts';
import type { ReaderContext, TranscriptFormat, TranscriptReader } from './reader.ts';
import { readRole } from './roles.ts';

/** Codex writes a message as the model saw it, as the screen showed it, or both, depending on its version. */
type Channel = 'model' | 'event' | 'item';

interface Speech {
  channel: Channel;
  role: Role | undefined;
  texts: string[];
}

const LINE_TYPES = new Set<unknown>(['session_meta', 'response_item', 'event_msg', 'turn_context', 'compacted']);

/** What Codex itself sends in the user's name. */
const INJECTED = [
  /^<(environment_context|user_instructions|user_shell_command|user_action|turn_aborted|skill|subagent_notification|INSTRUCTIONS)[\s>]/,
  /^# AGENTS\.md instructions/,
  /^(<image[^>]*>|<\/image>)$/,
  /^Warning: (apply_patch was requested|The maximum number of unified exec)/,
];

/** Each release adds tags of its own. If the person typed such a block, the screen's copy still brings it in. */
const TAGGED_BLOCK = /^<([a-z]+[_ ][a-z_ ]+)[^>]*>.*<\/[a-z_ ]+>$/s;

/** How far apart the copies of one message may lie, counted in messages. */
const RECENT_MESSAGES = 1000;

export const codex: TranscriptFormat = {
  recognises: (record) => (LINE_TYPES.has(record.type) && isRecord(record.payload)) || isEarlyHeader(record),
  createReader: (context) => new CodexReader(context),
};

class CodexReader implements TranscriptReader {
  readonly #context: ReaderContext;
  readonly #findProject = createProjectFinder();
  readonly #makeId = { model: createIdMaker(), event: createIdMaker(), item: createIdMaker() };
  readonly #recent = new Set<string>();
  /** A fork starts with a copy of these threads' history, their headers included. */
  #ancestors = new Set<unknown>();
  /** The first thread of that family, so that a copied message keeps its id. */
  #origin = '';
  #sessionId: string | undefined;
  #isSubagent = false;
  #cwd: string | undefined;
  #startedAt: unknown;

  constructor(context: ReaderContext) {
    this.#context = context;
  }

  read(record: Record<string, unknown>): MessageInput[] {
    // The earliest transcripts have no envelope around their items.
    const payload = isRecord(record.payload) ? record.payload : record;
    const type = keyword(record.type);
    if (type === 'session_meta' || isEarlyHeader(record)) this.#readHeader(payload);
    if (type === 'turn_context') this.#cwd = optionalLabel(payload.cwd) ?? this.#cwd;

    const speech = this.#isSubagent ? undefined : speechIn(payload, type === 'event_msg');
    if (speech?.role === undefined) return [];
    const content = spokenText(speech);
    const project = this.#cwd === undefined ? undefined : this.#findProject(this.#cwd);
    if (content === '' || (this.#cwd !== undefined && project === undefined)) return [];

    // The nth copy on each channel gets the same id, so mirrors merge and a repeated "yes" does not.
    const id = `codex-${this.#makeId[speech.channel](this.#origin, speech.role, withoutSpaces(content))}`;
    if (this.#recent.has(id)) return [];
    const createdAt = optionalDate(record.timestamp ?? this.#startedAt, this.#context);
    this.#recent.add(id);
    if (this.#recent.size > RECENT_MESSAGES) this.#recent.delete(this.#recent.values().next().value ?? '');
    return [{ id, role: speech.role, content, createdAt, sessionId: this.#sessionId, project }];
  }

  end(): MessageInput[] {
    return [];
  }

  #readHeader(header: Record<string, unknown>): void {
    if (!this.#ancestors.has(header.id)) {
      this.#ancestors = new Set();
      this.#sessionId = optionalLabel(header.id);
      this.#isSubagent = isRecord(header.source) && 'subagent' in header.source;
      this.#cwd = optionalLabel(header.cwd);
      this.#startedAt = header.timestamp;
    }
    for (const id of [header.forked_from_id, header.parent_thread_id]) if (id) this.#ancestors.add(id);
    this.#origin = optionalLabel(header.forked_from_id ?? header.id) ?? '';
  }
}

function isEarlyHeader(record: Record<string, unknown>): boolean {
  return 'instructions' in record && 'id' in record && 'timestamp' in record && !('type' in record || 'role' in record);
}

function speechIn(payload: Record<string, unknown>, isEvent: boolean): Speech | undefined {
  const type = keyword(payload.type);
  if (!isEvent) {
    if (type !== 'message') return undefined;
    return { channel: 'model', role: readRole(payload.role), texts: textsOf(payload.content) };
  }
  if (type === 'user_message' || type === 'agent_message') {
    return {
      channel: 'event',
      role: type === 'user_message' ? 'user' : 'assistant',
      texts: textsOf([payload.message]),
    };
  }
  if (type !== 'item_completed' || !isRecord(payload.item)) return undefined;
  const { type: kind, content } = payload.item;
  if (kind !== 'UserMessage' && kind !== 'AgentMessage') return undefined;
  return { channel: 'item', role: kind === 'UserMessage' ? 'user' : 'assistant', texts: textsOf(content) };
}

function spokenText({ channel, role, texts }: Speech): string {
  const injected = channel === 'model' ? [...INJECTED, TAGGED_BLOCK] : INJECTED;
  const spoken =
    role === 'user'
      ? texts.filter((text) => !injected.some((pattern) => pattern.test(text.trim()))).map(withoutEditorContext)
      : texts.map((text) => text.replace(/<oai-mem-citation>.*/s, ''));
  return withoutRecall(spoken.join('\n\n')).trim();
}

/** The editor extension puts the open tabs and the selection before what was typed. */
function withoutEditorContext(text: string): string {
  return text.replace(
    /^\s*# (Context from my IDE setup|Files mentioned by the user):.*?\n## My request for Codex:/s,
    '',
  );
}
