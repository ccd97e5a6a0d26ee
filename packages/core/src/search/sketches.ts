import type { Outline } from '../store/rows.ts';
import type { Meaning } from '../text/meaning.ts';
import { DIMENSIONS } from '../text/word-vectors/word-vectors.ts';
import { viewOf } from './bytes.ts';
import { Analysis } from './layout.ts';

/*
 * A sketch is the signs of the meaning of one thing that a user told. Sketches are posted under terms of their own, in
 * entries of the usual size, so they are stored, erased and audited with the words. They only pick candidates.
 */
const SKETCH = { seq: 0, signs: 4, lasting: 12, minute: 13, size: 16 };
const SIGN_BYTES = DIMENSIONS / 8;

/** Three bytes of minutes reach from 2020 to 2051. They settle ties, which the order of arrival should not. */
const FIRST_MINUTE_MS = Date.UTC(2020, 0, 1);
const MINUTE_BYTES = 3;
const minuteOf = (time: number): number =>
  Math.max(0, Math.min(2 ** (8 * MINUTE_BYTES) - 1, Math.floor((time - FIRST_MINUTE_MS) / 60_000)));

/** What is likely to last is searched over the whole history. */
const LASTING_TERM = 0x7ffe0000;
const LIKELY_TO_LAST = 0.4;
/** Passing remarks are filed by era, and only the last two eras are searched, so their cost stays flat. */
const MESSAGES_PER_ERA = 2048;
const eraTerm = (era: number): number => 0x7ff00000 + era;
const eraOf = (seq: number): number => Math.floor(seq / MESSAGES_PER_ERA);

/** The terms to read for a search by meaning. */
export function sketchTerms(lastSeq: number): number[] {
  const era = eraOf(lastSeq);
  return era === 0 ? [LASTING_TERM, eraTerm(0)] : [LASTING_TERM, eraTerm(era - 1), eraTerm(era)];
}

/** Each term's sketches for these messages, in their order; with `only`, for just those terms. */
export function sketchesOf(outlines: readonly Outline[], only?: ReadonlySet<number>): Map<number, Uint8Array> {
  const filed = new Map<number, { seq: number; createdAt: number; analysis: Analysis; part: number }[]>();
  for (const { seq, createdAt, role, analysis: bytes } of outlines) {
    if (role !== 'user') continue;
    const analysis = new Analysis(bytes);
    for (let part = 0; part < analysis.parts; part++) {
      const lasting = analysis.lasting(part);
      if (lasting === undefined) continue;
      const term = lasting >= LIKELY_TO_LAST ? LASTING_TERM : eraTerm(eraOf(seq));
      if (only && !only.has(term)) continue;
      const own = filed.get(term) ?? [];
      filed.set(term, own);
      own.push({ seq, createdAt, analysis, part });
    }
  }
  const sketches = new Map<number, Uint8Array>();
  for (const [term, own] of filed) {
    const bytes = Buffer.alloc(own.length * SKETCH.size);
    for (const [place, { seq, createdAt, analysis, part }] of own.entries()) {
      const at = place * SKETCH.size;
      bytes.writeUInt32LE(seq, at + SKETCH.seq);
      bytes[at + SKETCH.lasting] = Math.round(255 * (analysis.lasting(part) ?? 0));
      bytes.writeUIntLE(minuteOf(createdAt), at + SKETCH.minute, MINUTE_BYTES);
      analysis.copySigns(part, bytes, at + SKETCH.signs);
    }
    sketches.set(term, bytes);
  }
  return sketches;
}

export interface SketchSearch {
  meaning: Meaning;
  limit: number;
  /** What being sure to last is worth, beside a likeness of 1 for the same signs throughout. */
  lastingBonus: number;
  allows: ((seq: number) => boolean) | undefined;
}

/** Signs that agree less than this belong to unrelated things. */
const LEAST_LIKENESS = 0.15;

/** The seqs of the messages with the nearest sketches, nearest first, and newest first among equals. */
export function searchSketches(lists: readonly Uint8Array[], search: SketchSearch): number[] {
  const agreement = agreementTable(search.meaning);
  const perfect = search.meaning.reduce((sum, value) => sum + Math.abs(value), 0);
  const bonus = (search.lastingBonus * perfect) / 255;
  const nearest = new Nearest(search, LEAST_LIKENESS * perfect);
  for (const bytes of lists) scan(viewOf(bytes), agreement, bonus, nearest);
  return nearest.seqs();
}

function scan(sketches: DataView, agreement: Int16Array, bonus: number, nearest: Nearest): void {
  for (let at = sketches.byteLength - SKETCH.size; at >= 0; at -= SKETCH.size) {
    const low = agreementOf(sketches.getInt32(at + SKETCH.signs, true), agreement, 0);
    const likeness = low + agreementOf(sketches.getInt32(at + SKETCH.signs + 4, true), agreement, 4 << 8);
    const score = likeness + bonus * sketches.getUint8(at + SKETCH.lasting);
    if (score < nearest.floor || likeness <= 0) continue;
    // The minute is the three bytes after `lasting`.
    const minute = sketches.getUint32(at + SKETCH.lasting, true) >>> 8;
    nearest.offer({ seq: sketches.getUint32(at + SKETCH.seq, true), minute, score });
  }
}

/** For four bytes of signs, whose part of the table starts at `base`. */
function agreementOf(signs: number, table: Int16Array, base: number): number {
  return (
    (table[base + (signs & 0xff)] as number) +
    (table[base + 0x100 + ((signs >> 8) & 0xff)] as number) +
    (table[base + 0x200 + ((signs >> 16) & 0xff)] as number) +
    (table[base + 0x300 + (signs >>> 24)] as number)
  );
}

interface Near {
  seq: number;
  minute: number;
  score: number;
}

const isAhead = (a: Near, b: Near): boolean => (a.score - b.score || a.minute - b.minute || a.seq - b.seq) > 0;

/** Keeps the best messages so far, in order, each with its best score. */
class Nearest {
  /** A lower score has no chance. */
  floor: number;
  readonly #search: SketchSearch;
  readonly #best: Near[] = [];

  constructor(search: SketchSearch, floor: number) {
    this.#search = search;
    this.floor = floor;
  }

  offer(near: Near): void {
    const { seq } = near;
    const best = this.#best;
    const { limit, allows } = this.#search;
    const place = best.findLastIndex((other) => isAhead(other, near)) + 1;
    if (place >= limit || (allows && !allows(seq))) return;
    const known = best.findIndex((other) => other.seq === seq);
    if (known >= 0 && known < place) return;
    if (known >= 0) best.splice(known, 1);
    best.splice(place, 0, near);
    if (best.length > limit) best.pop();
    this.floor = best[limit - 1]?.score ?? this.floor;
  }

  seqs(): number[] {
    return this.#best.map(({ seq }) => seq);
  }
}

/** For each byte of signs and each value that it may have, the dot product of those signs with the meaning. */
function agreementTable(meaning: Meaning): Int16Array {
  const table = new Int16Array(SIGN_BYTES << 8);
  for (let byte = 0; byte < SIGN_BYTES; byte++) {
    const base = byte << 8;
    table[base] = -meaning.subarray(8 * byte, 8 * byte + 8).reduce((sum, value) => sum + value, 0);
    for (let signs = 1; signs < 256; signs++) {
      const highest = 31 - Math.clz32(signs);
      table[base + signs] =
        (table[base + signs - (1 << highest)] as number) + 2 * (meaning[8 * byte + highest] as number);
    }
  }
  return table;
}
