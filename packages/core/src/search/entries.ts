import { runAtOnce, type Steps } from '../base/steps.ts';
import type { Outline } from '../store/rows.ts';
import { viewOf } from './bytes.ts';
import { Analysis } from './layout.ts';
import { sketchesOf } from './sketches.ts';

/**
 * One term in one passage, little-endian. It holds all that the first ranking needs, so that no row is read for a
 * message that fails it. Changing it needs a new version of the derived data.
 */
export const ENTRY = {
  seq: 0,
  timeLow: 4,
  timeHigh: 8,
  passage: 10,
  frequency: 12,
  length: 13,
  speaker: 14,
  fingerprint: 15,
  size: 16,
} as const;

export function countEntries(lists: readonly Uint8Array[] = []): number {
  return lists.reduce((sum, { length }) => sum + length, 0) / ENTRY.size;
}

/** A row holds 8,192 messages' entries at most: few rows to read for a term, and none too long to rewrite. */
export const blockOf = (seq: number): number => Math.floor(seq / 8192);

/** Categories are posted as terms of their own. These values are as unlikely as any for a word's hash. */
export const categoryTerm = (bit: number): number => 0x7fff0000 | Math.clz32(bit);

/** Posted as a category is, for a message in which a whole word may be found that has no term of its own. */
export const HIDDEN_WORDS_BIT: number = 1 << 16;

export const SPEAKER_TAGS = 256;

/** Odd for the assistant. The other bits are a digest of the name, and 0 without one. */
export function speakerTag(isAssistant: boolean, nameTerm: number): number {
  return (nameTerm === 0 ? 0 : (((nameTerm >>> 0) % 127) + 1) << 1) | (isAssistant ? 1 : 0);
}

/** 48 bits of milliseconds reach from 2490 BC to AD 6429. */
const MAX_TIME = 2 ** 47 - 1;
const ENTRIES_PER_STEP = 50_000;
const PASSAGES_PER_STEP = 100;
const MAX_BYTE = 255;
const MAX_PASSAGE = 0xffff;

export function timeAt(entries: DataView, at: number): number {
  return entries.getInt16(at + ENTRY.timeHigh, true) * 2 ** 32 + entries.getUint32(at + ENTRY.timeLow, true);
}

/** Each term's entries for these messages, in their order; with `only`, for just those terms. */
export function entriesOf(outlines: readonly Outline[], only?: ReadonlySet<number>): Map<number, Uint8Array> {
  return runAtOnce(entriesInSteps(outlines, only));
}

export function* entriesInSteps(
  outlines: readonly Outline[],
  only?: ReadonlySet<number>,
): Steps<Map<number, Uint8Array>> {
  const drafts = new Drafts(only);
  for (const outline of outlines) {
    yield* drafts.add(outline);
    yield;
  }
  const entries = yield* drafts.finish();
  yield;
  for (const [term, sketches] of sketchesOf(outlines, only)) entries.set(term, sketches);
  return entries;
}

/** Gathers entries in order of message, and sorts them by term at the end: an array for each term is far slower. */
class Drafts {
  readonly #only: ReadonlySet<number> | undefined;
  /** Terms are numbered as they are met. By that number: how many entries each has, and its latest. */
  readonly #numbers = new Map<number, number>();
  readonly #sizes: number[] = [];
  readonly #latest: number[] = [];
  /** By entry. */
  readonly #termNumbers: number[] = [];
  readonly #frequencies: number[] = [];
  readonly #passageOf: Passage[] = [];

  constructor(only: ReadonlySet<number> | undefined) {
    this.#only = only;
  }

  *add({ seq, createdAt, role, categories, analysis: bytes }: Outline): Steps<void> {
    const analysis = new Analysis(bytes);
    const time = Math.max(-MAX_TIME, Math.min(MAX_TIME, createdAt));
    const speaker = speakerTag(role === 'assistant', analysis.speakerTerm(0));
    const { fingerprint } = analysis;
    let start = 0;
    let place = 0;
    for (const length of passageLengths(analysis)) {
      const passage = { seq, time, speaker, fingerprint, place: place++, length };
      this.#postTerms(analysis, start, passage);
      start += length;
      if (place % PASSAGES_PER_STEP === 0) yield;
    }
    const whole = { seq, time, speaker, fingerprint, place: 0, length: 0 };
    for (let bit = 1; bit <= categories; bit <<= 1) if (categories & bit) this.#post(categoryTerm(bit), whole);
  }

