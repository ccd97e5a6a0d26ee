import type { Role } from '@verbatim-memory/core';
import type { HookEvent, HookEventName } from '../event.ts';

export interface ChatTurn {
  role: Role;
  content: string;
}

/** Reads a field of the host's event, if it holds text. */
export type Field = (name: string) => string | undefined;

/** All that differs between the hosts' hooks. */
export interface HookHost {
  /** What each of its events means to us, by the host's name for it. */
  events: Readonly<Record<string, HookEventName>>;
  /** What its event says in other words than Claude Code's would, or `undefined` to leave the event alone. */
  read(field: Field, raw: Record<string, unknown>): Partial<HookEvent> | undefined;
  /** The JSON that hands the model this text and, if the host has a way, shows the person this notice. */
  answer(event: HookEvent, text: string, notice?: string): object;
  /** How much of the host's limit on a hook's output this takes. */
  sizeOf(output: string): number;
  /** The reader that gives `import` its messages. Without one, they are taken from the events. */
  transcriptFormat?: 'claude-code' | 'codex';
  /** Its event at the end of a turn gives the prompt again. */
  repeatsPrompt?: boolean;
  /** It starts no new session after a compaction, so the brief must come back with a prompt. */
  compactsSilently?: boolean;
  /** What shows in its transcript that it has compacted. */
  compactionMark?: RegExp;
  /** A resumed chat no longer holds what was injected at its start. */
  dropsBriefOnResume?: boolean;
  /** What one line of its transcript says, if anything. Cheaper and looser than a reader. */
  turnIn(record: Record<string, unknown>): ChatTurn | undefined;
}

export function answerWithContext({ hostName }: HookEvent, text: string, notice?: string): object {
  return { systemMessage: notice, hookSpecificOutput: { hookEventName: hostName, additionalContext: text } };
}
