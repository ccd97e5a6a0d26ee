import type { Scope, Where } from '@verbatim-memory/core';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import type { Settings } from '../settings.ts';
import { confirm } from '../terminal/input.ts';
import { messageLines } from '../terminal/messages.ts';
import { print, printResult } from '../terminal/output.ts';
import { printableLine } from '../terminal/printable.ts';
import { addFilterOptions, type FilterFlags, whereOf } from './filter.ts';
import { labelsInUse } from './project-flag.ts';
import { addExamples, describeScope, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags, FilterFlags {
  all?: boolean;
  yes?: boolean;
  replies?: boolean;
  echoes?: boolean;
  dryRun?: boolean;
}

type Target = string[] | { where: Where };

export function addForget(program: Command): void {
  const command = program
    .command('forget')
    .description('delete messages, and all that was derived from them')
    .argument('[ids...]', 'as `list` and `recall --ids` show them')
    .option('--all', 'everything of this user and agent, the record of forgotten ids included')
    .option('--replies', 'also the replies that an adapter gave these messages to')
    .option('--echoes', "also the assistant's messages that repeat their words")
    .option('--dry-run', 'show what would go, and delete nothing')
    .option('-y, --yes', 'do not ask before forgetting by a filter or --all')
    .option('--project <project>', 'only this label, or the repository of a folder such as .')
    .action((ids: string[]) => forget(ids, command.optsWithGlobals<Flags>()));
  addExamples(addFilterOptions(command), [
    'verbatim forget cc-5d0e7b1c92a4f3680b17',
    'verbatim forget --project . --until 2026-01-01',
    'verbatim forget --contains "locker code" --echoes --dry-run',
    'verbatim forget --all --yes',
  ]);
}

async function forget(ids: string[], flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const where = await whereOf(flags, settings.timeZone);
  if ([ids.length > 0, where, flags.all].filter(Boolean).length !== 1) {
    throw new Error('Say what to forget in one way: with ids, with filters such as --session, or with --all.');
  }
  const targets = where ? await underEachLabel(where, settings) : [ids];
  await withScope(withoutCreating(settings), {}, (scope) =>
    flags.all ? forgetAll(scope, flags) : forgetSome(scope, targets, flags),
  );
}

async function underEachLabel(where: Where, settings: Settings): Promise<Target[]> {
  if (where.project === undefined) return [{ where }];
  return (await labelsInUse(where.project, settings)).map((project) => ({ where: { ...where, project } }));
}

async function forgetAll(scope: Scope, flags: Flags): Promise<void> {
  const cleared = await scope.count();
  if (!flags.dryRun) {
    if (!flags.yes) await confirmDeleting(cleared, flags);
    await scope.clear();
  }
  await printResult(flags, { cleared }, () => [outcome(cleared, flags)]);
}

async function forgetSome(scope: Scope, targets: Target[], flags: Flags): Promise<void> {
  const { replies, echoes, dryRun } = flags;
  const { timeZone } = settingsOf(flags);
  const mustAsk = !targets.every(Array.isArray) && !flags.yes && !dryRun;
  const found: string[][] = [];
  for (const target of targets) {
    found.push((await scope.forget(target, { replies, echoes, dryRun: dryRun || mustAsk })).forgotten);
  }
  const forgotten = [...new Set(found.flat())];
  if (mustAsk && forgotten.length > 0) {
    await confirmDeleting(forgotten.length, flags);
    return forgetSome(scope, targets, { ...flags, yes: true });
  }
  // One at a time, since together they may not fit in memory.
  for (const id of dryRun && !flags.json ? forgotten : []) {
    const message = await scope.get(id);
    if (message) await print(messageLines([message], timeZone).join('\n'));
  }
  await printResult(flags, { forgotten }, () => [outcome(forgotten.length, flags)]);
}

function confirmDeleting(count: number, flags: Flags): Promise<void> {
  return confirm(
    printableLine(`permanently delete ${plural(count, 'message')} of ${describeScope(settingsOf(flags))}`),
  );
}

function outcome(count: number, { dryRun }: Flags): string {
  return `${dryRun ? 'Would forget' : 'Forgot'} ${plural(count, 'message')}.`;
}
