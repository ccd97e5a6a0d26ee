import { MemoryError, type Resolution } from '@verbatim-memory/core';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { conflictLines } from '../terminal/messages.ts';
import { printError, printNote, printResult } from '../terminal/output.ts';
import { addExamples, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

const VERDICTS = 'replaced if the later statement replaces the earlier, or both if both hold';

interface Flags extends GlobalFlags {
  all?: boolean;
}

export function addResolve(program: Command): void {
  const command = program
    .command('resolve')
    .description('list open conflicts, or settle them')
    .usage('[options] [ids...] [verdict]')
    .argument('[ids...]', `conflicts, changes or messages that were wrongly marked as replaced; then ${VERDICTS}`)
    .option('--all', 'give every open conflict this verdict')
    .action((words: string[]) => {
      const flags = command.optsWithGlobals<Flags>();
      if (words.length === 0 && !flags.all) return listConflicts(flags);
      const verdict = words.at(-1);
      if (verdict !== 'replaced' && verdict !== 'both') throw new Error(`Add a verdict after the id: ${VERDICTS}.`);
      const ids = words.slice(0, -1);
      if (ids.length > 0 === Boolean(flags.all))
        throw new Error('Say what to settle in one way: with ids, or with --all.');
      return settle(ids, verdict, flags);
    });
  addExamples(command, ['verbatim resolve', 'verbatim resolve <id> <id> replaced', 'verbatim resolve --all both']);
}

async function listConflicts(flags: GlobalFlags): Promise<void> {
  const conflicts = await withScope(withoutCreating(settingsOf(flags)), {}, (scope) => scope.conflicts());
  await printResult(flags, conflicts, () => conflictLines(conflicts));
  if (flags.json) return;
  printNote(conflicts.length > 0 ? `Run \`verbatim resolve <id> <verdict>\`: ${VERDICTS}.` : 'No open conflicts.');
}

/** An unknown id is reported, and costs no other. */
async function settle(ids: string[], verdict: Resolution['verdict'], flags: Flags): Promise<void> {
  const settled: Resolution[] = [];
  await withScope(withoutCreating(settingsOf(flags)), {}, async (scope) => {
    const wanted = flags.all ? (await scope.conflicts()).map(({ id }) => id) : ids;
    for (const id of new Set(wanted)) {
      try {
        await scope.resolve({ id, verdict });
        settled.push({ id, verdict });
      } catch (error) {
        if (!MemoryError.isInstance(error) || error.code !== 'NOT_FOUND') throw error;
        printError(
          `${JSON.stringify(id)} is neither a conflict nor a message with a replaced statement in this scope. ` +
            '`verbatim resolve` lists the open ones.',
        );
      }
    }
  });
  const meaning = verdict === 'both' ? 'Both statements hold.' : 'The later statement replaces the earlier.';
  const summary =
    settled.length === 0 ? 'Nothing was settled.' : `Settled ${plural(settled.length, 'pair')}. ${meaning}`;
  if (ids.length !== 1) await printResult(flags, settled, () => [summary]);
  else if (settled[0]) await printResult(flags, settled[0], () => [meaning]);
}
