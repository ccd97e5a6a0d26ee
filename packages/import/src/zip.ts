import { randomUUID } from 'node:crypto';
import { closeSync, createWriteStream, openSync, statfsSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { describeError } from '@verbatim-memory/core/internal';
import { type Entry, fromFdPromise, type ZipFile } from 'yauzl';

const MAX_INNER_BYTES = 8 * 1024 ** 3;
const UNZIP_FIRST = 'unzip the outer one first';

export function damagedZip(cause: unknown): Error {
  return new Error(`the zip archive is damaged (${describeError(cause)}); download it again`, { cause });
}

/** yauzl does not check an entry's checksum. That needs the whole entry, so it is unpacked once before any is used. */
export async function openChecked(archive: ZipFile, entry: Entry): Promise<Readable> {
  try {
    let checksum = 0;
    for await (const piece of await archive.openReadStreamPromise(entry)) checksum = crc32(piece, checksum);
    if (checksum !== entry.crc32) throw new Error('a checksum does not match');
    return await archive.openReadStreamPromise(entry);
  } catch (error) {
    throw damagedZip(error);
  }
}

/**
 * A zip is read from its end, and may be too large to hold, so one inside another is copied to disk. The copy loses
 * its name before it gets a byte, so it goes with the process, however that ends.
 */
export async function openInner(archive: ZipFile, entry: Entry): Promise<ZipFile> {
  checkRoomFor(entry.uncompressedSize);
  const path = join(tmpdir(), `verbatim-${randomUUID()}`);
  const fd = openSync(path, 'wx+', 0o600);
  try {
    unlinkSync(path);
    await pipeline(await openChecked(archive, entry), createWriteStream(path, { fd, autoClose: false }));
    return await fromFdPromise(fd, { autoClose: true }).catch((error) => Promise.reject(damagedZip(error)));
  } catch (error) {
    closeSync(fd);
    throw error;
  }
}

/** yauzl refuses an entry that is larger than it claims to be. */
function checkRoomFor(bytes: number): void {
  if (bytes > MAX_INNER_BYTES) throw new Error(`an archive inside another may be 8 GB at most; ${UNZIP_FIRST}`);
  const { bavail, bsize } = statfsSync(tmpdir());
  if (bytes > (bavail * bsize) / 2) {
    throw new Error(`a copy of this archive would take over half of the free space in ${tmpdir()}; ${UNZIP_FIRST}`);
  }
}
