import type { Scope } from '@verbatim-memory/core';
import { type FoundFile, type ReadOptions, readBytes, readPath } from '@verbatim-memory/import';
import { OneUser } from '@verbatim-memory/import/internal/one-user';
import { NOTES_FILE } from '@verbatim-memory/import/internal/sources';
import { importSource, KNOWN_FORMATS, type SourceOptions } from './import-source.ts';
import { countOmitted, emptyReport, type Finding, type ImportReport, MAX_FINDINGS } from './report.ts';
import { UserScopes } from './user-scopes.ts';
import type { WriterContext } from './writers.ts';

export interface ImportOptions
  extends SourceOptions,
    Omit<ReadOptions, 'onBytes' | 'onPassedOver' | 'dateOrderName' | 'manyUsers'> {
  dryRun: boolean;
  /** Sends each message to the scope of the user that its file names. */
  scopeOf?: ((userId: string) => Scope) | undefined;
  /** Takes the messages of several users for one person's. */
  mergeUsers: boolean;
  onFinding?: (kind: 'problem' | 'warning', finding: Finding) => void;
  onProgress?: (progress: { source: FoundFile; bytes: number; stored: number }) => void;
}

const SEVERAL_USERS = 'pass --by-user to import each into their own memory, or --merge-users to put all into this one';

/** Imports all that can be read, and reports the rest. It rejects only when the store fails. */
export async function importFiles(
  scope: Scope,
  paths: readonly string[],
  options: ImportOptions,
): Promise<ImportReport> {
  const report = emptyReport(options.dryRun);
  const wouldStore = new Set<string>();
  const users = options.scopeOf && new UserScopes(options.scopeOf);
  // The reader's own check would cover one path at a time.
  const oneUser = users || options.mergeUsers ? undefined : new OneUser(SEVERAL_USERS);

  function contextFor(file: string): WriterContext {
    const note: WriterContext['note'] = (kind, at, message) => {
      const finding = { file, ...at, message };
      const list = kind === 'problem' ? report.problems : report.warnings;
      if (kind === 'problem') report.problemCount += 1;
      if (list.length === MAX_FINDINGS) return;
      list.push(finding);
      options.onFinding?.(kind, finding);
    };
    return { scope, report, note, wouldStore };
  }

  let current: FoundFile;
  let passedOver: string | undefined;
  const { format, encoding, timeZone, dateOrder } = options;
  const reading: ReadOptions = {
    format,
    encoding,
    timeZone,
    dateOrder,
    dateOrderName: '--date-order',
    manyUsers: true,
    onPassedOver(name) {
      passedOver = name;
      countOmitted(report, NOTES_FILE.test(name) ? { notesFile: 1 } : { otherFile: 1 });
    },
    onBytes: (bytes) => options.onProgress?.({ source: current, bytes, stored: report.stored }),
  };

  for (const path of paths) {
    const before = report.files.length + report.problemCount;
    for await (const source of path === '-' ? [standardInput(reading)] : readPath(path, reading)) {
      current = source;
      const context = contextFor(source.name);
      const entries = oneUser?.check(source.entries) ?? source.entries;
      const hasEntries = await importSource({ ...source, entries }, context, options, users);
      if (hasEntries || passedOver === source.name) continue;
      if (source.isDiscovered) report.ignored.push(source.name);
      else context.note('problem', undefined, 'there are no records in it; check that this is the right file');
    }
    if (report.files.length + report.problemCount === before) {
      contextFor(path).note('problem', undefined, `no file in a known format was found here; ${KNOWN_FORMATS}`);
    }
  }
  return report;
}

function standardInput(options: ReadOptions): FoundFile {
  return { name: 'standard input', isDiscovered: false, entries: readBytes(process.stdin, options) };
}
