import type { Scope } from '@verbatim-memory/core';
import { projectOf } from '@verbatim-memory/import/internal/project';
import { adoptMessages } from '../projects/adopt.ts';
import { type Chat, emptiedContext } from './chat.ts';
import { type HookRun, readsTranscript, timeLeft, turnsOf } from './hook-run.ts';
import { ingest } from './ingest.ts';
import { storeAnnounced } from './store-announced.ts';
import { TranscriptFile } from './transcript-file.ts';

/** Also runs before a compaction. */
export async function endTurn(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { event, host, options, report } = run;
  const { gate } = options;
  if (host.compactsSilently && (event.name === 'PreCompact' || hasCompacted(chat, host.compactionMark))) {
    chat.update(() => ({ ...emptiedContext(), brief: 'owed' }));
  }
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

/** Looks through what the transcript has gained. */
function hasCompacted(chat: Chat, mark: RegExp | undefined): boolean {
  if (mark === undefined) return false;
  const { transcript, readTo } = chat.read();
  const file = new TranscriptFile(transcript);
  try {
    for (const { text = '' } of file.lines(readTo)) if (mark.test(text)) return true;
    return false;
  } finally {
    file.close();
    chat.update(() => ({ readTo: file.size }));
  }
}
