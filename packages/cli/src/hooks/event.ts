import type { Readable } from 'node:stream';
import { isRecord } from '@verbatim-memory/core/internal';
import type { Field, HookHost } from './hosts/host.ts';

/** Claude Code's names, which stand for the like events of every host. */
export type HookEventName = 'SessionStart' | 'UserPromptSubmit' | 'Stop' | 'PreCompact' | 'PostToolUseFailure';

export interface HookEvent {
  name: HookEventName;
  /** The host's own name for it. */
  hostName: string;
  sessionId: string | undefined;
  turnId?: string | undefined;
  timestamp: string | undefined;
  transcript: string | undefined;
  /** Absent in an editor that has no folder open. */
  cwd: string | undefined;
  /** Other folders of the chat, any of which may opt it out. */
  otherFolders: string[];
  /** Why the session starts: `startup`, `resume`, `clear`, `compact` and so on. */
  source: string | undefined;
  /** Only what the person typed; empty if the event has none. */
  prompt: string;
  lastReply: string | undefined;
  /** The call that failed, and what it gave. */
  failure?: { name: string; input: unknown; output: string };
  /** Whether a program sent this turn's prompt, where only the event can tell. */
  isScripted?: boolean;
}

const MAX_EVENT_CHARACTERS = 64 * 1024 * 1024;
/** Parsing after every piece of a long event would take quadratic time, so it waits for the end or for a lull. */
const LULL_MS = 10;

/** `undefined` for an event that is none of ours. Returns once the JSON is whole, even if the stream stays open. */
export async function readEvent(input: Readable, host: HookHost): Promise<HookEvent | undefined> {
  const raw = await readObject(input);
  const field: Field = (name) => (typeof raw[name] === 'string' && raw[name] !== '' ? raw[name] : undefined);
  const hostName = field('hook_event_name');
  if (hostName === undefined) throw new Error('The event has no hook_event_name.');
  const name = Object.hasOwn(host.events, hostName) ? host.events[hostName] : undefined;
  const particular = name && host.read(field, raw);
  if (name === undefined || particular === undefined) return undefined;
  return {
    name,
    hostName,
    sessionId: field('session_id'),
    timestamp: field('timestamp'),
    transcript: field('transcript_path'),
    cwd: field('cwd') ?? process.cwd(),
    otherFolders: [],
    source: field('source'),
    prompt: '',
    lastReply: field('last_assistant_message'),
    ...particular,
  };
}

function readObject(input: Readable): Promise<Record<string, unknown>> {
  return new Promise((resolve, reject) => {
    let text = '';
    let lull: NodeJS.Timeout | undefined;
    const settleIfWhole = (): void => {
      const value = parseObject(text);
      if (value) resolve(value);
    };
    input.setEncoding('utf8');
    input.on('data', (chunk: string) => {
      text += chunk;
      if (text.length > MAX_EVENT_CHARACTERS) input.destroy(new Error('The event is over 64 MB.'));
      clearTimeout(lull);
      if (/}\s*$|^\s*$/.test(chunk)) lull = setTimeout(settleIfWhole, LULL_MS);
    });
    input.on('end', () => {
      clearTimeout(lull);
      settleIfWhole();
      reject(new Error('Standard input did not hold a JSON event from a coding agent.'));
    });
    input.on('error', reject);
  });
}

/** The parser's own error quotes the text, which must not reach the log. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text.trim());
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
