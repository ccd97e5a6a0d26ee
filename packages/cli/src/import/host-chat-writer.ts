import { type RememberOptions, redactSecrets, type Scope, type StoredMessage } from '@verbatim-memory/core';
import type { MessageEntry } from '@verbatim-memory/import/internal/entry';
import { hashOf } from '@verbatim-memory/import/internal/transcripts/turn-ids';
import { allMessages } from '../all-messages.ts';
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
      const copyOf = await copyFinder(scope, entries);
      const plain = await takenAmong(
        scope,
        entries.flatMap(({ plainIds = [] }) => plainIds),
      );
      const writer = createMessageWriter(context, policy);
      for (const entry of entries.splice(0)) {
        const copy = copyOf(entry);
        const reason = entry.plainIds?.map((id) => plain.get(id)).find((found) => found !== undefined);
        if (copy) await writer.add({ ...entry.message, id: copy.id, content: copy.content }, entry.at);
        else if (reason) report.skipped[reason] += 1;
        else await writer.add(entry.message, entry.at);
      }
      await writer.flush();
    },
  };
}

/** Finds the stored message that has an entry's id, or else its words. Each stands for one entry only. */
async function copyFinder(
  scope: Scope,
  entries: MessageEntry[],
): Promise<(entry: MessageEntry) => StoredMessage | undefined> {
  const sessionId = entries[0]?.message.sessionId;
  if (sessionId === undefined) return () => undefined;
  const stored: StoredMessage[] = [];
  for await (const message of allMessages(scope, { where: { sessionId }, order: 'desc' })) stored.push(message);
  const ids = new Set(entries.map(({ message }) => message.id));
  const wordsOf = ({ role, content }: MessageEntry['message']): string =>
    hashOf({ role, content: redactSecrets(content) });
  const byId = new Map<unknown, StoredMessage>(stored.map((message) => [message.id, message]));
  const byWords = Map.groupBy(
    stored.filter(({ id }) => !ids.has(id)),
    wordsOf,
  );
  return ({ message }) => {
    const same = byId.get(message.id);
    if (same) return wordsOf(same) === wordsOf(message) ? same : undefined;
    return byWords.get(wordsOf(message))?.pop();
  };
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