  *finish(): Steps<Map<number, Uint8Array>> {
    const count = this.#termNumbers.length;
    const bytes = Buffer.allocUnsafe(count * ENTRY.size);
    const ends: number[] = [];
    const entries = this.#divide(bytes, ends);
    // The loops are functions of their own, since the engine compiles those in a generator poorly.
    for (let from = 0; from < count; from += ENTRIES_PER_STEP) {
      this.#write(viewOf(bytes), ends, from, Math.min(count, from + ENTRIES_PER_STEP));
      yield;
    }
    return entries;
  }

  /** Gives each term its stretch of the bytes. `ends` gets, by number, where that stretch's entries end so far. */
  #divide(bytes: Uint8Array, ends: number[]): Map<number, Uint8Array> {
    const entries = new Map<number, Uint8Array>();
    let start = 0;
    this.#numbers.forEach((number, term) => {
      const end = start + (this.#sizes[number] as number) * ENTRY.size;
      entries.set(term, bytes.subarray(start, end));
      ends.push(start);
      start = end;
    });
    return entries;
  }

  #write(view: DataView, ends: number[], from: number, to: number): void {
    for (let entry = from; entry < to; entry++) {
      const number = this.#termNumbers[entry] as number;
      const at = ends[number] as number;
      writeEntry(view, at, this.#passageOf[entry] as Passage, this.#frequencies[entry] as number);
      ends[number] = at + ENTRY.size;
    }
  }

  #postTerms(analysis: Analysis, start: number, passage: Passage): void {
    for (let at = start; at < start + passage.length; at++) this.#post(analysis.term(at), passage);
  }

  #post(term: number, passage: Passage): void {
    if (this.#only && !this.#only.has(term)) return;
    let number = this.#numbers.get(term);
    if (number === undefined) {
      number = this.#sizes.push(0) - 1;
      this.#numbers.set(term, number);
    } else {
      const latest = this.#latest[number] as number;
      if (this.#passageOf[latest] === passage) {
        this.#frequencies[latest] = (this.#frequencies[latest] as number) + 1;
        return;
      }
    }
    this.#sizes[number] = (this.#sizes[number] as number) + 1;
    this.#latest[number] = this.#termNumbers.push(number) - 1;
    this.#frequencies.push(1);
    this.#passageOf.push(passage);
  }
}

interface Passage {
  seq: number;
  time: number;
  speaker: number;
  fingerprint: number;
  place: number;
  length: number;
}

function writeEntry(view: DataView, at: number, passage: Passage, frequency: number): void {
  view.setUint32(at + ENTRY.seq, passage.seq, true);
  view.setUint32(at + ENTRY.timeLow, passage.time, true);
  view.setInt16(at + ENTRY.timeHigh, Math.floor(passage.time / 2 ** 32), true);
  view.setUint16(at + ENTRY.passage, Math.min(passage.place, MAX_PASSAGE), true);
  view.setUint8(at + ENTRY.frequency, Math.min(frequency, MAX_BYTE));
  view.setUint8(at + ENTRY.length, Math.min(passage.length, MAX_BYTE));
  view.setUint8(at + ENTRY.speaker, passage.speaker);
  view.setUint8(at + ENTRY.fingerprint, passage.fingerprint);
}

/** In terms. */
export function passageLengths(analysis: Analysis): number[] {
  const lengths: number[] = [];
  for (let sentence = 0; sentence < analysis.sentences; sentence++) {
    const before = analysis.startsPassage(sentence) ? 0 : (lengths.pop() ?? 0);
    lengths.push(before + analysis.termCount(sentence));
  }
  return lengths;
}

/** Closes up the entries in place, and gives what is left. */
export function withoutMessages(entries: Uint8Array, seqs: ReadonlySet<number>): Uint8Array {
  const view = viewOf(entries);
  let [size, keptFrom] = [0, 0];
  for (let at = 0; at <= entries.length; at += ENTRY.size) {
    if (at < entries.length && !seqs.has(view.getUint32(at + ENTRY.seq, true))) continue;
    entries.copyWithin(size, keptFrom, at);
    size += at - keptFrom;
    keptFrom = at + ENTRY.size;
  }
  return entries.subarray(0, size);
}
