import type { ForgetResult, Scope, Where } from '@verbatim-memory/core';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { confirm } from '../terminal/input.ts';
import { printResult } from '../terminal/output.ts';
import { printableLine } from '../terminal/printable.ts';
import { addFilterOptions, type FilterFlags, whereOf } from './filter.ts';
import { addExamples, describeScope, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags, FilterFlags {
  all?: boolean;
  yes?: boolean;
  replies?: boolean;
}

export function addForget(program: Command): void {
  const command = program
    .command('forget')
    .description('delete messages, and all that was derived from them')
    .argument('[ids...]', 'as `list` and `recall --ids` show them')
    .option('--all', 'everything of this user and agent, the record of forgotten ids included')
    .option('--replies', 'also the replies that an adapter gave these messages to')
    .option('-y, --yes', 'do not ask before forgetting by a filter or --all')
    .option('--project <project>', 'only this label, or the repository of a folder such as .')
    .action((ids: string[]) => forget(ids, command.optsWithGlobals<Flags>()));
  addExamples(addFilterOptions(command), [
    'verbatim forget cc-5d0e7b1c92a4f3680b17',
    'verbatim forget --project . --until 2026-01-01',
    'verbatim forget --all --yes',
  ]);
}

async function forget(ids: string[], flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const where = await whereOf(flags, settings.timeZone);
  if ([ids.length > 0, where, flags.all].filter(Boolean).length !== 1) {
    throw new Error('Say what to forget in one way: with ids, with filters such as --session, or with --all.');
  }
  const confirmCount = (count: number): Promise<void> => {
    const what = `${plural(count, 'message')}${flags.replies ? ' and the replies given them' : ''}`;
    return confirm(printableLine(`permanently delete ${what} of ${describeScope(settings)}`));
  };

  const result = await withScope(
    withoutCreating(settings),
    {},
    async (scope): Promise<ForgetResult | { cleared: number }> => {
      if (flags.all) {
        const cleared = await scope.count();
        if (!flags.yes) await confirmCount(cleared);
        await scope.clear();
        return { cleared };
      }
      if (where && !flags.yes) {
        const count = await countMatches(scope, where);
        if (count === 0) return { forgotten: [] };
        await confirmCount(count);
      }
      return scope.forget(where ? { where } : ids, { replies: flags.replies });
    },
  );
  const count = 'cleared' in result ? result.cleared : result.forgotten.length;
  await printResult(flags, result, () => [`Forgot ${plural(count, 'message')}.`]);
}

async function countMatches(scope: Scope, where: Where): Promise<number> {
  let count = 0;
  let cursor: string | undefined;
  do {
    const page = await scope.list({ where, cursor, limit: 1000 });
    count += page.messages.length;
    cursor = page.cursor;
  } while (cursor !== undefined);
  return count;
}
