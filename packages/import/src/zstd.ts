import { pipeline } from 'node:stream';
import { createZstdDecompress } from 'node:zlib';

export const ZSTD_FILE: RegExp = /\.zst$/i;

const MAGIC_NUMBER = 0xfd2fb528;
const BLOCK_HEADER_BYTES = 3;
const REPEATED_BYTE_BLOCK = 1;
const CHECKSUM_BYTES = 4;

export function decompress(bytes: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  // A failure of either stream reaches whoever iterates over the result.
  return pipeline(oneWholeFrame(bytes), createZstdDecompress(), () => {});
}

/** Node takes a frame that is cut off for a whole one, so its blocks are counted off here, as RFC 8878 lays them out. */
async function* oneWholeFrame(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  const pieces = bytes[Symbol.asyncIterator]();
  let held: Buffer = Buffer.alloc(0);

  async function has(count: number): Promise<boolean> {
    while (held.length < count) {
      const next = await pieces.next();
      if (next.done) return false;
      held = Buffer.concat([held, next.value]);
    }
    return true;
  }

  async function take(count: number): Promise<Buffer> {
    if (!(await has(count))) throw new Error('its compressed data is cut off; copy it again');
    const taken = held.subarray(0, count);
    held = held.subarray(count);
    return taken;
  }

  try {
    const start = await take(5);
    if (start.readUInt32LE() !== MAGIC_NUMBER) throw new Error('its compressed data is damaged; copy it again');
    const flags = start.readUInt8(4);
    yield Buffer.concat([start, await take(restOfHeader(flags))]);
    for (let isLast = false; !isLast; ) {
      const header = await take(BLOCK_HEADER_BYTES);
      const fields = header.readUIntLE(0, BLOCK_HEADER_BYTES);
      isLast = (fields & 1) === 1;
      const size = ((fields >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : fields >> 3;
      yield Buffer.concat([header, await take(size)]);
    }
    const hasChecksum = (flags & 4) !== 0;
    if (hasChecksum) yield await take(CHECKSUM_BYTES);
    if (await has(1)) throw new Error('it has more than one compressed part; unpack it with zstd -d');
  } finally {
    await pieces.return?.();
  }
}

function restOfHeader(flags: number): number {
  const isOneSegment = (flags & 32) !== 0;
  const windowSize = isOneSegment ? 0 : 1;
  const dictionaryId = [0, 1, 2, 4][flags & 3] ?? 0;
  const contentSize = [isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6] ?? 0;
  return windowSize + dictionaryId + contentSize;
}
