import { setTimeout as sleep } from 'node:timers/promises';
import type { Scope } from '@verbatim-memory/core';
import { projectOf } from '@verbatim-memory/import/internal/project';
import { catchUp } from './catch-up.ts';
import { type Chat, emptiedContext, sweepChats } from './chat.ts';
import { adoptOnce } from './end-turn.ts';
import { type HookRun, timeLeft } from './hook-run.ts';
import { withInjected } from './inject.ts';
import { briefFor, outputFor } from './output.ts';

export async function startSession(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { event, host, report } = run;
  // A store that is locked for writing can still give the brief.
  await Promise.race([bringUpToDate(scope, chat, run).catch(report), sleep(timeLeft(run) / 2)]);

  if (event.source === 'resume') {
    const isBriefGone = host.dropsBriefOnResume && chat.read().brief === 'atStart';
    if (isBriefGone) chat.update(() => ({ brief: 'owed' }));
    return;
  }
  if (event.source === 'compact' || event.source === 'clear') chat.update(emptiedContext);
  // Cursor does not say why a session starts.
  else if (event.source === undefined && host.compactsSilently && chat.read().brief !== undefined) return;

  const brief = await briefFor(scope, run, event.cwd === undefined ? undefined : projectOf(event.cwd));
  await run.write(outputFor(run, [brief]));
  chat.update((state) => ({ ...withInjected(state, [brief]), brief: 'atStart' }));
}

async function bringUpToDate(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { event, options, report } = run;
  const isEmpty = event.source === 'startup' || event.source === 'clear';
  const others = sweepChats(options.settings, report).filter(({ path }) => path !== chat.path);
  const until = Date.now() + timeLeft(run) / 4;
  await catchUp(scope, isEmpty ? others : [chat, ...others], { gate: options.gate, until, report });
  await adoptOnce(scope, chat, run, Date.now() + timeLeft(run) / 4);
}
