import { existsSync } from 'node:fs';
import { openMemory } from '@verbatim-memory/core';
import type { DataFiles } from '../config.ts';
import { Journal, openJournal } from './journal.ts';

/** Kept in the file's `user_version`. */
const VERSION = 1;
const UNRECORDED_REASON = 'It scored under the threshold.';

/** Brings the chats of a data folder up to date. Each step can be repeated, so a kill midway does no harm. */
export async function migrateJournal(files: DataFiles): Promise<void> {
  const database = openJournal(files.journal);
  try {
    if (Number(database.pragma('user_version', { simple: true })) >= VERSION) return;
    const userIds = database.prepare('SELECT DISTINCT user_id FROM entries').pluck().all() as string[];
    for (const userId of userIds) {
      const journal = new Journal(database, userId);
      addReasons(journal);
      await unmarkStoredReplies(journal, userId, files.memory);
    }
    database.pragma(`user_version = ${VERSION}`);
  } finally {
    database.close();
  }
}

/** Version 0 kept only the gate's scores for some dropped turns. */
function addReasons(journal: Journal): void {
  for (const entry of journal.entries()) {
    const { dropped } = entry;
    if (dropped && !dropped.why) journal.put({ ...entry, dropped: { ...dropped, why: UNRECORDED_REASON } });
  }
}

/** Version 0 could mark a reply as forgotten while the memory still held it. */
async function unmarkStoredReplies(journal: Journal, userId: string, memoryFile: string): Promise<void> {
  const marked = journal.entries().filter(({ state }) => state === 'forgotten');
  if (marked.length === 0 || !existsSync(memoryFile)) return;
  const memory = openMemory({ database: memoryFile });
  try {
    for (const entry of marked) {
      if (await memory.scope({ userId }).get(entry.id)) journal.put({ ...entry, state: undefined });
    }
  } finally {
    await memory.close();
  }
}
