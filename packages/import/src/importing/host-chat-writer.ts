import {
  type MessageInput,
  type RememberOptions,
  redactSecrets,
  type Scope,
  type StoredMessage,
} from '@verbatim-memory/core';
import { allMessages } from '../all-messages.ts';
import type { MessageEntry } from '../entry.ts';
import { isWithin } from '../transcripts/gemini-speech.ts';
import { hashOf } from '../transcripts/turn-ids.ts';
import { createMessageWriter, type EntryWriter, type WriterContext } from './writers.ts';

const IDS_AT_ONCE = 1000;

/**
 * Stores one chat of Gemini CLI or Cursor. The memory may hold its messages under other ids: a hook that joined the
 * chat late numbers repeats differently, and the file may have been imported as plain JSON.
 */
export function createHostChatWriter(context: WriterContext, policy: RememberOptions): EntryWriter {
  const entries: MessageEntry[] = [];
  return {
    add: async (entry) => void entries.push(entry),
    async flush() {
      const { scope, report } = context;
      const copies = await findCopies(
        scope,
        entries.map(({ message }) => message),
      );
      const plain = await takenAmong(
        scope,
        entries.flatMap(({ plainIds = [] }) => plainIds),
      );
      const writer = createMessageWriter(context, policy);
      for (const [index, entry] of entries.splice(0).entries()) {
        const copy = copies[index];
        const reason = entry.plainIds?.map((id) => plain.get(id)).find((found) => found !== undefined);
        if (copy) await writer.add({ ...entry.message, id: copy.id, content: copy.content }, entry.at);
        else if (reason) report.skipped[reason] += 1;
        else await writer.add(entry.message, entry.at);
      }
      await writer.flush();
    },
  };
}

/** The stored message that each entry already is, by its id or else by its words. None stands for two entries. */
async function findCopies(scope: Scope, messages: MessageInput[]): Promise<(StoredMessage | undefined)[]> {
  const sessionId = messages[0]?.sessionId;
  if (sessionId === undefined) return [];
  const stored: StoredMessage[] = [];
  for await (const message of allMessages(scope, { where: { sessionId } })) stored.push(message);
  const ids = new Set(messages.map(({ id }) => id));
  const byId = new Map<unknown, StoredMessage>(stored.map((message) => [message.id, message]));
  const byWords = Map.groupBy(stored.filter(({ id }) => !ids.has(id)).reverse(), wordsOf);
  const copies = messages.map((message) => byId.get(message.id) ?? byWords.get(wordsOf(message))?.pop());

  // A reply that a hook took from Gemini CLI's event has some pieces twice. It is known by the prompt that it follows.
  const claimed = new Set(copies);
  const following = new Map(stored.map((message, index) => [message, stored[index + 1]]));
  return messages.map(({ role, content }, index) => {
    const prompt = copies[index - 1];
    const reply = prompt && following.get(prompt);
    const isCandidate = role === 'assistant' && reply?.role === role && !claimed.has(reply);
    return copies[index] ?? (isCandidate && isWithin(content, reply.content) ? reply : undefined);
  });
}

function wordsOf({ role, content }: Pick<MessageInput, 'role' | 'content'>): string {
  return hashOf({ role, content: redactSecrets(content) });
}

/** Only a dry run tells a forgotten id from an unused one. */
async function takenAmong(scope: Scope, ids: string[]): Promise<Map<unknown, 'duplicate' | 'forgotten'>> {
  const taken = new Map<unknown, 'duplicate' | 'forgotten'>();
  for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
    const probes = ids.slice(from, from + IDS_AT_ONCE).map((id) => ({ id, role: 'user', content: '?' }) as const);
    const { skipped } = await scope.remember(probes, { dryRun: true, gate: false, onConflict: 'skip' });
    for (const { id, reason } of skipped) if (reason === 'duplicate' || reason === 'forgotten') taken.set(id, reason);
  }
  return taken;
}
