import type { Embedder } from '../../base/types/plugins.ts';

/**
 * A message's row is one entry for each passage or statement: where it starts in the text (uint32), a scale (float32), and the unit
 * vector in one signed byte a dimension. That is a quarter of the size of floats, and moves a cosine by about 0.001.
 */
const HEADER_BYTES = 8;
const LARGEST_BYTE = 127;
/** Part of the tag, so that a change to the layout or to what is embedded makes the old vectors count as missing. */
const VECTOR_VERSION = 1;

export function modelTag({ id, dimensions }: Embedder): string {
  return `${VECTOR_VERSION}/${dimensions}/${id}`;
}

export function entrySize(dimensions: number): number {
  return HEADER_BYTES + dimensions;
}

export function toUnitLength(vector: readonly number[]): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (value) => value / length);
}

export function encodeEntry(start: number, unit: Float32Array): Uint8Array {
  const scale = unit.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / LARGEST_BYTE || 1;
  const entry = Buffer.alloc(entrySize(unit.length));
  entry.writeUInt32LE(start, 0);
  entry.writeFloatLE(scale, 4);
  for (const [dimension, value] of unit.entries()) entry.writeInt8(Math.round(value / scale), HEADER_BYTES + dimension);
  return entry;
}

export function startOfEntry(entries: Buffer, index: number, dimensions: number): number {
  return entries.readUInt32LE(index * entrySize(dimensions));
}

/** The cosine of a unit vector with each of these entries. */
export function cosines(entries: Buffer, query: Float32Array): Float32Array {
  const size = entrySize(query.length);
  const bytes = new Int8Array(entries.buffer, entries.byteOffset, entries.length);
  const result = new Float32Array(entries.length / size);
  for (let index = 0; index < result.length; index++) {
    result[index] = dot(bytes, index * size + HEADER_BYTES, query) * entries.readFloatLE(index * size + 4);
  }
  return result;
}

/** Two sums, so that one addition need not wait for the one before. */
function dot(bytes: Int8Array, offset: number, query: Float32Array): number {
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < query.length; at += 2) {
    even += (bytes[offset + at] as number) * (query[at] as number);
    odd += (bytes[offset + at + 1] as number) * (query[at + 1] as number);
  }
  return even + odd + (at < query.length ? (bytes[offset + at] as number) * (query[at] as number) : 0);
}
