import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../test/properties/generators.ts';
import { saturation } from './bm25.ts';
import { ENTRY, SPEAKER_TAGS } from './entries.ts';
import { searchPostings } from './search.ts';

const AVERAGE_LENGTH = 12;

function listOf(entries) {
  const bytes = Buffer.alloc(entries.length * ENTRY.size);
  for (const [i, entry] of entries.entries()) {
    const { seq, place = 0, frequency = 1, length = AVERAGE_LENGTH, speaker = 0, fingerprint = seq % 256 } = entry;
    const at = i * ENTRY.size;
    bytes.writeUInt32LE(seq, at + ENTRY.seq);
    bytes.writeUInt32LE(seq, at + ENTRY.timeLow);
    bytes.writeUInt16LE(place, at + ENTRY.passage);
    bytes.set([frequency, length, speaker, fingerprint], at + ENTRY.frequency);
  }
  return bytes;
}

const range = (count, from = 1) => Array.from({ length: count }, (_, i) => from + i);

/** Seqs far enough apart to fall in many blocks, and to share their low halves. */
const seq = fc.tuple(fc.nat(12), fc.integer({ min: 1, max: 20 })).map(([far, near]) => far * 2 ** 15 + near);
const passage = fc.record({
  seq,
  place: fc.nat(2),
  length: fc.integer({ min: 1, max: 255 }),
  frequencies: fc.array(fc.constantFrom(0, 0, 1, 1, 3), { minLength: 4, maxLength: 4 }),
});
const passages = fc.uniqueArray(passage, {
  selector: (each) => `${each.seq} ${each.place}`,
  minLength: 150,
  maxLength: 400,
});
const WEIGHTS = [7.13, 3.71, 1.19, 0.23];

test('finds the messages that scoring every passage would', () => {
  const bySpeaker = new Float64Array(SPEAKER_TAGS).fill(1).fill(1.4, 1, 2);
  // Each message has a factor of its own, so that no two scores tie.
  const byTime = (time) => 1 + ((time * 7919) % 100_003) / 100_003;
  const allows = (each) => each % 5 !== 0;
  const property = fc.property(passages, fc.integer({ min: 2, max: 40 }), (unordered, limit) => {
    const all = unordered.map((each) => ({ ...each, speaker: each.seq % 2 })).sort((a, b) => a.seq - b.seq);
    const terms = WEIGHTS.map((weight, term) => {
      const own = all.map((each) => ({ ...each, frequency: each.frequencies[term] })).filter((each) => each.frequency);
      const inTail = Map.groupBy(own, (each) => each.seq > 11 * 2 ** 15 + 10);
      return { weight, entries: [...inTail.values()].map(listOf) };
    });
    const scoreOf = ({ seq, speaker, length, frequencies }) =>
      bySpeaker[speaker] *
      byTime(seq) *
      WEIGHTS.reduce((sum, weight, term) => sum + weight * saturation(frequencies[term], length / AVERAGE_LENGTH), 0);
    const ranked = all.filter((each) => allows(each.seq) && scoreOf(each) > 0).sort((a, b) => scoreOf(b) - scoreOf(a));
    expect(
      searchPostings(terms, { averageLength: AVERAGE_LENGTH, limit, allows, boost: { bySpeaker, byTime } }),
    ).toEqual([...new Set(ranked.map((each) => each.seq))].slice(0, limit));
  });
  fc.assert(property, runs(200));
});

test('thousands of copies of the best match leave room for the next best', () => {
  const copies = range(20_000, 3).map((each) => ({ seq: each, length: 2, fingerprint: 0 }));
  const entries = [listOf([{ seq: 1, length: 40 }, { seq: 2, length: 90 }, ...copies])];
  const found = searchPostings([{ weight: 1, entries }], { averageLength: AVERAGE_LENGTH, limit: 10 });
  expect(found).toEqual([20_002, 20_001, 20_000, 1, 2]);
});

test('one message with thousands of good passages leaves room for others', () => {
  const paste = range(5000, 0).map((place) => ({ seq: 3, place, length: 2 }));
  const entries = [listOf([{ seq: 1, length: 40 }, { seq: 2, length: 90 }, ...paste])];
  expect(searchPostings([{ weight: 1, entries }], { averageLength: AVERAGE_LENGTH, limit: 3 })).toEqual([3, 1, 2]);
});

test('finds nothing without terms', () => {
  expect(searchPostings([], { averageLength: AVERAGE_LENGTH, limit: 3 })).toEqual([]);
});
