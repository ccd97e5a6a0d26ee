import type { ExportRecord, RememberOptions } from '@verbatim-memory/core';
import type { BatchWriter } from '../batch-writer.ts';
import type { FormatName } from '../entry.ts';
import type { Position } from '../json/json-record.ts';
import { NOTES_FILE } from '../sources.ts';
import { createWriterByUser } from './by-user.ts';
import { createHostChatWriter } from './host-chat-writer.ts';
import { NotesFile } from './notes-file.ts';
import type { ImportOptions } from './options.ts';
import { OwnIds } from './own-ids.ts';
import { prepare } from './prepare.ts';
import type { OpenFile } from './read-files.ts';
import type { ImportReport } from './report.ts';
import type { Target, Targets } from './targets.ts';
import { createExportWriter, createOneScopeWriter, type WriterContext } from './writers.ts';

interface Import {
  targets: Targets;
  report: ImportReport;
  options: ImportOptions;
}

/** These files choose their ids. Elsewhere a known id is the same message, perhaps as a hook stored it. */
const CHOOSING_IDS: readonly FormatName[] = ['plain', 'mem0'];

export async function importFile(file: OpenFile, run: Import): Promise<void> {
  const { targets, report, options } = run;
  const { note, terms } = file;
  const { only } = targets;
  const before = { ...report };
  const policy: RememberOptions = { gate: options.gate ?? false, pin: options.pin };
  const ownIds = new OwnIds(options.idPrefix);
  const contextOf = (target: Target): WriterContext => ({
    ...target,
    report,
    note,
    terms,
    onForgotten: (message) => ownIds.noteForgotten(message),
  });

  let messages = only
    ? createOneScopeWriter(contextOf(only), policy)
    : createWriterByUser(note, (userId, at) => {
        const target = targets.named(file, at, userId);
        return target && createOneScopeWriter(contextOf(target), policy);
      });
  let records: BatchWriter<ExportRecord> | undefined;
  let isFirstRecord = true;
  let format: FormatName | undefined;
  let notes: NotesFile | undefined;

  for await (const entry of file.content) {
    if (entry.kind === 'format') {
      format = entry.format;
      if (only && (format === 'gemini' || format === 'cursor'))
        messages = createHostChatWriter(contextOf(only), policy);
      if (only && format === 'markdown') notes = NotesFile.at(only.scope, file.name, options.notesKey);
      policy.onConflict = options.onConflict ?? (CHOOSING_IDS.includes(format) ? 'error' : 'skip');
    } else if (entry.kind === 'message') {
      const message = prepare(notes?.marked(entry.message) ?? entry.message, report, options);
      await messages.add(ownIds.take({ ...entry, message }));
    } else {
      const { record, at } = entry;
      if (record.type === 'header' || isFirstRecord) {
        isFirstRecord = false;
        await records?.flush();
        const target = targetOfExport(record, at, file, run);
        records = target && createExportWriter(contextOf(target));
      }
      await records?.add({ ...record, ...(options.pin && record.type === 'message' && { pinned: true }) }, at);
    }
  }
  await messages.flush();
  ownIds.warn(file);
  await records?.flush();

  // A file that was emptied gives no entry at all.
  if (file.isEmpty && only && !file.isDiscovered && NOTES_FILE.test(file.name))
    notes = NotesFile.at(only.scope, file.name, options.notesKey);
  // A note that could not be read, or was read in the wrong encoding, has not been removed.
  const isReadWhole = report.problemCount === before.problemCount && !file.isGarbled;
  if (notes && only && isReadWhole) await retireRemoved(notes, file.name, only, run);
  if (report.retired > before.retired) format = 'markdown';

  if (format) report.files.push({ file: file.name, format, stored: report.stored - before.stored });
}

/** The server's export of a user has a header for each scope, which says whose it is. */
function targetOfExport(
  header: object,
  at: Position,
  file: OpenFile,
  { targets, options }: Import,
): Target | undefined {
  const { userId = options.userId, agentId } = header as { userId?: string; agentId?: string };
  if (userId !== undefined) return targets.named(file, at, userId, agentId);
  const remedy = `import it with ${file.terms.option('userId')} in place of ${file.terms.option('byUser')}`;
  return void file.note('problem', undefined, `this Verbatim export names no user; ${remedy}`);
}

async function retireRemoved(
  notes: NotesFile,
  file: string,
  { scope }: Target,
  { report, options }: Import,
): Promise<void> {
  const removed = options.keepRemoved ? [] : await notes.removedNotes();
  if (removed.length > 0) options.onRetiring?.(file, removed);
  report.retired += removed.length;
  if (report.dryRun) return;
  const ids = removed.map(({ id }) => id);
  if (ids.length > 0) await scope.forget(ids, { allowReturn: true });
  await notes.updateMarks();
}
