import { MemoryError, type Scope, type Status } from '@verbatim-memory/core';
import { quote } from '@verbatim-memory/import/internal/describe';
import { type Command, Option } from 'commander';
import { withScope } from '../open-scope.ts';
import { statementLines } from '../terminal/messages.ts';
import { printNote, printResult } from '../terminal/output.ts';
import { addFilterOptions, type FilterFlags, whereOf } from './filter.ts';
import {
  addExamples,
  dateFlag,
  describeScope,
  type GlobalFlags,
  settingsOf,
  wholeNumber,
  withoutCreating,
} from './shared.ts';

interface ListFlags extends GlobalFlags, FilterFlags {
  limit?: number;
  cursor?: string;
  status?: Status;
}

interface UpdateFlags extends GlobalFlags {
  status?: Status;
  profile?: boolean;
  private?: boolean;
  until?: string;
}

const ID = 'as `statements` shows it';
const EXAMPLE_ID = 'cc-5d0e7b1c92a4f3680b17:9f3a61c0';
const statusOption = (meaning: string): Option =>
  new Option('--status <status>', meaning).choices(['holds', 'replaced', 'ended', 'withdrawn']);

export function addStatements(program: Command): void {
  const listing = program
    .command('statements')
    .description('list what is known, a statement at a time, with ids')
    .addOption(statusOption('only statements that stand so'))
    .option('--limit <count>', 'how many (default: 100, at most 10000)', wholeNumber)
    .option('--cursor <cursor>', 'go on from an earlier page')
    .option('--project <project>', 'only this label, or the repository of a folder such as .')
    .action(() => list(listing.optsWithGlobals<ListFlags>()));
  addExamples(addFilterOptions(listing), ['verbatim statements --status holds', 'verbatim statements --contains debt']);

  const updating = program
    .command('update-statement')
    .description('say how one statement stands, and where it may be shown')
    .argument('<id>', ID)
    .addOption(statusOption('withdrawn keeps it from every model; holds brings it back'))
    .option('--profile', 'open every chat with it')
    .option('--no-profile', 'keep it out of the profile')
    .option('--private', 'show it only when asked, or on its own subject')
    .option('--no-private', 'treat it like any other')
    .option('--until <date>', 'when it ends, or never')
    .action((id: string) => update(id, updating.optsWithGlobals<UpdateFlags>()));
  addExamples(updating, [
    `verbatim update-statement ${EXAMPLE_ID} --private`,
    `verbatim update-statement ${EXAMPLE_ID} --until 2027-03-01`,
  ]);

  const forgetting = program
    .command('forget-statement')
    .description("erase one statement's words, and keep the rest of its message")
    .argument('<id>', ID)
    .action(async (id: string) => {
      const flags = forgetting.optsWithGlobals<GlobalFlags>();
      await withStatement(id, flags, (scope) => scope.forgetStatement(id));
      await printResult(flags, { forgotten: [id] }, () => ['Forgot 1 statement.']);
    });
  addExamples(forgetting, [`verbatim forget-statement ${EXAMPLE_ID}`]);
}

async function list(flags: ListFlags): Promise<void> {
  const settings = settingsOf(flags);
  const { limit, cursor, status } = flags;
  const where = await whereOf(flags, settings.timeZone);
  const result = await withScope(withoutCreating(settings), {}, (scope) =>
    scope.statements({ limit, cursor, status, where }),
  );
  await printResult(flags, result, () => statementLines(result.statements, settings.timeZone));
  if (flags.json) return;
  if (result.statements.length === 0) printNote(`No statements were found for ${describeScope(settings)}.`);
  if (result.cursor !== undefined) printNote(`There are more: add --cursor=${result.cursor}`);
}

async function update(id: string, flags: UpdateFlags): Promise<void> {
  const { timeZone } = settingsOf(flags);
  const until = flags.until === 'never' ? null : await dateFlag('--until', flags.until, timeZone);
  const changes = { status: flags.status, profile: flags.profile, private: flags.private, until };
  if (Object.values(changes).every((value) => value === undefined)) {
    throw new Error('Say what to change, with --status, --profile, --private or --until.');
  }
  const updated = await withStatement(id, flags, (scope) => scope.updateStatement(id, changes));
  await printResult(flags, updated, () => statementLines([updated], timeZone));
}

async function withStatement<T>(id: string, flags: GlobalFlags, work: (scope: Scope) => Promise<T>): Promise<T> {
  const settings = settingsOf(flags);
  try {
    return await withScope(withoutCreating(settings), {}, work);
  } catch (error) {
    if (!MemoryError.isInstance(error) || error.code !== 'NOT_FOUND') throw error;
    const missing = `No statement has the id ${quote(id)} for ${describeScope(settings)}.`;
    throw new Error(`${missing} \`verbatim statements\` lists them.`, { cause: error });
  }
}
