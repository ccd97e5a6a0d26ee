import { basename } from 'node:path';
import type { RememberOptions } from '@verbatim-memory/core';
import { FORMATS, type FormatName } from '@verbatim-memory/import';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ImportOptions } from '../import/import-files.ts';
import { describeFinding } from '../import/report.ts';
import { summaryOf } from '../import/summary.ts';
import { plural } from '../plural.ts';
import { printError, printNote, printResult, printWarning } from '../terminal/output.ts';
import { megabytes, percent, showProgress } from '../terminal/progress.ts';
import { addExamples, type GlobalFlags, settingsOf, withModels, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags {
  format?: FormatName;
  gate?: boolean;
  dryRun?: boolean;
  pin?: boolean;
  keepRemoved?: boolean;
  redact: boolean;
  project?: string;
  session?: string;
  onConflict?: RememberOptions['onConflict'];
  dateOrder?: 'dmy' | 'mdy';
  encoding?: string;
  byUser?: boolean;
  mergeUsers?: boolean;
  idPrefix?: string;
}

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .summary('import transcripts, chat exports, notes or an export')
    .description(
      'Import Claude Code, Codex, Gemini CLI and Cursor transcripts, ChatGPT, Claude.ai, Open WebUI and Verbatim ' +
        'exports, SpecStory files, {role, content} JSON or JSON Lines, and Markdown notes. Importing again adds ' +
        'only what is new.',
    )
    .argument('[paths...]', 'files, folders or zip archives; standard input when left out')
    .addOption(new Option('--format <format>', 'skip detection').choices(FORMATS))
    .option('--gate', 'store only what is worth keeping')
    .option('--dry-run', 'say what would happen, and store nothing')
    .option('--pin', 'pin the messages, so that they lead the brief')
    .option('--keep-removed', 'keep the notes that a file held when it was last imported, and no longer does')
    .option('--no-redact', 'keep API keys, tokens and passwords')
    .option('--project <project>', 'for messages without one: a label, or a folder such as .')
    .option('--session <id>', 'for messages without one')
    .option('--by-user', 'store each message in the memory of the user that its file names')
    .addOption(new Option('--merge-users', "store several users' messages in this one memory").conflicts('byUser'))
    .option('--id-prefix <text>', "put in front of a plain file's ids, where another file uses the same ones")
    .addOption(
      new Option('--on-conflict <action>', 'for a known id with other text').choices(['error', 'skip', 'replace']),
    )
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2026').choices(['dmy', 'mdy']))
    .option('--encoding <name>', 'of files without a byte-order mark (default: utf-8)', encodingName)
    .action((paths: string[]) => runImport(paths, command.optsWithGlobals<Flags>()));
  addExamples(command, [
    'verbatim import --gate ~/.claude/projects ~/.codex/sessions',
    'verbatim import --dry-run chatgpt-export.zip',
    'verbatim import --by-user support-log.jsonl',
    'verbatim import --pin --project . CLAUDE.md',
    'verbatim export | verbatim import --db postgres://localhost/memory',
  ]);
}

async function runImport(paths: string[], flags: Flags): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY)
    throw new Error('There is nothing to import. Name a file or a folder.');
  if (flags.byUser && flags.user !== undefined)
    throw new Error('--by-user takes each user from the file. Leave out --user.');
  const settings = settingsOf(flags);
  const { format, redact, project, onConflict, encoding, dryRun = false } = flags;
  const options: ImportOptions = {
    format,
    redact,
    project,
    onConflict,
    encoding,
    dryRun,
    idPrefix: flags.idPrefix,
    mergeUsers: flags.mergeUsers ?? false,
    gate: flags.gate ?? false,
    pin: flags.pin ?? false,
    keepRemoved: flags.keepRemoved ?? false,
    onRetiring(file, notes) {
      printNote(`${dryRun ? 'Would retire' : 'Retiring'} ${plural(notes.length, 'note')} no longer in ${file}:`);
      for (const { content } of notes) printNote(`- ${content}`);
    },
    sessionId: flags.session,
    timeZone: settings.timeZone,
    dateOrder: flags.dateOrder,
    onFinding: (kind, finding) => (kind === 'problem' ? printError : printWarning)(describeFinding(finding)),
    onProgress: ({ source: { name, size }, bytes, stored }) =>
      showProgress(() => {
        const read = size === undefined ? megabytes(bytes) : `${percent(bytes, size)} of ${megabytes(size)}`;
        return `${plural(stored, 'message')} stored; read ${read} of ${basename(name)}`;
      }),
  };
  const { importFiles } = await import('../import/import-files.ts');
  const report = await withModels(
    dryRun ? { ...withoutCreating(settings), semantic: false } : settings,
    {},
    (scope, memory) => {
      const scopeOf = flags.byUser
        ? (userId: string) => memory.scope({ userId, agentId: settings.agentId })
        : undefined;
      return importFiles(scope, paths.length > 0 ? paths : ['-'], { ...options, scopeOf });
    },
  );
  await printResult(flags, report, () => summaryOf(report));
}

function encodingName(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('Use a name such as utf-16le, windows-1252 or shift_jis.');
  }
}
