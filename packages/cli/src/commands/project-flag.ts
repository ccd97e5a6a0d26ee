import type { Scope } from '@verbatim-memory/core';
import { describeError } from '@verbatim-memory/core/internal';
import { projectOf } from '@verbatim-memory/import/internal/project';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { adoptMessages, moveProject } from '../projects/adopt.ts';
import { readSuccessors } from '../projects/successors.ts';
import type { Settings } from '../settings.ts';
import { printWarning } from '../terminal/output.ts';
import { type GlobalFlags, isMissing, settingsOf } from './shared.ts';

const FOLDER = /^(\.\.?$|\.{0,2}[/\\]|[a-z]:[/\\])/i;

/** Runs before every command, so that each finds a label in its `--project`. */
export async function resolveProjectFlag(command: Command): Promise<void> {
  const flags = command.optsWithGlobals<GlobalFlags & { project?: string }>();
  if (flags.project !== undefined) command.setOptionValue('project', await labelFor(flags.project, settingsOf(flags)));
}

/**
 * `.`, `../api` and `/code/api` stand for the label that the hooks give that folder's repository, and an earlier
 * label for the one that took its place. Messages under earlier labels are moved to it first.
 */
export async function labelFor(text: string, settings: Settings): Promise<string> {
  const { home } = settings;
  if (FOLDER.test(text)) {
    await moveEarlier(settings, (scope) => adoptMessages(scope, text, { home }));
    return projectOf(text);
  }
  const successor = readSuccessors(home).get(text);
  if (successor !== undefined) await moveEarlier(settings, (scope) => moveProject(scope, text, successor));
  return successor ?? text;
}

async function moveEarlier(settings: Settings, move: (scope: Scope) => Promise<unknown>): Promise<void> {
  if (settings.database === ':memory:' || isMissing(settings.database)) return;
  await withScope(settings, {}, async (scope) => {
    // A store that cannot be read is the command's error. One that cannot be written still answers.
    await scope.count();
    await move(scope).catch((error) => printWarning(`Some messages keep an earlier label. ${describeError(error)}`));
  });
}
