import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { print, printNote, toJson } from '../terminal/output.ts';
import { percent, showProgress } from '../terminal/progress.ts';
import { addExamples, describeScope, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

const WRITE_LENGTH = 64 * 1024;

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write this memory to standard output as JSON Lines')
    .action(() => runExport(command.optsWithGlobals<GlobalFlags>()));
  addExamples(command, ['verbatim export > backup.jsonl', 'verbatim export --user ada | gzip > ada.jsonl.gz']);
}

async function runExport(flags: GlobalFlags): Promise<void> {
  const settings = settingsOf(flags);
  await withScope(withoutCreating(settings), {}, async (scope) => {
    const total = await scope.count();
    // A mistyped --db or --user would otherwise pass for a good backup.
    if (total === 0) printNote(`There are no messages for ${describeScope(settings)}.`);
    let done = 0;
    let lines = '';
    for await (const record of scope.export()) {
      if (record.type === 'message') done += 1;
      lines += (lines && '\n') + toJson(record);
      if (lines.length < WRITE_LENGTH) continue;
      await print(lines);
      lines = '';
      if (!process.stdout.isTTY) showProgress(() => `Exporting ${plural(total, 'message')}: ${percent(done, total)}`);
    }
    if (lines !== '') await print(lines);
  });
}
