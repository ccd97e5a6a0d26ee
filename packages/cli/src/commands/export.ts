import type { ExportRecord } from '@verbatim-memory/core';
import { quote } from '@verbatim-memory/import/internal/describe';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { print, printNote, toJson } from '../terminal/output.ts';
import { percent, showProgress } from '../terminal/progress.ts';
import { labelsInUse } from './project-flag.ts';
import { addExamples, describeScope, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags {
  project?: string;
}

const WRITE_LENGTH = 64 * 1024;

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write this memory to standard output as JSON Lines')
    .option('--project <project>', 'only this label, or the repository of a folder such as .')
    .action(() => runExport(command.optsWithGlobals<Flags>()));
  addExamples(command, [
    'verbatim export > backup.jsonl',
    'verbatim export --project . > for-the-team.jsonl',
    'verbatim export --user ada | gzip > ada.jsonl.gz',
  ]);
}

async function runExport(flags: Flags): Promise<void> {
  const { project } = flags;
  const settings = settingsOf(flags);
  const labels = project === undefined ? undefined : await labelsInUse(project, settings);
  await withScope(withoutCreating(settings), {}, async (scope) => {
    const projects = labels && (await scope.projects()).filter((each) => labels.includes(each.project));
    const total = projects?.reduce((sum, { count }) => sum + count, 0) ?? (await scope.count());
    const within = labels ? ` of project ${quote(labels[0])}` : '';
    // A mistyped --db or --user would otherwise pass for a good backup.
    if (total === 0) printNote(`There are no messages${within} for ${describeScope(settings)}.`);
    let done = 0;
    let lines = '';
    for await (const record of labels ? ofProject(scope.export(), labels) : scope.export()) {
      if (record.type === 'message') done += 1;
      // By this count, `import` knows a file that was cut off between two lines.
      lines += (lines && '\n') + toJson(record.type === 'header' ? { ...record, messages: total } : record);
      if (lines.length < WRITE_LENGTH) continue;
      await print(lines);
      lines = '';
      if (!process.stdout.isTTY) showProgress(() => `Exporting ${plural(total, 'message')}: ${percent(done, total)}`);
    }
    if (lines !== '') await print(lines);
  });
}

/** Forgotten ids and the date of a pruning have no project, and must not keep messages out of someone else's memory. */
async function* ofProject(
  records: AsyncIterable<ExportRecord>,
  labels: readonly string[],
): AsyncGenerator<ExportRecord> {
  const ids = new Set<string>();
  for await (const record of records) {
    const isOwnMessage = record.type === 'message' && labels.includes(record.project ?? '');
    const isOwnVerdict = record.type === 'verdict' && ids.has(record.earlier.id) && ids.has(record.later.id);
    if (isOwnMessage) ids.add(record.id);
    if (record.type === 'header') yield { type: 'header', format: record.format, version: record.version };
    else if (isOwnMessage || isOwnVerdict) yield record;
  }
}
