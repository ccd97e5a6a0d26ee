import { relative } from 'node:path';
import type { StoredMessage } from '@verbatim-memory/core';
import { type ImportOptions, importFiles, type Terms } from '@verbatim-memory/import';
import type { ImportProgress, ImportReport } from '../../common/types.ts';
import type { User } from '../user.ts';
import { avoidingIdClashes } from './id-clashes.ts';
import { toReport } from './report.ts';
import type { Upload } from './upload.ts';

/** The page has no options, so a remedy that needs one names the command's. */
const TERMS: Terms = {
  option: (name) => `"verbatim import --${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}"`,
  problem: (field, { message }) => message.slice(field.length + 1, -1),
};

/** Stores all that can be read, and reports the rest. */
export async function importUpload(
  { plainMemory, account }: User,
  { path, name, timeZone }: Upload,
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  const removed: StoredMessage[] = [];
  const options: ImportOptions = {
    ...account.scope,
    timeZone,
    terms: TERMS,
    notesKey: (file) => `upload ${name}/${relative(path, file)}`,
    onRetiring: (_file, notes) => removed.push(...notes),
    onProgress: ({ stored, bytes, size }) => onProgress({ name, stored, share: size ? bytes / size : undefined }),
  };
  const run = (format?: 'markdown'): ReturnType<typeof importFiles> =>
    importFiles(avoidingIdClashes(plainMemory), [path], { ...options, format });

  const report = await run();
  // The Markdown in an export's archive is attachments. Where there is nothing else, it is the notes that were meant.
  const holdsOnlyNotes = report.files.length === 0 && report.omitted.notesFile !== undefined;
  return toReport(holdsOnlyNotes ? await run('markdown') : report, path, removed);
}
