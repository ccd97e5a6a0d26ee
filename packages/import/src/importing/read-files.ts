import type { Entry } from '../entry.ts';
import type { Position } from '../json/json-record.ts';
import { OneUser } from '../one-user.ts';
import type { ReadOptions } from '../options.ts';
import { readBytes } from '../read-bytes.ts';
import { type FoundFile, readPath } from '../read-path.ts';
import { NOTES_FILE } from '../sources.ts';
import { type ImportOptions, type ImportSource, LIBRARY_TERMS, type Terms } from './options.ts';
import { countOmitted, type ImportReport, MAX_FINDINGS } from './report.ts';

export type Content = Extract<Entry, { kind: 'format' | 'message' | 'record' }>;

/** One file as it is read. All that is not its content goes straight to the report. */
export interface OpenFile extends Pick<FoundFile, 'name' | 'isDiscovered'> {
  content: AsyncIterable<Content>;
  note(kind: 'problem' | 'warning', at: Position | undefined, text: string): void;
  terms: Terms;
  /** So far it has given no entry of any kind. */
  isEmpty: boolean;
  /** Some of its text seems to be in another encoding. */
  isGarbled: boolean;
}

/** Hands each file to `take`, which adds it to `report.files` if it was of any use. */
export async function readFiles(
  sources: readonly ImportSource[],
  options: ImportOptions,
  report: ImportReport,
  take: (file: OpenFile) => Promise<void>,
): Promise<void> {
  const { format, encoding, timeZone, dateOrder, terms = LIBRARY_TERMS } = options;
  const [byUser, mergeUsers] = [terms.option('byUser'), terms.option('mergeUsers')];
  const remedy = `pass ${byUser} to import each into their own memory, or ${mergeUsers} to put all into this one`;
  // The reader's own check would cover one path at a time.
  const oneUser = options.byUser || options.mergeUsers ? undefined : new OneUser(remedy);

  const noteOn =
    (file: string): OpenFile['note'] =>
    (kind, at, message) => {
      const finding = { file, ...at, message };
      const list = kind === 'problem' ? report.problems : report.warnings;
      if (kind === 'problem') report.problemCount += 1;
      if (list.length === MAX_FINDINGS) return;
      list.push(finding);
      options.onFinding?.(kind, finding);
    };

  let current: FoundFile;
  let passedOver: string | undefined;
  const reading: ReadOptions = {
    format,
    encoding,
    timeZone,
    dateOrder,
    dateOrderName: terms.option('dateOrder'),
    manyUsers: true,
    onPassedOver(name) {
      passedOver = name;
      countOmitted(report, NOTES_FILE.test(name) ? { notesFile: 1 } : { otherFile: 1 });
    },
    onBytes: (bytes) => options.onProgress?.({ name: current.name, size: current.size, bytes, stored: report.stored }),
  };

  for (const source of sources) {
    const before = report.files.length + report.problemCount;
    for await (current of filesOf(source, reading)) {
      const { name, isDiscovered, entries } = current;
      const file = openFile(
        { name, isDiscovered, terms, note: noteOn(name) },
        oneUser?.check(entries) ?? entries,
        report,
      );
      const filesBefore = report.files.length;
      await take(file);
      if (!file.isEmpty || report.files.length > filesBefore || passedOver === name) continue;
      if (isDiscovered) report.ignored.push(name);
      else file.note('problem', undefined, 'there are no records in it; check that this is the right file');
    }
    if (report.files.length + report.problemCount === before) {
      const note = noteOn(typeof source === 'string' ? source : source.name);
      note('problem', undefined, `no file in a known format was found here; ${knownFormats(terms)}`);
    }
  }
}

async function* filesOf(source: ImportSource, options: ReadOptions): AsyncGenerator<FoundFile> {
  if (typeof source === 'string') return yield* readPath(source, options);
  const { name, bytes } = source;
  yield { name, isDiscovered: false, entries: readBytes(bytes, { ...options, name }) };
}

function openFile(
  known: Omit<OpenFile, 'content' | 'isEmpty' | 'isGarbled'>,
  entries: AsyncIterable<Entry>,
  report: ImportReport,
): OpenFile {
  const { note, terms } = known;
  const file = { ...known, content: content(), isEmpty: true, isGarbled: false };

  async function* content(): AsyncGenerator<Content> {
    for await (const entry of entries) {
      file.isEmpty = false;
      if (entry.kind === 'message' && !file.isGarbled && entry.message.content.includes('\ufffd')) {
        file.isGarbled = true;
        note(
          'warning',
          entry.at,
          `the text holds "\ufffd"; if the file is not UTF-8, it needs ${terms.option('encoding')}`,
        );
      }
      if (entry.kind === 'format' || entry.kind === 'message' || entry.kind === 'record') yield entry;
      else if (entry.kind === 'omitted') countOmitted(report, entry.counts);
      else if (entry.kind !== 'unknown') note(entry.kind, entry.at, entry.text);
      else if (file.isDiscovered && !entry.syntaxError) report.ignored.push(file.name);
      else {
        const fault = entry.syntaxError ? ` (line ${entry.syntaxError.line} is not valid JSON)` : '';
        note('problem', undefined, `unknown format${fault}; ${knownFormats(terms)}`);
      }
    }
  }
  return file;
}

function knownFormats({ option }: Terms): string {
  return (
    'import reads Claude Code, Codex, Gemini CLI and Cursor transcripts, ChatGPT, Claude.ai, Open WebUI, Mem0 and ' +
    `Verbatim exports, SpecStory files, {role, content} JSON or JSON Lines, notes (.md, or ${option('format')} markdown) ` +
    `and lists of saved memories (${option('format')} memories); for text that is not UTF-8, pass ${option('encoding')}`
  );
}
