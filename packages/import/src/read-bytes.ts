import { Readable } from 'node:stream';
import { invalid } from '@verbatim-memory/core/internal';
import { decode } from './decode.ts';
import { describeFileError } from './describe.ts';
import type { Entry } from './entry.ts';
import { readJson } from './json/json.ts';
import { isSavedMemories, readSavedMemories } from './notes/saved-memories.ts';
import { OneUser } from './one-user.ts';
import { checkReadOptions, type ReadBytesOptions } from './options.ts';
import { readRecords } from './read-records.ts';
import { NOTES_FILE } from './sources.ts';
import { isSpecStory } from './specstory/turns.ts';
import { withHead } from './text-stream.ts';
import { decompress, ZSTD_FILE } from './zstd.ts';

/** A whole file, or its pieces: a Node stream and a web stream are both such. */
export type Bytes = Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/**
 * Reads one transcript, export or file of notes as its bytes arrive. What is wrong with the file
 * comes as `problem` entries; only a bad argument throws.
 *
 * @example
 * for await (const entry of readBytes(upload.stream(), { name: upload.name })) {
 *   if (entry.kind === 'message') await scope.remember(entry.message, { onConflict: 'skip' });
 * }
 */
export async function* readBytes(bytes: Bytes, options: ReadBytesOptions = {}): AsyncGenerator<Entry> {
  checkReadOptions(options, ['name', 'modifiedAt']);
  if (!isBytes(bytes)) {
    throw invalid('bytes', 'must be a Uint8Array or a stream; for a path, use readPath');
  }
  const entries = readFile(bytes, options, false);
  yield* options.manyUsers ? entries : new OneUser().check(entries);
}

/** A file that `isDiscovered` was found in a folder or an archive, where Markdown is read as notes only on request. */
export async function* readFile(bytes: Bytes, options: ReadBytesOptions, isDiscovered: boolean): AsyncGenerator<Entry> {
  const { name = '', modifiedAt, format, timeZone = 'UTC', dateOrder, dateOrderName } = options;
  const dates = { timeZone, order: dateOrder, orderName: dateOrderName };

  async function* read(head: string, text: AsyncIterable<string>): AsyncGenerator<Entry> {
    // Read as notes, a chat would have the assistant's every line count as the person's.
    const mayBeChat = format === undefined || format === 'markdown';
    if (format === 'specstory' || (mayBeChat && isSpecStory(head))) {
      const { readSpecStory } = await import('./specstory/read-specstory.ts');
      yield* readSpecStory(text, { name, modifiedAt }, dates);
    } else if (format === 'markdown' || (format === undefined && NOTES_FILE.test(name))) {
      if (isDiscovered && format === undefined) return options.onPassedOver?.(name);
      const { readNotes } = await import('./notes/read-notes.ts');
      yield* readNotes(text, { name, modifiedAt }, dates);
    } else if (format === 'memories' || (format === undefined && !isDiscovered && isSavedMemories(head))) {
      yield* readSavedMemories(text, modifiedAt, dates);
    } else {
      yield* readRecords(readJson(text), { format, dates, isDiscovered, file: { name, modifiedAt } });
    }
  }

  try {
    const pieces = counted(bytes, options.onBytes);
    const plain = Readable.from(ZSTD_FILE.test(name) ? decompress(pieces) : pieces, { objectMode: false });
    yield* withHead(decode(plain, options.encoding), read);
  } catch (error) {
    yield { kind: 'problem', text: describeFileError(error) };
  }
}

function isBytes(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Symbol.asyncIterator in value || Symbol.iterator in value;
}

async function* counted(bytes: Bytes, onBytes: ReadBytesOptions['onBytes']): AsyncGenerator<Uint8Array> {
  let count = 0;
  for await (const piece of bytes instanceof Uint8Array ? [bytes] : bytes) {
    count += piece.length;
    onBytes?.(count);
    yield piece;
  }
}
