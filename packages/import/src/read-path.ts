import type { Entry } from './entry.ts';
import { OneUser } from './one-user.ts';
import { checkReadOptions, type ReadOptions } from './options.ts';
import { readFile } from './read-bytes.ts';
import { findSources, type Source } from './sources.ts';
import { decompress, ZSTD_FILE } from './zstd.ts';

export interface FoundFile {
  /** Its path. Inside an archive, that is the archive's path, a slash and the file's. */
  name: string;
  /** It was found in a folder or an archive, where files of other kinds are to be expected. */
  isDiscovered: boolean;
  /** In bytes, where that is known. */
  size?: number | undefined;
  /** Read these, or pass them over, before asking for the next file. */
  entries: AsyncIterable<Entry>;
}

/**
 * Reads a file, or the files of a folder or a zip archive, one after another. A file that cannot be
 * opened has one entry, a `problem`.
 *
 * @example
 * for await (const file of readPath('chatgpt-export.zip')) {
 *   for await (const entry of file.entries) console.log(file.name, entry);
 * }
 */
export async function* readPath(path: string, options: ReadOptions = {}): AsyncGenerator<FoundFile> {
  checkReadOptions(options);
  const oneUser = new OneUser();
  for await (const source of findSources(path, options)) {
    if ('problem' in source) {
      yield { name: source.name, isDiscovered: source.name !== path, entries: onlyProblem(source.problem) };
    } else {
      const { name, isDiscovered, size, modifiedAt } = source;
      const entries = readFile(openedOnDemand(source), { ...options, name, modifiedAt }, isDiscovered);
      yield { name, isDiscovered, size, entries: options.manyUsers ? entries : oneUser.check(entries) };
    }
  }
}

async function* onlyProblem(text: string): AsyncGenerator<Entry> {
  yield { kind: 'problem', text };
}

async function* openedOnDemand(source: Source): AsyncGenerator<Uint8Array> {
  // Damage may show only at the end, when altered words would already have been given. A pipe cannot be read twice.
  if (ZSTD_FILE.test(source.name) && source.size !== undefined) {
    for await (const _ of decompress(await source.open()));
  }
  yield* await source.open();
}
