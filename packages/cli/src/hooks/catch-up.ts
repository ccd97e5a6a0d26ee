import { statSync } from 'node:fs';
import type { Scope } from '@verbatim-memory/core';
import { isOptedOut } from '@verbatim-memory/import/internal/project';
import type { Chat } from './chat.ts';
import { type IngestOptions, ingest } from './ingest.ts';

/** Older chats have had their chance at an earlier start. */
const RECENT_CHATS = 20;

/** Reads what recent chats left unread: Stop does not fire on an interrupt, and a chat's last hook may have died. */
export async function catchUp(scope: Scope, chats: Chat[], options: IngestOptions): Promise<void> {
  for (const chat of chats.slice(0, RECENT_CHATS)) {
    if (Date.now() > options.until) return;
    const { transcript, cwd, readTo } = chat.read();
    if (transcript === undefined || cwd === undefined) continue;
    try {
      const size = statSync(transcript, { throwIfNoEntry: false })?.size ?? readTo;
      if (size !== readTo && !isOptedOut(cwd)) await ingest(scope, chat, options);
    } catch (error) {
      options.report(error);
    }
  }
}
