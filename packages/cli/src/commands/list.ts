import type { Category } from '@verbatim-memory/core';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { messageLines } from '../terminal/messages.ts';
import { printNote, printResult } from '../terminal/output.ts';
import { addFilterOptions, type FilterFlags, whereOf } from './filter.ts';
import { addExamples, describeScope, type GlobalFlags, settingsOf, wholeNumber, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags, FilterFlags {
  limit?: number;
  cursor?: string;
  order?: 'asc' | 'desc';
  category?: Category;
}

export function addList(program: Command): void {
  const command = program
    .command('list')
    .description('list stored messages with their ids')
    .option('--limit <count>', 'how many (default: 100, at most 10000)', wholeNumber)
    .option('--order <order>', 'asc for oldest first (the default), or desc')
    .option('--cursor <cursor>', 'go on from an earlier page')
    .option('--category <category>', 'personal, preference, decision, correction, temporal, technical or project')
    .option('--project <project>', 'only this label, or the repository of a folder such as .')
    .action(() => list(command.optsWithGlobals<Flags>()));
  addExamples(addFilterOptions(command), [
    'verbatim list --order desc --limit 10',
    'verbatim list --category preference --since 2026-03-01 --json',
  ]);
}

async function list(flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const { limit, cursor, order, category } = flags;
  const where = await whereOf(flags, settings.timeZone);
  const result = await withScope(withoutCreating(settings), {}, (scope) =>
    scope.list({ limit, cursor, order, category, where }),
  );
  await printResult(flags, result, () => messageLines(result.messages, settings.timeZone));
  if (flags.json) return;
  if (result.messages.length === 0) printNote(`No messages were found for ${describeScope(settings)}.`);
  if (result.cursor !== undefined) printNote(`There are more: add --cursor=${result.cursor}`);
}
