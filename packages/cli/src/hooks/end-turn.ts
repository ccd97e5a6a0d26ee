import type { Scope } from '@verbatim-memory/core';
import { projectOf } from '@verbatim-memory/import/internal/project';
import { adoptMessages } from '../projects/adopt.ts';
import type { Chat } from './chat.ts';
import { type HookRun, readsTranscript, timeLeft, turnsOf } from './hook-run.ts';
import { ingest } from './ingest.ts';
import { storeAnnounced } from './store-announced.ts';

/** Also runs before a compaction. */
export async function endTurn(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { event, host, options, report } = run;
  const { gate } = options;
  if (readsTranscript(host, chat.read())) {
    await ingest(scope, chat, { gate, until: Date.now() + timeLeft(run) / 2, lastReply: event.lastReply, report });
  } else {
    await storeAnnounced(scope, chat, turnsOf(run), { gate, report });
  }
  await adoptOnce(scope, chat, run, Date.now() + timeLeft(run) / 4);
}

/** A repository's label can change in the middle of a chat, as when it gets its first commit or a remote. */
export async function adoptOnce(scope: Scope, chat: Chat, { event, options }: HookRun, until: number): Promise<void> {
  if (event.cwd === undefined) return;
  const project = projectOf(event.cwd);
  if (chat.read().adoptedFor === project) return;
  const isDone = await adoptMessages(scope, event.cwd, { home: options.settings.home, until });
  if (isDone) chat.update(() => ({ adoptedFor: project }));
}
