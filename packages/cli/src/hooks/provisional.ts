import type { Scope } from '@verbatim-memory/core';
import { digest } from '@verbatim-memory/import/internal/digest';
import type { ChatMessage } from '@verbatim-memory/import/internal/transcripts/claude-code';
import { withoutSpaces } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { type StoreOptions, storeMessages } from './store-messages.ts';

/**
 * A reply that was stored before the transcript was known to hold all of it. The transcript nearly always goes on to
 * give the same id. When the reply grew, or its prompt was late too, the id differs and this copy must give way.
 */
export interface Provisional {
  id: string;
  /** Of its text without white space. */
  length: number;
  hash: string;
}

export function provisionalOf({ id, content }: ChatMessage): Provisional {
  const text = withoutSpaces(content);
  return { id, length: text.length, hash: digest(16, text) };
}

/** The message that is, or that begins or ends with, this reply. */
export function finalForm({ id, length, hash }: Provisional, messages: ChatMessage[]): ChatMessage | undefined {
  return (
    messages.find((message) => message.id === id) ??
    messages.find(({ role, content }) => {
      if (role !== 'assistant') return false;
      const text = withoutSpaces(content);
      return digest(16, text.slice(0, length)) === hash || digest(16, text.slice(-length)) === hash;
    })
  );
}

/** Swaps provisional replies for their final forms. Gives the ids of those forms, which need no more handling. */
export async function settle(
  scope: Scope,
  provisional: Provisional[],
  messages: ChatMessage[],
  { report }: StoreOptions,
): Promise<{ handled: Set<string>; stored: string[] }> {
  const drafts = new Map<ChatMessage, string[]>();
  for (const draft of provisional) {
    const message = finalForm(draft, messages);
    if (message && message.id !== draft.id) drafts.set(message, [...(drafts.get(message) ?? []), draft.id]);
  }

  const stored: string[] = [];
  for (const [message, ids] of drafts) {
    // What the person has forgotten meanwhile must not come back under another id.
    if ((await Promise.all(ids.map((id) => scope.get(id)))).includes(undefined)) continue;
    // It passed the gate as a draft, and would now fail for repeating that draft.
    await storeMessages(scope, [message], { gate: false, report });
    // Its words stay in the final form, so the replies that repeat them must not be held back.
    await scope.forget(ids, { allowReturn: true });
    stored.push(message.id);
  }
  return { handled: new Set([...drafts.keys()].map(({ id }) => id)), stored };
}
