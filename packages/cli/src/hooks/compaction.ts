import { type Chat, emptiedContext } from './chat.ts';
import type { HookRun } from './hook-run.ts';
import { TranscriptFile } from './transcript-file.ts';

/** For a host that starts no session after a compaction: the next prompt must then bring the brief. */
export function noteCompaction(chat: Chat, { event, host }: HookRun): void {
  if (event.name !== 'PreCompact' && !hasCompacted(chat, host.compactionMark)) return;
  chat.update(() => ({ ...emptiedContext(), brief: 'owed' }));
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
