import { cosines, startOfEntry } from '../../search/embeddings/vector-format.ts';
import type { VectorPage } from '../../search/embeddings/vector-pages.ts';

/** With fewer others to go by, the usual cosine is taken to be 0. */
const ENOUGH_FOR_A_BASELINE = 8;
/** Copies of one text have one cosine, and must not crowd out the rest. */
const MOST_COPIES = 2;

/**
 * How near each message of a scope is to one query, by its nearest passage. Models differ in what cosine unrelated
 * texts get, so nothing outside sees a raw one: every measure is against the rest of the scope.
 */
export class Likeness {
  /** By seq; NaN where there is no vector. */
  readonly #cosines: Float32Array;
  readonly #starts: Uint32Array;
  readonly #mean: number;
  readonly #spread: number;
  /** How many messages have a vector. */
  readonly messages: number;

  static async measure(query: Float32Array, pages: AsyncIterable<VectorPage>, lastSeq: number): Promise<Likeness> {
    const best = new Float32Array(lastSeq + 1).fill(Number.NaN);
    const starts = new Uint32Array(lastSeq + 1);
    for await (const { seqs, entries } of pages) {
      const page = cosines(entries, query);
      for (let index = 0; index < seqs.length; index++) {
        const seq = seqs[index] as number;
        if ((page[index] as number) <= (best[seq] as number)) continue;
        best[seq] = page[index] as number;
        starts[seq] = startOfEntry(entries, index, query.length);
      }
    }
    return new Likeness(best, starts);
  }

  private constructor(best: Float32Array, starts: Uint32Array) {
    let [count, sum, squares] = [0, 0, 0];
    for (const cosine of best) {
      if (Number.isNaN(cosine)) continue;
      count++;
      sum += cosine;
      squares += cosine * cosine;
    }
    this.#cosines = best;
    this.#starts = starts;
    this.messages = count;
    this.#mean = sum / (count || 1);
    this.#spread = Math.sqrt(Math.max(0, squares / (count || 1) - this.#mean ** 2));
  }

  /** In standard deviations above the scope's mean; 0 for a message with no vector. */
  standing(seq: number): number {
    const above = (this.#cosines[seq] as number) - this.#mean;
    return Number.isNaN(above) || this.#spread < 1e-6 ? 0 : above / this.#spread;
  }

  /** How far it has come from the usual cosine towards 1. */
  closeness(seq: number): number {
    const usual = this.messages < ENOUGH_FOR_A_BASELINE ? 0 : this.#mean;
    return ((this.#cosines[seq] as number) - usual) / Math.max(1 - usual, 1e-3) || 0;
  }

  /** Where the message's nearest passage starts. */
  nearestPassage(seq: number): number | undefined {
    return Number.isNaN(this.#cosines[seq]) ? undefined : this.#starts[seq];
  }

  /** The seqs of the nearest messages that are at least this close, nearest first. */
  nearest(limit: number, leastCloseness: number, allows: (seq: number) => boolean): number[] {
    const values = this.#cosines;
    const close: number[] = [];
    for (let seq = values.length - 1; seq > 0; seq--) {
      if (this.closeness(seq) >= leastCloseness && allows(seq)) close.push(seq);
    }
    close.sort((a, b) => (values[b] as number) - (values[a] as number));
    return close.filter((seq, place) => values[seq] !== values[close[place - MOST_COPIES] ?? 0]).slice(0, limit);
  }
}
