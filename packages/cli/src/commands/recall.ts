import type { BriefOptions, RecallResult } from '@verbatim-memory/core';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { textFrom } from '../terminal/input.ts';
import { explanationLines } from '../terminal/messages.ts';
import { paint, printNote, printResult, printWarnings } from '../terminal/output.ts';
import { printable } from '../terminal/printable.ts';
import { addFilterOptions, type FilterFlags, whereOf } from './filter.ts';
import {
  addExamples,
  dateFlag,
  type GlobalFlags,
  settingsOf,
  wholeNumber,
  withModels,
  withoutCreating,
} from './shared.ts';

interface Flags extends GlobalFlags, FilterFlags {
  budget?: number;
  now?: string;
  onlyProject?: boolean;
  ids?: boolean;
  strict?: boolean;
  explain?: boolean;
}

export function addRecall(program: Command): void {
  const command = program
    .command('recall')
    .description('print the messages that answer a question')
    .argument('[question...]', 'read from standard input when left out')
    .option('--explain', 'show why each message was chosen')
    .option('--strict', 'print only as much as the query needs, which may be nothing')
    .action((words: string[]) => recall(words, command.optsWithGlobals<Flags>()));
  addExamples(addBlockOptions(command), [
    'verbatim recall "Where do deploys go from?"',
    'verbatim recall --explain --budget 500 database choice',
  ]);
}

export function addBrief(program: Command): void {
  const command = program
    .command('brief')
    .description('print current preferences, decisions, facts and project state')
    .action(() => brief(command.optsWithGlobals<Flags>()));
  addExamples(addBlockOptions(command), ['verbatim brief', 'verbatim brief --project ../api --budget 500']);
}

function addBlockOptions(command: Command): Command {
  return addFilterOptions(
    command
      .option('--budget <tokens>', 'the most to print (default: 2000)', wholeNumber)
      .option('--ids', "show each message's id, for forget")
      .option('--now <date>', 'the day that "last week" counts from (default: today)')
      .option('--project <project>', 'the label or folder to favour', '.')
      .option('--only-project', 'leave out all but that project'),
  );
}

async function optionsOf(flags: Flags, timeZone: string): Promise<BriefOptions> {
  const { project } = flags;
  return {
    budget: flags.budget,
    now: await dateFlag('--now', flags.now, timeZone),
    where: await whereOf({ ...flags, project: flags.onlyProject ? project : undefined }, timeZone),
    project,
    showIds: flags.ids,
  };
}

async function recall(words: string[], flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const options = { ...(await optionsOf(flags, settings.timeZone)), strict: flags.strict, explain: flags.explain };
  const query = await textFrom(words, 'There is no question. Pass one as an argument, or run `verbatim brief`.');
  const result = await withModels(withoutCreating(settings), { ranks: true }, (scope) => scope.recall(query, options));
  await printBlock(result, flags, 'Nothing matched.');
}

async function brief(flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const options = await optionsOf(flags, settings.timeZone);
  const result = await withScope(withoutCreating(settings), {}, (scope) => scope.brief(options));
  await printBlock(result, flags, 'No preferences, decisions or facts were found.');
}

async function printBlock(result: RecallResult, flags: Flags, whenEmpty: string): Promise<void> {
  const { text, tokens, messages, conflicts, warnings } = result;
  printWarnings(warnings);
  await printResult(flags, result, () => {
    if (!flags.explain || text === '') return [printable(text)];
    const heading = `${plural(messages.length, 'message')} in ${plural(tokens, 'token')}, best first:`;
    return [printable(text), '', paint('bold', heading), ...explanationLines(messages)];
  });
  if (flags.json) return;
  if (text === '' && warnings.length === 0) printNote(whenEmpty);
  if (conflicts.length > 0) printNote(`${plural(conflicts.length, 'open conflict')} here; see \`verbatim resolve\`.`);
}
