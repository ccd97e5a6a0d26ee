import { saturation } from './bm25.ts';
import { ENTRY, timeAt, viewOf } from './entries.ts';

export interface WeightedEntries {
  entries: Uint8Array;
  weight: number;
}

export interface Search {
  averageLength: number;
  limit: number;
  allows?: ((seq: number) => boolean) | undefined;
  /** Multiplies a passage's score, given its `speakerTag` and the time of its message. */
  boost?: (speaker: number, time: number) => number;
}

/** A question asked again may have had another answer, so a few copies of one text are worth reading. */
const MAX_COPIES = 3;
const BANDS = 256;

/** The passages that hold any of the terms, each with its score and the place of one of its entries. */
interface Scored {
  count: number;
  scores: Float64Array;
  lists: Uint16Array;
  offsets: Uint32Array;
}

/** The seqs of the messages with the best passages by BM25, best first, and newest first among equals. */
export function searchPostings(terms: readonly WeightedEntries[], search: Search): number[] {
  const views = terms.map(({ entries }) => viewOf(entries));
  const { count, scores, lists, offsets } = scorePassages(terms, views, search);
  const viewAt = (passage: number): DataView => views[lists[passage] as number] as DataView;

  let best = 0;
  for (let passage = 0; passage < count; passage++) {
    const [view, at] = [viewAt(passage), offsets[passage] as number];
    const boost = search.boost?.(view.getUint8(at + ENTRY.speaker), timeAt(view, at)) ?? 1;
    const score = (scores[passage] as number) * boost;
    scores[passage] = score;
    if (score > best) best = score;
  }

  // Only the top bands of scores are ever sorted.
  const heads = new Int32Array(BANDS + 1).fill(-1);
  const next = new Int32Array(count);
  for (let passage = 0; passage < count; passage++) {
    const band = (((scores[passage] as number) / best) * BANDS) | 0;
    next[passage] = heads[band] as number;
    heads[band] = passage;
  }

  const picker = new Picker(search.limit);
  for (let band = BANDS; band >= 0 && !picker.isFull; band--) {
    const found: Found[] = [];
    for (let passage = heads[band] as number; passage >= 0; passage = next[passage] as number) {
      const view = viewAt(passage);
      const at = offsets[passage] as number;
      // Speaker and fingerprint lie side by side.
      const likeness = view.getUint16(at + ENTRY.speaker, true);
      found.push({ score: scores[passage] as number, time: timeAt(view, at), seq: view.getUint32(at, true), likeness });
    }
    picker.offer(found);
  }
  return picker.picked();
}

interface Found {
  score: number;
  time: number;
  seq: number;
  /** The same for copies of one text, and seldom for two texts that also have the same score. */
  likeness: number;
}

/** Takes the best messages, without letting copies of one text or one template keep the others out. */
class Picker {
  readonly #limit: number;
  readonly #seen = new Set<number>();
  readonly #taken: number[] = [];
  /** From runs of equal scores that would have taken over half the places. They get the places left at the end. */
  readonly #reserves: number[] = [];

  constructor(limit: number) {
    this.#limit = limit;
  }

  get isFull(): boolean {
    return this.#taken.length >= this.#limit;
  }

  /** Each call's scores are all below those of the call before. */
  offer(found: Found[]): void {
    found.sort((a, b) => b.score - a.score || b.time - a.time || b.seq - a.seq);
    const copies = new Map<number, number>();
    let run = { score: 0, taken: 0 };
    for (const { score, seq, likeness } of found) {
      if (this.isFull) return;
      if (this.#seen.has(seq)) continue;
      this.#seen.add(seq);
      if (score !== run.score) {
        run = { score, taken: 0 };
        copies.clear();
      }
      const copy = (copies.get(likeness) ?? 0) + 1;
      copies.set(likeness, copy);
      if (copy <= MAX_COPIES) (run.taken++ < this.#limit / 2 ? this.#taken : this.#reserves).push(seq);
    }
  }

  picked(): number[] {
    return [...this.#taken, ...this.#reserves.slice(0, this.#limit - this.#taken.length)];
  }
}

/** Sums into an open-addressed table keyed by message and passage, since a Map is several times slower here. */
function scorePassages(terms: readonly WeightedEntries[], views: readonly DataView[], search: Search): Scored {
  const { allows, averageLength } = search;
  const capacity = terms.reduce((sum, { entries }) => sum + Math.floor(entries.length / ENTRY.size), 0);
  const bits = 33 - Math.clz32(capacity);
  const mask = 2 ** bits - 1;
  const table = new Uint32Array(mask + 1);
  const keys = new Float64Array(capacity);
  const scores = new Float64Array(capacity);
  const lists = new Uint16Array(capacity);
  const offsets = new Uint32Array(capacity);
  let count = 0;

  for (const [list, view] of views.entries()) {
    const { weight } = terms[list] as WeightedEntries;
    for (let at = 0, last = view.byteLength - ENTRY.size; at <= last; at += ENTRY.size) {
      const seq = view.getUint32(at + ENTRY.seq, true);
      if (allows && !allows(seq)) continue;
      const passage = view.getUint16(at + ENTRY.passage, true);
      const key = seq * 0x10000 + passage;
      let slot = Math.imul(seq + Math.imul(passage, 0x85ebca6b), 0x9e3779b1) >>> (32 - bits);
      let index = (table[slot] as number) - 1;
      while (index >= 0 && keys[index] !== key) {
        slot = (slot + 1) & mask;
        index = (table[slot] as number) - 1;
      }
      if (index < 0) {
        index = count++;
        table[slot] = count;
        keys[index] = key;
        lists[index] = list;
        offsets[index] = at;
      }
      const gain = saturation(view.getUint8(at + ENTRY.frequency), view.getUint8(at + ENTRY.length) / averageLength);
      scores[index] = (scores[index] as number) + weight * gain;
    }
  }
  return { count, scores, lists, offsets };
}
