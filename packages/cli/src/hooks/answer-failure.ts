import type { Scope } from '@verbatim-memory/core';
import { describeCall, recallLessonsFor, tellingLines } from '@verbatim-memory/core/adapter';
import { projectOf } from '@verbatim-memory/import/internal/project';
import type { Chat } from './chat.ts';
import type { HookRun } from './hook-run.ts';
import { recallUnseen, withInjected } from './inject.ts';
import { fitted, outputFor } from './output.ts';

/** Room for a fix or two. An agent may fail many times in a turn. */
const FAILURE_BUDGET = 300;

/** Gives the agent what it learned when it last met this error. */
export async function answerFailure(scope: Scope, chat: Chat, run: HookRun): Promise<void> {
  const { failure, cwd } = run.event;
  const error = tellingLines(failure?.output ?? '');
  if (!failure || error === '') return;
  const project = cwd === undefined ? undefined : projectOf(cwd);
  const query = `${describeCall(failure)}\n${error}`;
  const lessons = await fitted(run, Math.min(FAILURE_BUDGET, run.options.budget ?? FAILURE_BUDGET), (budget) =>
    recallUnseen(scope, query, chat.read(), { project, budget }, recallLessonsFor),
  );
  await run.write(outputFor(run, [lessons]));
  chat.update((state) => withInjected(state, [lessons]));
}
