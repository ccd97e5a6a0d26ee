import { viewOf } from './bytes.ts';
import { ENTRY } from './entries.ts';

/*
 * Postings as they are stored. An entry is four 32-bit words, and mostly has much in common with the one before it, so
 * its short form gives two of them in 16 bits: the gap in seq, and the passage. Lists can be joined end to end.
 */
const SHORT = { size: 10, gaps: 1 << 11, passages: 1 << 4 };
/** A byte of 1, then the entry as it is. A short form starts with an even byte. */
const LONG_SIZE = 1 + ENTRY.size;

export function packEntries(entries: Uint8Array): Uint8Array {
  const packed = Buffer.allocUnsafe((entries.length / ENTRY.size) * LONG_SIZE);
  const [from, to] = [viewOf(entries), viewOf(packed)];
  let size = 0;
  for (let at = 0; at < entries.length; at += ENTRY.size) {
    const gap =
      at === 0 ? -1 : from.getUint32(at + ENTRY.seq, true) - from.getUint32(at - ENTRY.size + ENTRY.seq, true);
    const passage = from.getUint16(at + ENTRY.passage, true);
    const isNear = gap >= 0 && gap < SHORT.gaps && passage < SHORT.passages;
    if (isNear && from.getInt16(at + ENTRY.timeHigh) === from.getInt16(at - ENTRY.size + ENTRY.timeHigh)) {
      to.setUint16(size, (gap * SHORT.passages + passage) << 1, true);
      to.setInt32(size + 2, from.getInt32(at + ENTRY.timeLow));
      to.setInt32(size + 6, from.getInt32(at + ENTRY.frequency));
      size += SHORT.size;
    } else {
      packed[size] = 1;
      for (let word = 0; word < ENTRY.size; word += 4) to.setInt32(size + 1 + word, from.getInt32(at + word));
      size += LONG_SIZE;
    }
  }
  return packed.subarray(0, size);
}

/** Of damaged data it gives what it can, which `check` then finds wrong. */
export function unpackEntries(packed: Uint8Array): Uint8Array {
  const entries = Buffer.allocUnsafe(Math.floor(packed.length / SHORT.size) * ENTRY.size);
  const [from, to] = [viewOf(packed), viewOf(entries)];
  let [size, seq, timeHigh] = [0, 0, 0];
  for (let at = 0; at + SHORT.size <= packed.length; size += ENTRY.size) {
    const head = from.getUint16(at, true);
    if (head & 1) {
      if (at + LONG_SIZE > packed.length) break;
      for (let word = 0; word < ENTRY.size; word += 4)
        to.setInt32(size + word, from.getInt32(at + 1 + word, true), true);
      seq = to.getInt32(size + ENTRY.seq, true);
      timeHigh = to.getUint16(size + ENTRY.timeHigh, true);
      at += LONG_SIZE;
    } else {
      seq = (seq + (head >> 5)) | 0;
      to.setInt32(size + ENTRY.seq, seq, true);
      to.setInt32(size + ENTRY.timeLow, from.getInt32(at + 2, true), true);
      to.setInt32(size + ENTRY.timeHigh, timeHigh | (((head >> 1) & (SHORT.passages - 1)) << 16), true);
      to.setInt32(size + ENTRY.frequency, from.getInt32(at + 6, true), true);
      at += SHORT.size;
    }
  }
  return entries.subarray(0, size);
}
