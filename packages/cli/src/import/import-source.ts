import { type MessageInput, type RememberOptions, redactSecrets, type StoredMessage } from '@verbatim-memory/core';
import type { Entry, FormatName, FoundFile } from '@verbatim-memory/import';
import { NOTES_FILE } from '@verbatim-memory/import/internal/sources';
import { createHostChatWriter } from './host-chat-writer.ts';
import { NotesFile } from './notes-file.ts';
import { OwnIds } from './own-ids.ts';
import { countOmitted, type ImportReport } from './report.ts';
import type { UserScopes } from './user-scopes.ts';
import { createExportWriter, createOneScopeWriter, type WriterContext } from './writers.ts';

export interface SourceOptions {
  gate: boolean;
  redact: boolean;
  pin: boolean;
  /** Leaves in memory the notes that a file no longer holds. */
  keepRemoved: boolean;
  onConflict?: RememberOptions['onConflict'];
  /** For messages that have no such label of their own. */
  project?: string | undefined;
  sessionId?: string | undefined;
  /** Goes in front of the ids that a plain file gives. */
  idPrefix?: string | undefined;
  /** Told before the notes are deleted. */
  onRetiring?: (file: string, notes: StoredMessage[]) => void;
}

export const KNOWN_FORMATS: string =
  'import reads Claude Code, Codex, Gemini CLI and Cursor transcripts, ChatGPT, Claude.ai, Open WebUI and Verbatim ' +
  'exports, SpecStory files, {role, content} JSON or JSON Lines, and notes (.md, or --format markdown); ' +
  'for text that is not UTF-8, pass --encoding';

/** False for a file that gave nothing and changed nothing. With `users`, each message goes to its own user's scope. */
export async function importSource(
  source: FoundFile,
  context: WriterContext,
  options: SourceOptions,
  users: UserScopes | undefined,
): Promise<boolean> {
  const { scope, report, note } = context;
  const before = { ...report };
  const policy: RememberOptions = { gate: options.gate, pin: options.pin };
  const ownIds = new OwnIds(options.idPrefix);
  const watched: WriterContext = { ...context, onForgotten: (message) => ownIds.noteForgotten(message) };
  let messages = users?.createWriter(watched, policy) ?? createOneScopeWriter(watched, policy);
  const records = createExportWriter(context);
  let format: FormatName | undefined;
  let notes: NotesFile | undefined;
  let isEmpty = true;
  let isGarbled = false;

  async function take(entry: Entry): Promise<void> {
    isEmpty = false;
    switch (entry.kind) {
      case 'format':
        format = entry.format;
        if (!users && (format === 'gemini' || format === 'cursor')) messages = createHostChatWriter(watched, policy);
        if (!users && format === 'markdown') notes = NotesFile.at(scope, source.name);
        // Only a plain file chooses its ids. Elsewhere a known id is the same message, perhaps as a hook stored it.
        policy.onConflict = options.onConflict ?? (format === 'plain' ? 'error' : 'skip');
        return;
      case 'message':
        if (!isGarbled && entry.message.content.includes('\ufffd')) {
          isGarbled = true;
          note('warning', entry.at, 'the text holds "\ufffd"; if the file is not UTF-8, it needs --encoding');
        }
        return messages.add(
          ownIds.take({ ...entry, message: prepare(notes?.marked(entry.message) ?? entry.message, report, options) }),
        );
      case 'record': {
        const isPinned = options.pin && entry.record.type === 'message';
        return records.add({ ...entry.record, ...(isPinned && { pinned: true }) }, entry.at);
      }
      case 'omitted':
        return countOmitted(report, entry.counts);
      case 'unknown':
        if (source.isDiscovered && !entry.syntaxError) return void report.ignored.push(source.name);
        return note('problem', undefined, describeUnknown(entry.syntaxError?.line));
      default:
        return note(entry.kind, entry.at, entry.text);
    }
  }

  for await (const entry of source.entries) {
    if (users && entry.kind === 'record') {
      note('problem', undefined, 'a Verbatim export names no user; import it with --user in place of --by-user');
      break;
    }
    await take(entry);
  }
  await messages.flush();
  ownIds.warn(note);
  await records.flush();

  // A file that was emptied gives no entry at all.
  if (isEmpty && !users && !source.isDiscovered && NOTES_FILE.test(source.name))
    notes = NotesFile.at(scope, source.name);
  // A note that could not be read, or was read in the wrong encoding, has not been removed.
  const isReadWhole = report.problemCount === before.problemCount && !isGarbled;
  if (notes && isReadWhole) await retireRemoved(notes, source.name, context, options);
  if (report.retired > before.retired) format = 'markdown';

  if (format) report.files.push({ file: source.name, format, stored: report.stored - before.stored });
  return !isEmpty || format !== undefined;
}

async function retireRemoved(
  notes: NotesFile,
  file: string,
  { scope, report }: WriterContext,
  options: SourceOptions,
): Promise<void> {
  const removed = options.keepRemoved ? [] : await notes.removedNotes();
  if (removed.length > 0) options.onRetiring?.(file, removed);
  report.retired += removed.length;
  if (report.dryRun) return;
  const ids = removed.map(({ id }) => id);
  if (ids.length > 0) await scope.forget(ids, { allowReturn: true });
  await notes.updateMarks();
}

function describeUnknown(badLine: number | undefined): string {
  return `unknown format${badLine === undefined ? '' : ` (line ${badLine} is not valid JSON)`}; ${KNOWN_FORMATS}`;
}

function prepare(message: MessageInput, report: ImportReport, options: SourceOptions): MessageInput {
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
