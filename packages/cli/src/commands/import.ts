import type { RememberOptions } from '@verbatim-memory/core';
import type { ImportOptions } from '@verbatim-memory/import';
import { type Command, Option } from 'commander';
import { describePinsLeftOut } from '../pins-left-out.ts';
import { plural } from '../plural.ts';
import { summaryOf } from '../terminal/import-summary.ts';
import { printNote, printResult, printWarning } from '../terminal/output.ts';
import { showProgress } from '../terminal/progress.ts';
import { addReadingFlags, amountRead, type ReadingFlags, readingOf, sourcesOf } from './reading.ts';
import { addExamples, type GlobalFlags, settingsOf, withModels, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags, ReadingFlags {
  gate?: boolean;
  dryRun?: boolean;
  pin?: boolean;
  keepRemoved?: boolean;
  project?: string;
  session?: string;
  onConflict?: RememberOptions['onConflict'];
  byUser?: boolean;
  mergeUsers?: boolean;
  idPrefix?: string;
}

export function addImport(program: Command): void {
  const command = addReadingFlags(program.command('import'))
    .summary('import transcripts, chat exports, notes or an export')
    .description(
      'Import Claude Code, Codex, Gemini CLI and Cursor transcripts, ChatGPT, Claude.ai, Open WebUI, Mem0 and ' +
        'Verbatim exports, SpecStory files, {role, content} JSON or JSON Lines, Markdown notes and lists of saved ' +
        'memories. Importing again adds only what is new.',
    )
    .option('--gate', 'store only what is worth keeping')
    .option('--dry-run', 'say what would happen, and store nothing')
    .option('--pin', 'pin the messages, so that they lead the brief')
    .option('--keep-removed', 'keep the notes that a file held when it was last imported, and no longer does')
    .option('--project <project>', 'for messages without one: a label, or a folder such as .')
    .option('--session <id>', 'for messages without one')
    .option('--by-user', 'store each message in the memory of the user that its file names')
    .addOption(new Option('--merge-users', "store several users' messages in this one memory").conflicts('byUser'))
    .option('--id-prefix <text>', "put in front of a plain file's ids, where another file uses the same ones")
    .addOption(
      new Option('--on-conflict <action>', 'for a known id with other text').choices(['error', 'skip', 'replace']),
    )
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
  const sources = sourcesOf(paths, 'import');
  if (flags.byUser && flags.user !== undefined)
    throw new Error('--by-user takes each user from the file. Leave out --user.');
  const settings = settingsOf(flags);
  const { project, onConflict, idPrefix, byUser, mergeUsers, gate, pin, keepRemoved, dryRun } = flags;
  const options: ImportOptions = {
    ...readingOf(flags, settings),
    ...{ project, onConflict, idPrefix, byUser, mergeUsers, gate, pin, keepRemoved, dryRun },
    userId: byUser ? undefined : settings.userId,
    agentId: settings.agentId,
    sessionId: flags.session,
    onRetiring(file, notes) {
      printNote(`${dryRun ? 'Would retire' : 'Retiring'} ${plural(notes.length, 'note')} no longer in ${file}:`);
      for (const { content } of notes) printNote(`- ${content}`);
    },
    onProgress: (progress) =>
      showProgress(() => `${plural(progress.stored, 'message')} stored; read ${amountRead(progress)}`),
  };
  const { importFiles } = await import('@verbatim-memory/import');
  const report = await withModels(
    dryRun ? { ...withoutCreating(settings), semantic: false } : settings,
    {},
    async (scope, memory) => {
      const imported = await importFiles(memory, sources, options);
      const leftOut = pin && !dryRun && !byUser ? await describePinsLeftOut(scope, project) : undefined;
      if (leftOut !== undefined) printWarning(leftOut);
      return imported;
    },
  );
  await printResult(flags, report, () => summaryOf(report));
}
