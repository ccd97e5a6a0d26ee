import { MemoryError, type Resolution } from '@verbatim-memory/core';
import { Argument, type Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { conflictLines } from '../terminal/messages.ts';
import { printNote, printResult } from '../terminal/output.ts';
import { addExamples, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

const VERDICTS = 'replaced if the later statement replaces the earlier, or both if both hold';

export function addResolve(program: Command): void {
  const command = program
    .command('resolve')
    .description('list open conflicts, or settle one')
    .argument('[id]', 'a conflict, or a message that was wrongly marked as replaced')
    .addArgument(new Argument('[verdict]', VERDICTS).choices(['replaced', 'both']))
    .action((id?: string, verdict?: Resolution['verdict']) => {
      const flags = command.optsWithGlobals<GlobalFlags>();
      if (id === undefined) return listConflicts(flags);
      if (verdict === undefined) throw new Error(`Add a verdict after the id: ${VERDICTS}.`);
      return settle({ id, verdict }, flags);
    });
  addExamples(command, ['verbatim resolve', 'verbatim resolve <id> replaced', 'verbatim resolve <id> both']);
}

async function listConflicts(flags: GlobalFlags): Promise<void> {
  const conflicts = await withScope(withoutCreating(settingsOf(flags)), {}, (scope) => scope.conflicts());
  await printResult(flags, conflicts, () => conflictLines(conflicts));
  if (flags.json) return;
  printNote(conflicts.length > 0 ? `Run \`verbatim resolve <id> <verdict>\`: ${VERDICTS}.` : 'No open conflicts.');
}

async function settle(resolution: Resolution, flags: GlobalFlags): Promise<void> {
  await withScope(withoutCreating(settingsOf(flags)), {}, (scope) => scope.resolve(resolution)).catch((error) => {
    if (!MemoryError.isInstance(error) || error.code !== 'NOT_FOUND') throw error;
    throw new Error(
      `${JSON.stringify(resolution.id)} is neither a conflict nor a message with a replaced statement in this scope. ` +
        '`verbatim resolve` lists the open ones.',
    );
  });
  await printResult(flags, resolution, () => [
    resolution.verdict === 'both' ? 'Both statements hold.' : 'The later statement replaces the earlier.',
  ]);
}
