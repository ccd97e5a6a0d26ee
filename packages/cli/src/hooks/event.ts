import type { Readable } from 'node:stream';
import { isRecord } from '@verbatim-memory/core/internal';

export const HOOK_EVENTS = ['SessionStart', 'UserPromptSubmit', 'Stop', 'PreCompact'] as const;

export type HookEventName = (typeof HOOK_EVENTS)[number];

export interface HookEvent {
  name: HookEventName;
  sessionId: string | undefined;
  transcript: string | undefined;
  cwd: string;
  /** Why the session starts: `startup`, `resume`, `clear`, `compact` and so on. */
  source: string | undefined;
  prompt: string | undefined;
  lastReply: string | undefined;
}

const MAX_EVENT_CHARACTERS = 64 * 1024 * 1024;

/** `undefined` for an event that is none of ours. Returns once the JSON is whole, even if the stream stays open. */
export async function readEvent(input: Readable): Promise<HookEvent | undefined> {
  const event = await readObject(input);
  const field = (name: string): string | undefined =>
    typeof event[name] === 'string' && event[name] !== '' ? event[name] : undefined;
  if (field('hook_event_name') === undefined) throw new Error('The event has no hook_event_name.');
  const name = HOOK_EVENTS.find((known) => known === event.hook_event_name);
  if (name === undefined) return undefined;
  return {
    name,
    sessionId: field('session_id'),
    transcript: field('transcript_path'),
    cwd: field('cwd') ?? process.cwd(),
    source: field('source'),
    prompt: field('prompt'),
    lastReply: field('last_assistant_message'),
  };
}

function readObject(input: Readable): Promise<Record<string, unknown>> {
  return new Promise((resolve, reject) => {
    let text = '';
    input.setEncoding('utf8');
    input.on('data', (chunk: string) => {
      text += chunk;
      if (text.length > MAX_EVENT_CHARACTERS) input.destroy(new Error('The event is over 64 MB.'));
      const value = chunk.trimEnd().endsWith('}') ? parseObject(text) : undefined;
      if (value) resolve(value);
    });
    input.on('end', () => reject(new Error('Standard input did not hold a JSON event from Claude Code.')));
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
