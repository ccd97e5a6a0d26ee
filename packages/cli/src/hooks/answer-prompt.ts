import type { Scope } from '@verbatim-memory/core';
import { withoutPrivate } from '@verbatim-memory/core/internal';
import { projectOf } from '@verbatim-memory/import/internal/project';
import type { Chat } from './chat.ts';
import { type HookRun, readsTranscript, turnsOf } from './hook-run.ts';
import { recallUnseen, withInjected } from './inject.ts';
import { latestTurns } from './latest-turns.ts';
import { briefFor, fitted, outputFor } from './output.ts';

/** Smaller than the brief's, because it may be spent on every turn. */
const PROMPT_BUDGET = 800;

export async function answerPrompt(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { event, host, options, report } = run;
  const prompt = withoutPrivate(event.prompt);
  if (prompt === '') return;
  const project = event.cwd === undefined ? undefined : projectOf(event.cwd);

  const before = chat.read();
  const brief = before.brief === 'owed' ? await briefFor(scope, run, project) : undefined;
  const state = { ...before, ...withInjected(before, [brief]) };
  const turns = await latestTurns(scope, host, before, event.prompt);
  const recall = (budget: number): ReturnType<typeof recallUnseen> =>
    recallUnseen(scope, prompt, state, { project, budget, chat: turns });
  const recalled = await fitted(run, options.budget ?? PROMPT_BUDGET, recall, brief);
  await run.write(outputFor(run, [brief, recalled]));

  chat.update((now) => ({
    ...withInjected(now, [brief, recalled]),
    ...(before.brief === 'owed' && { brief: 'withPrompt' }),
  }));

  if (readsTranscript(host, before) || host.repeatsPrompt) return;
  // No later event brings these words, and a chat's state holds none.
  const { storeAnnounced } = await import('./store-announced.ts');
  await storeAnnounced(scope, chat, turnsOf(run), { gate: options.gate, report });
}
