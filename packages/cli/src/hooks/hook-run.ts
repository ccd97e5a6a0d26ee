import { withoutRecall } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import type { ChatState } from './chat.ts';
import type { Report } from './error-log.ts';
import type { HookEvent } from './event.ts';
import type { ChatTurn, HookHost } from './hosts/host.ts';
import type { HookOptions } from './options.ts';

/** One run of `verbatim hook`. */
export interface HookRun {
  event: HookEvent;
  host: HookHost;
  options: HookOptions;
  /** When the process will be ended, in epoch milliseconds. */
  deadline: number;
  write: (output: string) => Promise<void>;
  report: Report;
}

export function timeLeft({ deadline }: HookRun): number {
  return Math.max(0, deadline - Date.now());
}

/** Otherwise the chat's messages are taken from its events, as they must be where Codex keeps no transcript. */
export function readsTranscript(host: HookHost, { transcript, announced }: ChatState): boolean {
  if (host.transcriptFormat === 'codex') return transcript !== undefined && announced.length === 0;
  return host.transcriptFormat !== undefined;
}

/** The messages whose words this event holds. */
export function turnsOf({ event }: HookRun): ChatTurn[] {
  const turns: ChatTurn[] = [
    { role: 'user', content: event.prompt },
    { role: 'assistant', content: withoutRecall(event.lastReply ?? '') },
  ];
  return turns.filter(({ content }) => content !== '');
}
