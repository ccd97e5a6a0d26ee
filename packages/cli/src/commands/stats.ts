import { withoutPasswords } from '@verbatim-memory/core/internal';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { paint, printResult } from '../terminal/output.ts';
import { printableLine } from '../terminal/printable.ts';
import { addExamples, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

export function addStats(program: Command): void {
  const command = program
    .command('stats')
    .description('show how much is stored, and where')
    .action(() => stats(command.optsWithGlobals<GlobalFlags>()));
  addExamples(command, ['verbatim stats', 'verbatim stats --user ada --json']);
}

async function stats(flags: GlobalFlags): Promise<void> {
  const settings = settingsOf(flags);
  const counts = await withScope(withoutCreating(settings), {}, async (scope) => ({
    ...(await scope.stats()),
    sessions: (await scope.sessions()).length,
    conflicts: (await scope.conflicts()).length,
  }));
  const rows = {
    database: withoutPasswords(settings.database),
    user: settings.userId,
    agent: settings.agentId,
    ...counts,
  };
  await printResult(flags, counts, () =>
    Object.entries(rows).flatMap(([name, value]) =>
      value === undefined ? [] : paint('dim', name.padEnd(11)) + printableLine(value.toLocaleString('en-US')),
    ),
  );
}
