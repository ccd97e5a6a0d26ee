import { statSync } from 'node:fs';
import type { Scope } from '@verbatim-memory/core';
import { isOptedOut } from '@verbatim-memory/import/internal/project';
import type { Chat } from './chat.ts';
import { readsTranscript } from './hook-run.ts';
import { hookHost } from './hosts/hook-hosts.ts';
import { type IngestOptions, ingest } from './ingest.ts';
import { storeAnnounced } from './store-announced.ts';

/** Older chats have had their chance at an earlier start. */
const RECENT_CHATS = 20;

/** Reads what recent chats left unread: Stop does not fire on an interrupt, and a chat's last hook may have died. */
export async function catchUp(scope: Scope, chats: Chat[], options: IngestOptions): Promise<void> {
  for (const chat of chats.slice(0, RECENT_CHATS)) {
    if (Date.now() > options.until) return;
    const state = chat.read();
    const { host, transcript, cwd, readTo } = state;
    if (transcript === undefined || (cwd !== undefined && isOptedOut(cwd))) continue;
    try {
      const size = statSync(transcript, { throwIfNoEntry: false })?.size ?? readTo;
      if (!readsTranscript(hookHost(host), state)) await storeAnnounced(scope, chat, [], options);
      else if (size !== readTo) await ingest(scope, chat, options);
    } catch (error) {
      options.report(error);
    }
  }
}
