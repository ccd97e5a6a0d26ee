import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { meaningOf } from '../text/meaning.ts';
import { loadWordVectors } from '../text/word-vectors/word-vectors.ts';
import { wordsOf } from '../text/words.ts';
import { ENTRY } from './entries.ts';
import { packEntries, unpackEntries } from './packed-entries.ts';
import { PACKED_MEANING_BYTES, packedCosine, packMeaning } from './packed-meaning.ts';

const nearOrFar = (near, far) => fc.oneof(fc.nat(near), fc.nat(far));
const entry = fc
  .tuple(
    fc.uint8Array({ minLength: ENTRY.size, maxLength: ENTRY.size }),
    nearOrFar(3000, 2 ** 31),
    nearOrFar(1, 65_535),
    nearOrFar(20, 65_535),
  )
  .map(([bytes, seq, timeHigh, passage]) => {
    const buffer = Buffer.from(bytes);
    buffer.writeUInt32LE(seq, ENTRY.seq);
    buffer.writeUInt16LE(timeHigh, ENTRY.timeHigh);
    buffer.writeUInt16LE(passage, ENTRY.passage);
    return buffer;
  });

test('lists of entries that were packed apart and joined come back as they were', () => {
  const property = fc.property(fc.array(fc.array(entry, { maxLength: 30 })), (lists) => {
    const joined = Buffer.concat(lists.map((list) => packEntries(Buffer.concat(list))));
    expect(Buffer.from(unpackEntries(joined)).toString('hex')).toBe(Buffer.concat(lists.flat()).toString('hex'));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('a packed meaning is as near to others as it was', async () => {
  const vectors = await loadWordVectors();
  const texts = ['I play the cello', 'musical instruments', 'our boiler broke down', 'heating repair', 'tax return'];
  const meanings = texts.map((text) => meaningOf(wordsOf(text), vectors));
  const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
  for (const meaning of meanings) {
    const packed = new Uint8Array(PACKED_MEANING_BYTES);
    packMeaning(meaning, packed, 0);
    for (const other of meanings) {
      const cosine = dot(meaning, other) / Math.sqrt(dot(meaning, meaning) * dot(other, other));
      expect(Math.abs(packedCosine(packed, 0, other) - cosine)).toBeLessThan(0.04);
    }
  }
});
