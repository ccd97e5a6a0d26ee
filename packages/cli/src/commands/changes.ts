import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { conflictLines } from '../terminal/messages.ts';
import { printNote, printResult } from '../terminal/output.ts';
import { addExamples, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

export function addChanges(program: Command): void {
  const command = program
    .command('changes')
    .description('list the statements that later ones have replaced')
    .action(() => listChanges(command.optsWithGlobals<GlobalFlags>()));
  addExamples(command, ['verbatim changes', 'verbatim changes --json']);
}

async function listChanges(flags: GlobalFlags): Promise<void> {
  const changes = await withScope(withoutCreating(settingsOf(flags)), {}, (scope) => scope.changes());
  await printResult(flags, changes, () => conflictLines(changes));
  if (flags.json) return;
  printNote(changes.length > 0 ? 'If an earlier one still holds, run `verbatim resolve <id> both`.' : 'No changes.');
}
