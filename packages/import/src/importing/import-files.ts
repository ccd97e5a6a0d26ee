import type { Memory } from '@verbatim-memory/core';
import { invalid } from '@verbatim-memory/core/internal';
import { importFile } from './import-file.ts';
import { checkImportOptions, type ImportOptions, type ImportSource } from './options.ts';
import { readFiles } from './read-files.ts';
import { emptyReport, type ImportReport } from './report.ts';
import { Targets } from './targets.ts';

/**
 * Imports all that can be read, and reports the rest. It rejects only for a bad argument, or when the store fails.
 * Importing again adds only what is new.
 *
 * @example
 * const { users, problems } = await importFiles(memory, ['support-log.jsonl'], { byUser: true });
 */
export async function importFiles(
  memory: Memory,
  sources: readonly ImportSource[],
  options: ImportOptions,
): Promise<ImportReport> {
  if (typeof memory?.scope !== 'function') throw invalid('memory', 'must be what openMemory() returned');
  if (!Array.isArray(sources)) throw invalid('sources', 'must be an array of paths, or of { name, bytes }');
  checkImportOptions(options ?? {});
  const report = emptyReport(options.dryRun ?? false);
  const targets = new Targets(memory, options, report);
  await readFiles(sources, options, report, (file) => importFile(file, { targets, report, options }));
  return report;
}
