import { saturation } from './bm25.ts';
import { viewOf } from './bytes.ts';
import { ENTRY, timeAt } from './entries.ts';

export interface WeightedEntries {
  entries: Uint8Array;
  weight: number;
}

export interface Scoring {
  averageLength: number;
  allows?: ((seq: number) => boolean) | undefined;
}

/** What a passage's score is multiplied by. */
export interface Boost {
  /** For each `speakerTag`. */
  bySpeaker: Float64Array;
  /** Given the time of its message. */
  byTime: ((time: number) => number) | undefined;
}

export interface Found {
  score: number;
  time: number;
  seq: number;
  /** The same for copies of one text, and seldom for two texts that also have the same score. */
  likeness: number;
}

/** Any large odd number. It keeps one message's passages out of its neighbours' buckets. */
const PASSAGE_STRIDE = 0x9e3779b1;

/**
 * The BM25 of every passage that holds any of some terms. They are summed in a chained table of typed arrays, since a
 * Map is several times slower. Its buckets follow the seq, as the entries do, so memory is read in order.
 */
export class PassageScores {
  /** By passage. */
  readonly scores: Float64Array;
  readonly #views: DataView[];
  /** By bucket, its latest passage, and by passage, the one before it. Each is 1 higher, so that 0 is none. */
  readonly #buckets: Int32Array;
  readonly #earlier: Int32Array;
  /** By passage: its seq and place as one number, and where one of its entries lies. */
  readonly #keys: Float64Array;
  readonly #lists: Uint16Array;
  readonly #offsets: Int32Array;
  #count = 0;

  constructor(terms: readonly WeightedEntries[], scoring: Scoring) {
    const capacity = terms.reduce((sum, { entries }) => sum + Math.floor(entries.length / ENTRY.size), 0);
    this.#views = terms.map(({ entries }) => viewOf(entries));
    this.#buckets = new Int32Array(2 ** (32 - Math.clz32(capacity)));
    this.#earlier = new Int32Array(capacity);
    this.#keys = new Float64Array(capacity);
    this.#lists = new Uint16Array(capacity);
    this.#offsets = new Int32Array(capacity);
    const scores = new Float64Array(capacity);
    for (const [list, { weight }] of terms.entries()) this.#addTerm(scores, list, weight, scoring);
    this.scores = scores.subarray(0, this.#count);
  }

  boost({ bySpeaker, byTime }: Boost): void {
    const { scores } = this;
    for (let passage = 0; passage < scores.length; passage++) {
      const view = this.#viewOf(passage);
      const at = this.#offsets[passage] as number;
      const forSpeaker = bySpeaker[view.getUint8(at + ENTRY.speaker)] as number;
      scores[passage] = (scores[passage] as number) * (byTime ? forSpeaker * byTime(timeAt(view, at)) : forSpeaker);
    }
  }

  describe(passage: number): Found {
    const view = this.#viewOf(passage);
    const at = this.#offsets[passage] as number;
    // Speaker and fingerprint lie side by side.
    const likeness = view.getUint16(at + ENTRY.speaker, true);
    const seq = view.getUint32(at + ENTRY.seq, true);
    return { score: this.scores[passage] as number, time: timeAt(view, at), seq, likeness };
  }

  #viewOf(passage: number): DataView {
    return this.#views[this.#lists[passage] as number] as DataView;
  }

  #addTerm(scores: Float64Array, list: number, weight: number, { allows, averageLength }: Scoring): void {
    const view = this.#views[list] as DataView;
    for (let at = 0, last = view.byteLength - ENTRY.size; at <= last; at += ENTRY.size) {
      const seq = view.getUint32(at + ENTRY.seq, true);
      if (allows && !allows(seq)) continue;
      const passage = this.#passageOf(seq, view.getUint16(at + ENTRY.passage, true), list, at);
      const gain = saturation(view.getUint8(at + ENTRY.frequency), view.getUint8(at + ENTRY.length) / averageLength);
      scores[passage] = (scores[passage] as number) + weight * gain;
    }
  }

  /** Numbers passages as they are met. */
  #passageOf(seq: number, place: number, list: number, at: number): number {
    const key = seq * 0x10000 + place;
    const bucket = (seq + Math.imul(place, PASSAGE_STRIDE)) & (this.#buckets.length - 1);
    const latest = this.#buckets[bucket] as number;
    for (let known = latest; known > 0; known = this.#earlier[known - 1] as number) {
      if (this.#keys[known - 1] === key) return known - 1;
    }
    const passage = this.#count++;
    this.#buckets[bucket] = passage + 1;
    this.#earlier[passage] = latest;
    this.#keys[passage] = key;
    this.#lists[passage] = list;
    this.#offsets[passage] = at;
    return passage;
  }
}
