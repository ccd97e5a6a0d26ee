import { resolve } from 'node:path';
import { isOptedOut } from '@verbatim-memory/import/internal/project';
import { openScope } from '../open-scope.ts';
import { isFile } from '../settings.ts';
import { announce } from './announced.ts';
import { answerPrompt } from './answer-prompt.ts';
import { Chat, type ChatState } from './chat.ts';
import { noteCompaction } from './compaction.ts';
import { type HookRun, readsTranscript, turnsOf } from './hook-run.ts';
import { TranscriptFile } from './transcript-file.ts';

export async function handle(run: HookRun): Promise<void> {
  const { event, options } = run;
  const { sessionId, cwd } = event;
  const transcript = event.transcript === undefined ? undefined : resolve(cwd ?? '', event.transcript);
  const chat = Chat.of(options.settings, sessionId ?? transcript ?? cwd ?? '', run.report);
  // Noted before the store is touched, so that a later hook can find this chat should this one die.
  chat.update((state) => ({
    host: options.host,
    sessionId,
    cwd,
    transcript: transcript ?? state.transcript,
    isProgramsTurn: event.isScripted ?? state.isProgramsTurn,
  }));

  // The agent may have left the project's folder.
  if ([cwd ?? [], event.otherFolders].flat().some(isOptedOut)) return passOver(chat);
  if (!readsTranscript(run.host, chat.read())) chat.update((state) => withAnnounced(state, run));
  if (run.host.compactsSilently && event.name !== 'SessionStart') noteCompaction(chat, run);

  const timeZone = options.settings.timeZone ?? 'system';
  const { scope, memory } = openScope(options.settings, { redactSecrets: true, timeZone });
  try {
    // A person waits for every prompt, so what only the other events need is loaded for them alone.
    if (event.name === 'UserPromptSubmit') return await answerPrompt(scope, chat, run);
    if (event.name === 'PostToolUseFailure')
      return await (await import('./answer-failure.ts')).answerFailure(scope, chat, run);
    if (event.name === 'SessionStart') return await (await import('./start-session.ts')).startSession(scope, chat, run);
    return await (await import('./end-turn.ts')).endTurn(scope, chat, run);
  } finally {
    // Closing a file rewrites it if anything was forgotten, which no deadline can stop. The process is about to end
    // anyway, so that is left to the end of a turn.
    const isAwaited = event.name !== 'Stop' && event.name !== 'PreCompact';
    if (!isAwaited || !isFile(options.settings.database)) await memory.close();
  }
}

/** Where a host gives its turns no ids, a turn is known by when its prompt came. */
function withAnnounced(state: ChatState, run: HookRun): Partial<ChatState> {
  const { name, turnId, timestamp = String(Date.now()) } = run.event;
  const isPrompt = name === 'UserPromptSubmit';
  const turn = turnId ?? (isPrompt || state.turn === '' ? timestamp : state.turn);
  let next = isPrompt ? { ...state, turn } : state;
  for (const each of turnsOf(run)) next = { ...next, ...announce(next, each, turn) };
  return next;
}

/** What is said while a project has opted out stays out when it opts back in. */
function passOver(chat: Chat): void {
  const file = new TranscriptFile(chat.read().transcript);
  const fingerprint = file.fingerprint(file.size);
  file.close();
  chat.update(() => ({ offset: file.size, readTo: file.size, fingerprint, offered: [], announced: [] }));
}
