import { type MessageInput, type RememberOptions, redactSecrets, type Scope } from '@verbatim-memory/core';
import {
  type Entry,
  type FormatName,
  type FoundFile,
  type ReadOptions,
  readBytes,
  readPath,
} from '@verbatim-memory/import';
import { NOTES_FILE } from '@verbatim-memory/import/internal/sources';
import { countOmitted, emptyReport, type Finding, type ImportReport, MAX_FINDINGS } from './report.ts';
import { createExportWriter, createMessageWriter, type WriterContext } from './writers.ts';

export interface ImportOptions extends Omit<ReadOptions, 'onBytes' | 'onPassedOver' | 'dateOrderName'> {
  gate: boolean;
  redact: boolean;
  onConflict?: RememberOptions['onConflict'];
  /** For messages that have no such label of their own. */
  project?: string | undefined;
  sessionId?: string | undefined;
  onFinding?: (kind: 'problem' | 'warning', finding: Finding) => void;
  onProgress?: (progress: { source: FoundFile; bytes: number; stored: number }) => void;
}

const KNOWN_FORMATS =
  'import reads Claude Code and Codex transcripts, ChatGPT, Claude.ai, Open WebUI and Verbatim exports, SpecStory ' +
  'files, {role, content} JSON or JSON Lines, and notes (.md, or --format markdown); for text that is not UTF-8, pass --encoding';

/** Imports all that can be read, and reports the rest. It rejects only when the store fails. */
export async function importFiles(
  scope: Scope,
  paths: readonly string[],
  options: ImportOptions,
): Promise<ImportReport> {
  const report = emptyReport();

  function contextFor(file: string): WriterContext {
    const note: WriterContext['note'] = (kind, at, message) => {
      const finding = { file, ...at, message };
      const list = kind === 'problem' ? report.problems : report.warnings;
      if (kind === 'problem') report.problemCount += 1;
      if (list.length === MAX_FINDINGS) return;
      list.push(finding);
      options.onFinding?.(kind, finding);
    };
    return { scope, report, note };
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
      const hasEntries = await importSource(source, context, options);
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

/** False for a file that gave nothing. */
async function importSource(source: FoundFile, context: WriterContext, options: ImportOptions): Promise<boolean> {
  const { report, note } = context;
  const storedBefore = report.stored;
  const policy: RememberOptions = { gate: options.gate };
  const messages = createMessageWriter(context, policy);
  const records = createExportWriter(context);
  let format: FormatName | undefined;
  let isEmpty = true;
  let isGarbled = false;

  async function take(entry: Entry): Promise<void> {
    isEmpty = false;
    switch (entry.kind) {
      case 'format':
        format = entry.format;
        // Only a plain file chooses its ids. Elsewhere a known id is the same message, perhaps as a hook stored it.
        policy.onConflict = options.onConflict ?? (format === 'plain' ? 'error' : 'skip');
        return;
      case 'message':
        if (!isGarbled && entry.message.content.includes('\ufffd')) {
          isGarbled = true;
          note('warning', entry.at, 'the text holds "\ufffd"; if the file is not UTF-8, it needs --encoding');
        }
        return messages.add(prepare(entry.message, report, options), entry.at);
      case 'record':
        return records.add(entry.record, entry.at);
      case 'omitted':
        return countOmitted(report, entry.counts);
      case 'unknown':
        if (source.isDiscovered && !entry.syntaxError) return void report.ignored.push(source.name);
        return note('problem', undefined, describeUnknown(entry.syntaxError?.line));
      default:
        return note(entry.kind, entry.at, entry.text);
    }
  }

  for await (const entry of source.entries) await take(entry);
  await messages.flush();
  await records.flush();

  if (format) report.files.push({ file: source.name, format, stored: report.stored - storedBefore });
  return !isEmpty;
}

function describeUnknown(badLine: number | undefined): string {
  return `unknown format${badLine === undefined ? '' : ` (line ${badLine} is not valid JSON)`}; ${KNOWN_FORMATS}`;
}

function prepare(message: MessageInput, report: ImportReport, options: ImportOptions): MessageInput {
  const labelled = {
    ...message,
    project: message.project ?? options.project,
    sessionId: message.sessionId ?? options.sessionId,
  };
  if (!options.redact) return labelled;
  let found = false;
  const redact = (text: string): string => {
    const clean = redactSecrets(text);
    found ||= clean !== text;
    return clean;
  };
  labelled.content = redact(message.content);
  if (message.metadata) {
    labelled.metadata = JSON.parse(
      JSON.stringify(message.metadata, (_, value) => (typeof value === 'string' ? redact(value) : value)),
    );
  }
  if (found) report.redacted += 1;
  return labelled;
}
