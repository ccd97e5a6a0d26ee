import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Scope } from '@verbatim-memory/core';
import { isOptedOut, projectOf } from '@verbatim-memory/import/internal/project';
import { typedWords } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { withScope } from '../open-scope.ts';
import { Chat, sweepChats } from './chat.ts';
import type { Report } from './error-log.ts';
import type { HookEvent } from './event.ts';
import { injection, recallUnseen } from './inject.ts';
import type { HookOptions } from './options.ts';

export interface HookRun {
  event: HookEvent;
  options: HookOptions;
  /** When the process will be ended, in epoch milliseconds. */
  deadline: number;
  write: (output: string) => Promise<void>;
  report: Report;
}

const BRIEF_BUDGET = 1500;
/** Smaller, because it may be spent on every turn. */
const PROMPT_BUDGET = 800;

export async function handle(run: HookRun): Promise<void> {
  const { event, options } = run;
  const { sessionId, cwd } = event;
  const transcript = event.transcript === undefined ? undefined : resolve(cwd, event.transcript);
  const chat = Chat.of(options.settings, sessionId ?? transcript ?? cwd, run.report);
  // Noted before the store is touched, so that a later hook can find this chat should this one die.
  chat.update((state) => ({ sessionId, cwd, transcript: transcript ?? state.transcript }));

  // The agent may have left the project's folder.
  if (isOptedOut(cwd) || isOptedOut(process.env.CLAUDE_PROJECT_DIR ?? cwd)) return passOver(chat);

  const timeZone = options.settings.timeZone ?? systemTimeZone();
  await withScope(options.settings, { redactSecrets: true, timeZone }, (scope) => {
    if (event.name === 'SessionStart') return startSession(scope, chat, run);
    return event.name === 'UserPromptSubmit' ? answerPrompt(scope, chat, run) : endTurn(scope, chat, run);
  });
}

async function startSession(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { event, options, report } = run;
  const isEmpty = event.source === 'startup' || event.source === 'clear';
  const catchUpRecent = async (): Promise<void> => {
    const { catchUp } = await import('./catch-up.ts');
    const others = sweepChats(options.settings, report).filter(({ path }) => path !== chat.path);
    const until = Date.now() + timeLeft(run) / 4;
    await catchUp(scope, isEmpty ? others : [chat, ...others], { gate: options.gate, until, report });
  };
  // A store that is locked for writing can still give the brief.
  await Promise.race([catchUpRecent().catch(report), sleep(timeLeft(run) / 2)]);

  if (event.source === 'compact' || event.source === 'clear') {
    chat.update(() => ({ own: [], injected: [], compactedAt: Date.now() }));
  }
  const project = projectOf(event.cwd);
  const budget = options.budget ?? BRIEF_BUDGET;
  const { output, ids } = await injection(event.name, budget, (budget) => scope.brief({ project, budget }));
  await run.write(output);
  chat.update(({ injected }) => ({ injected: [...injected, ...ids] }));
}

async function answerPrompt(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { event, options } = run;
  const prompt = typedWords(event.prompt ?? '');
  if (prompt === '') return;
  const state = { ...chat.read(), sessionId: event.sessionId };
  const project = projectOf(event.cwd);
  const { output, ids } = await injection(event.name, options.budget ?? PROMPT_BUDGET, (budget) =>
    recallUnseen(scope, prompt, state, { project, budget }),
  );
  await run.write(output);
  chat.update(({ injected }) => ({ injected: [...injected, ...ids] }));
}

async function endTurn(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { ingest } = await import('./ingest.ts');
  const { event, options, report } = run;
  await ingest(scope, chat, {
    gate: options.gate,
    until: Date.now() + timeLeft(run) / 2,
    lastReply: event.lastReply,
    report,
  });
}

/** What is said while a project has opted out stays out when it opts back in. */
async function passOver(chat: Chat): Promise<void> {
  const { TranscriptFile } = await import('./transcript-file.ts');
  const file = new TranscriptFile(chat.read().transcript);
  const fingerprint = file.fingerprint(file.size);
  file.close();
  chat.update(() => ({ offset: file.size, readTo: file.size, fingerprint, offered: [] }));
}

function timeLeft({ deadline }: HookRun): number {
  return Math.max(0, deadline - Date.now());
}

/** Intl takes a quarter as long to start as Node itself, which a machine on UTC need not pay. */
function systemTimeZone(): string {
  const year = new Date().getFullYear();
  if ([0, 6].every((month) => new Date(year, month).getTimezoneOffset() === 0)) return 'UTC';
  // A TZ variable that gives a rule instead of a name leaves Intl with no zone.
  const { timeZone = 'UTC' } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone === 'Etc/Unknown' ? 'UTC' : timeZone;
}
