import type { Metadata, Role, Skipped } from '@verbatim-memory/core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { textFrom } from '../terminal/input.ts';
import { printResult, printWarnings } from '../terminal/output.ts';
import { printableLine } from '../terminal/printable.ts';
import { addExamples, dateFlag, type GlobalFlags, settingsOf, withModels, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags {
  role: Role;
  id?: string;
  name?: string;
  date?: string;
  session?: string;
  project?: string;
  metadata?: Metadata;
  gate?: boolean;
  pin?: boolean;
  redact?: boolean;
  replace?: boolean;
  dryRun?: boolean;
}

export function addRemember(program: Command): void {
  const command = program
    .command('remember')
    .description('store a message word for word')
    .argument('[text...]', 'the message; read from standard input when left out')
    .addOption(new Option('--role <role>', 'who said it').choices(['user', 'assistant']).default('user'))
    .option('--id <id>', 'its id; generated when left out')
    .option('--name <name>', "the speaker's name")
    .option('--date <date>', 'when it was said (default: now)')
    .option('--session <id>', 'the chat it belongs to')
    .option('--project <project>', 'a label, or a folder such as . for its repository')
    .option('--metadata <json>', 'a JSON object to keep with it', parseMetadata)
    .option('--gate', 'store it only if it is worth keeping')
    .option('--pin', 'put it at the head of the brief')
    .option('--redact', 'replace API keys, tokens and passwords first')
    .option('--replace', 'overwrite the message that has this --id')
    .option('--dry-run', 'say what would happen, and store nothing')
    .action((words: string[]) => remember(words, command.optsWithGlobals<Flags>()));
  addExamples(command, [
    'verbatim remember "We deploy from main only."',
    'git log -1 --format=%B | verbatim remember --project .',
  ]);
}

async function remember(words: string[], flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const { role, id, name, project, metadata, gate, pin, dryRun } = flags;
  if (flags.replace && id === undefined) throw new Error('--replace needs the --id of the message to overwrite.');
  const createdAt = await dateFlag('--date', flags.date, settings.timeZone);
  const content = await textFrom(words, 'There is nothing to remember. Pass the text as an argument, or pipe it in.');
  // Loading the models would embed what is stored, and a dry run writes nothing.
  const used = dryRun ? { ...withoutCreating(settings), semantic: false } : settings;
  const result = await withModels(used, { redactSecrets: flags.redact }, (scope) =>
    scope.remember(
      { role, content, id, name, createdAt, sessionId: flags.session, project, metadata, origin: 'note' },
      { gate, pin, dryRun, onConflict: flags.replace ? 'replace' : 'error' },
    ),
  );
  printWarnings(result.warnings);
  await printResult(flags, result, () => [
    ...result.stored.map((message) => (dryRun ? 'Would remember it.' : `Remembered ${printableLine(message.id)}`)),
    ...result.skipped.map((skipped) => `Not stored: ${reasonFor(skipped)}${skipped.why ? '' : '.'}`),
  ]);
}

function reasonFor({ reason, scores, why }: Skipped): string {
  if (scores)
    return `the gate scored it ${scores.combined.toFixed(2)}, and it needed ${scores.threshold.toFixed(2)}. ${why}`;
  if (reason === 'duplicate') return 'it is already here';
  return reason === 'forgotten' ? 'this id was forgotten, and stays out' : reason;
}

function parseMetadata(text: string): Metadata {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Use a JSON object such as {"topic":"billing"}.');
  }
}
