import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { describeError } from '@verbatim-memory/core/internal';
import { openPromise } from 'yauzl';
import { describeFileError } from './describe.ts';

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
const DATA_FILE = /\.(json|jsonl|ndjson|zip)$/i;
const IGNORED = /^(node_modules|\.git|__MACOSX|\._.*)$/;

/** The files behind one path. An archive's entry must be read before the next is asked for. */
export function findSources(path: string, wantsNotes: boolean): AsyncGenerator<Source | Unreadable> {
  return visit(path, wantsNotes ? NOTES_FILE : DATA_FILE, false);
}

async function* visit(path: string, wanted: RegExp, isDiscovered: boolean): AsyncGenerator<Source | Unreadable> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) yield* visitFolder(path, wanted);
    else if (stats.isFile() && (await isZip(path))) yield* visitArchive(path, wanted);
    else {
      const facts = stats.isFile() && { size: stats.size, modifiedAt: Math.floor(stats.mtimeMs) };
      yield { name: path, isDiscovered, ...facts, open: () => createReadStream(path) };
    }
  } catch (error) {
    yield { name: path, problem: describeFileError(error) };
  }
}

async function* visitFolder(folder: string, wanted: RegExp): AsyncGenerator<Source | Unreadable> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (IGNORED.test(entry.name)) continue;
    const path = join(folder, entry.name);
    // A link to a folder is not followed, since it may lead back here.
    const isFile =
      entry.isFile() || (entry.isSymbolicLink() && (await stat(path).catch(() => undefined))?.isFile() === true);
    if (entry.isDirectory() || (isFile && wanted.test(entry.name))) yield* visit(path, wanted, true);
  }
}

async function isZip(path: string): Promise<boolean> {
  const start = Buffer.concat(await createReadStream(path, { end: 3 }).toArray()).toString('latin1');
  return start === 'PK\x03\x04' || start === 'PK\x05\x06';
}

async function* visitArchive(path: string, wanted: RegExp): AsyncGenerator<Source | Unreadable> {
  try {
    const archive = await openPromise(path);
    for await (const entry of archive.eachEntry()) {
      if (!wanted.test(entry.fileName) || entry.fileName.split('/').some((part) => IGNORED.test(part))) continue;
      const name = `${path}/${entry.fileName}`;
      if (/\.zip$/i.test(name)) yield { name, problem: 'this archive is inside another; unzip the outer one first' };
      else if (entry.isEncrypted()) yield { name, problem: 'this file has a password; unzip it first' };
      else {
        const facts = { size: entry.uncompressedSize, modifiedAt: entry.getLastModDate().getTime() };
        yield { name, isDiscovered: true, ...facts, open: () => archive.openReadStreamPromise(entry) };
      }
    }
  } catch (error) {
    yield { name: path, problem: `the zip archive is damaged (${describeError(error)}); download it again` };
  }
}
