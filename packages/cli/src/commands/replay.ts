import { writeFile } from 'node:fs/promises';
import { describeFileError } from '@verbatim-memory/import/internal/describe';
import { type Command, InvalidArgumentError } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import type { Played } from '../replay/play.ts';
import { forRecall, importModels, preload } from '../semantic.ts';
import { print, printNote, toJson } from '../terminal/output.ts';
import { percent, showProgress } from '../terminal/progress.ts';
import { addReadingFlags, amountRead, type ReadingFlags, readingOf, sourcesOf } from './reading.ts';
import { addExamples, type GlobalFlags, settingsOf, wholeNumber } from './shared.ts';

interface Flags extends GlobalFlags, ReadingFlags {
  html?: string;
  budget?: number;
  chatBudget?: number;
  profile?: number | false;
  strict: boolean;
  replay: boolean;
  gate?: boolean;
  changes: boolean;
  history: number;
  mergeUsers?: boolean;
}

export function addReplay(program: Command): void {
  const command = addReadingFlags(program.command('replay'))
    .summary('show what the middleware would have done on a log')
    .description(
      "Play any log that import reads through the middleware, user by user and on the log's clock, in a scratch " +
        'memory. Nothing is stored. With --json, print a line for each turn. With --user, play only that user.',
    )
    .option('--html <file>', 'write a page with each turn beside its block', pageName)
    .option('--budget <tokens>', "the most for one turn's block (default: 2000)", wholeNumber)
    .option('--chat-budget <tokens>', 'the most for all the blocks of a prompt (default: six budgets)', wholeNumber)
    .option('--profile <tokens>', 'for the profile that opens each chat (default: 400)', wholeNumber)
    .option('--no-profile', 'open chats without it')
    .option('--no-strict', 'give every turn whatever matches, up to the budget')
    .option('--no-replay', "leave earlier turns' blocks out of the prompt")
    .option('--gate', 'store only what is worth keeping')
    .option('--no-changes', 'do not look for changes of mind')
    .option('--history <messages>', "how many of a chat's earlier messages are sent with a turn", wholeNumber, 200)
    .option('--merge-users', "play several users' messages as one person's")
    .action((paths: string[]) => runReplay(paths, command.optsWithGlobals<Flags>(), flagsGiven(command)));
  addExamples(command, [
    'verbatim replay support-log.jsonl',
    'verbatim replay --html replay.html chatgpt-export.zip',
    'verbatim replay --json --budget 500 --no-profile log.jsonl > small.jsonl',
  ]);
}

async function runReplay(paths: string[], flags: Flags, given: string): Promise<void> {
  const start = performance.now();
  const sources = sourcesOf(paths, 'replay');
  if (flags.shared) throw new Error('A replay reads no database, so it cannot take --shared.');
  const settings = { ...settingsOf(flags), database: ':memory:', shared: [] };
  const { budget, chatBudget, profile, strict, replay, gate, changes, history, mergeUsers } = flags;
  const [{ readLog }, { isNote, play }, { summarise }] = await Promise.all([
    import('../replay/read-log.ts'),
    import('../replay/play.ts'),
    import('../replay/summary.ts'),
  ]);

  const reading = { ...readingOf(flags, settings), mergeUsers };
  const all = await readLog(
    sources,
    { ...reading, onProgress: (read) => showProgress(() => `Read ${amountRead(read)}`) },
    settings.userId,
  );
  const histories = all.filter(({ userId }) => flags.user === undefined || userId === flags.user);
  const total = histories
    .flatMap(({ lines }) => lines)
    .filter(({ message }) => message.role === 'user' && !isNote(message)).length;
  if (total === 0)
    throw new Error(
      `There is no turn${flags.user === undefined ? '' : ' of that --user'} to replay. Name a log of chats.`,
    );

  const models = settings.semantic ? forRecall(await importModels()) : undefined;
  await Promise.all(Object.values(models ?? {}).map(preload));
  // Now, so that a long replay is not lost to a folder that does not exist.
  if (flags.html) await writePage(flags.html, '');
  let done = 0;
  const onTurn = (): void => {
    done += 1;
    showProgress(() => `Replaying ${plural(total, 'turn')}: ${percent(done, total)}`);
  };
  const options = { chat: { budget, chatBudget, profile, strict, replay }, history, onTurn };
  const users: Played[] = [];
  for (const each of histories) {
    const played = await withScope(settings, { ...models, gate, changes }, (_, memory) => play(memory, each, options));
    users.push(played);
    if (flags.json) for (const turn of played.turns) await print(toJson(turn));
  }

  const summary = summarise(users, (performance.now() - start) / 1000);
  if (flags.html) {
    const { pageOf } = await import('../replay/page.ts');
    await writePage(flags.html, pageOf({ summary, settings: given, users, timeZone: settings.timeZone }));
  }
  const lines = summary.flatMap(({ title, lines }) => [title, ...lines.map((line) => `  ${line}`)]);
  if (flags.json) for (const line of lines) printNote(line);
  else await print(lines.join('\n'));
  if (flags.html) printNote(`Wrote ${flags.html}. It holds the log's words, private ones too.`);
}

function writePage(path: string, content: string | AsyncIterable<string>): Promise<void> {
  return writeFile(path, content, { mode: 0o600 }).catch((error) => {
    throw new Error(`Cannot write ${path}: ${describeFileError(error)}.`);
  });
}

/** `--html a.jsonl b.jsonl` must not overwrite a log. */
function pageName(name: string): string {
  if (/\.html?$/i.test(name)) return name;
  throw new InvalidArgumentError('Name the page to write, such as replay.html.');
}

function flagsGiven(command: Command): string {
  const given = command.options.flatMap((option) => {
    const name = option.attributeName();
    const value: unknown = command.getOptionValue(name);
    if (name === 'html' || command.getOptionValueSource(name) !== 'cli' || option.negate !== (value === false))
      return [];
    return typeof value === 'boolean' ? option.long : `${option.long} ${value}`;
  });
  if (settingsOf(command.optsWithGlobals()).semantic) given.push('--semantic');
  return given.join(' ') || 'the defaults';
}
