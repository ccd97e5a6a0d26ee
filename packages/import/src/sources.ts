import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { describeFileError } from './describe.ts';
import type { ReadOptions } from './options.ts';
import { damagedZip, openChecked, openInner } from './zip.ts';

export interface Source {
  name: string;
  /** Found in a folder or an archive, where files of other kinds are expected. */
  isDiscovered: boolean;
  size?: number;
  modifiedAt?: number;
  open(): Readable | Promise<Readable>;
}

export interface Unreadable {
  name: string;
  problem: string;
}

export const NOTES_FILE: RegExp = /\.(md|markdown|mdc|mdx)$/i;
const DATA_FILE = /\.(json|jsonl|ndjson)(\.zst)?$/i;
const ARCHIVE = /\.zip$/i;
const IGNORED = /^(node_modules|\.git|__MACOSX|\._.*)$/;
/** ChatGPT's privacy portal nests one archive in another. An archive can also hold itself, without end. */
const MAX_NESTING = 2;

type Found = AsyncGenerator<Source | Unreadable>;
type Search = Pick<ReadOptions, 'format' | 'onPassedOver'>;

/** The files behind one path. An archive's entry must be read before the next is asked for. */
export async function* findSources(path: string, search: Search, isDiscovered = false): Found {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) yield* visitFolder(path, search);
    else if (stats.isFile() && (await isZip(path))) yield* visitArchive(openPromise(path), path, search, 0);
    else {
      const facts = stats.isFile() && { size: stats.size, modifiedAt: Math.floor(stats.mtimeMs) };
      yield { name: path, isDiscovered, ...facts, open: () => createReadStream(path) };
    }
  } catch (error) {
    yield { name: path, problem: describeFileError(error) };
  }
}

/** With no format given, Markdown is opened to see whether it is a chat. */
function isWanted(name: string, { format }: Search): boolean {
  if (format === 'memories') return NOTES_FILE.test(name) || /\.txt$/i.test(name);
  if (format === 'markdown' || format === 'specstory') return NOTES_FILE.test(name);
  return DATA_FILE.test(name) || ARCHIVE.test(name) || (format === undefined && NOTES_FILE.test(name));
}

async function* visitFolder(folder: string, search: Search): Found {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (IGNORED.test(entry.name)) continue;
    const path = join(folder, entry.name);
    // A link to a folder is not followed, since it may lead back here.
    const isFile =
      entry.isFile() || (entry.isSymbolicLink() && (await stat(path).catch(() => undefined))?.isFile() === true);
    if (entry.isDirectory() || (isFile && isWanted(entry.name, search))) yield* findSources(path, search, true);
    else search.onPassedOver?.(path);
  }
}

async function isZip(path: string): Promise<boolean> {
  const start = Buffer.concat(await createReadStream(path, { end: 3 }).toArray()).toString('latin1');
  return start === 'PK\x03\x04' || start === 'PK\x05\x06';
}

async function* visitArchive(
  opening: ZipFile | Promise<ZipFile>,
  archiveName: string,
  search: Search,
  nesting: number,
): Found {
  try {
    const archive = await opening;
    for await (const entry of archive.eachEntry()) {
      const { fileName } = entry;
      if (fileName.endsWith('/') || fileName.split('/').some((part) => IGNORED.test(part))) continue;
      const name = `${archiveName}/${fileName}`;
      const open = (): Promise<Readable> => openChecked(archive, entry);
      if (!isWanted(fileName, search)) search.onPassedOver?.(name);
      else if (entry.isEncrypted()) yield { name, problem: 'this file has a password; unzip it first' };
      else if (ARCHIVE.test(name)) yield* visitNested({ name, archive, entry }, search, nesting + 1);
      else {
        const facts = { size: entry.uncompressedSize, modifiedAt: entry.getLastModDate().getTime() };
        yield { name, isDiscovered: true, ...facts, open };
      }
    }
  } catch (error) {
    yield { name: archiveName, problem: damagedZip(error).message };
  }
}

async function* visitNested(
  inner: { name: string; archive: ZipFile; entry: Entry },
  search: Search,
  nesting: number,
): Found {
  const { name, archive, entry } = inner;
  if (nesting > MAX_NESTING) {
    yield { name, problem: `this archive lies too deep, inside over ${MAX_NESTING} others; unzip the outer one first` };
    return;
  }
  try {
    yield* visitArchive(await openInner(archive, entry), name, search, nesting);
  } catch (error) {
    yield { name, problem: describeFileError(error) };
  }
}
