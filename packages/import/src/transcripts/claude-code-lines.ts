import { isRecord } from '@verbatim-memory/core/internal';
import { type Remark, remarksIn } from './claude-code-answers.ts';
import { commandWords, typedWords, untaggedWords, withoutRecall } from './claude-code-text.ts';

/** What one line of a transcript means for memory. `key` is the same in every copy of that line. */
export type Line =
  /** A host's notice opens a turn as a prompt does, and has no `text`. */
  | { kind: 'prompt'; key: string; text: string; identity: string; remarks: Remark[] }
  /** A slash command opens no turn, since stored ids were made without it. */
  | { kind: 'remarks' | 'command'; key: string; remarks: Remark[] }
  | { kind: 'reply'; key: string; text: string }
  | { kind: 'compaction'; key: string }
  | { kind: 'other' };

const OTHER: Line = { kind: 'other' };
const HUMAN_ORIGINS = new Set<unknown>(['human', 'user', 'cli']);

export function interpret(record: Record<string, unknown>): Line {
  if (record.isSidechain === true) return OTHER;
  if (record.type === 'system' && record.subtype === 'compact_boundary') {
    return { kind: 'compaction', key: keyOf(record) };
  }
  if (record.isMeta === true || record.isCompactSummary === true) return OTHER;
  if (record.type === 'attachment') return queuedPrompt(record);
  if (record.type !== 'user' && record.type !== 'assistant') return OTHER;

  const { message } = record;
  if (!isRecord(message) || !(typeof message.content === 'string' || Array.isArray(message.content))) {
    throw new Error(`a line of type "${record.type}" needs a message with content`);
  }
  if (record.type === 'user') {
    if (!isFromPerson(record)) return OTHER;
    const key = keyOf(record);
    const typed = prompt(key, message.content);
    const remarks = remarksIn(message.content, record.toolUseResult);
    if (typed.kind === 'prompt') return { ...typed, remarks };
    const text = joinTexts(message.content, commandWords);
    if (text !== '') return { kind: 'command', key, remarks: [{ role: 'user', text }] };
    return remarks.length > 0 ? { kind: 'remarks', key, remarks } : OTHER;
  }
  if (record.isApiErrorMessage === true || message.model === '<synthetic>') return OTHER;
  const key = typeof message.id === 'string' ? message.id : keyOf(record);
  return { kind: 'reply', key, text: joinTexts(message.content, withoutRecall) };
}

/** A prompt typed while a tool runs. */
function queuedPrompt(record: Record<string, unknown>): Line {
  const { attachment } = record;
  if (!isRecord(attachment) || attachment.type !== 'queued_command') return OTHER;
  if ((attachment.commandMode ?? 'prompt') !== 'prompt' || !isFromPerson(attachment)) return OTHER;
  return prompt(typeof attachment.source_uuid === 'string' ? attachment.source_uuid : keyOf(record), attachment.prompt);
}

function prompt(key: string, content: unknown): Line {
  const identity = joinTexts(content, untaggedWords);
  if (identity === '') return OTHER;
  return { kind: 'prompt', key, text: joinTexts(content, typedWords), identity, remarks: [] };
}

/** Background tasks and other agents also speak in the user's role. */
function isFromPerson({ origin, isMeta }: Record<string, unknown>): boolean {
  return isMeta !== true && (!isRecord(origin) || HUMAN_ORIGINS.has(origin.kind));
}

/** A resumed or forked chat repeats earlier lines under a new session id, with their uuids or a pointer to them. */
function keyOf({ forkedFrom, uuid, sessionId, timestamp }: Record<string, unknown>): string {
  const original = isRecord(forkedFrom) ? forkedFrom.messageUuid : undefined;
  return JSON.stringify(original ?? uuid ?? [sessionId, timestamp]).replaceAll('"', '');
}

function joinTexts(content: unknown, clean: (text: string) => string): string {
  const blocks: unknown[] = Array.isArray(content) ? content : [content];
  return blocks
    .map((block) => (isRecord(block) && block.type === 'text' ? block.text : block))
    .map((text) => (typeof text === 'string' ? clean(text) : ''))
    .filter((text) => text !== '')
    .join('\n\n');
}
