import { BestPassages } from './best-passages.ts';
import { countEntries } from './entries.ts';
import { type Found, PassageScores, type Scoring, type WeightedEntries } from './passage-scores.ts';

export interface Search extends Scoring {
  limit: number;
}

/** A question asked again may have had another answer, so a few copies of one text are worth reading. */
const MAX_COPIES = 3;
/** Copies and a message's other passages are passed over, so more passages are kept than messages are wanted. */
const PASSAGES_PER_MESSAGE = 3;
/** The more passages match, the more copies there are among them. */
const SHARE_OF_ENTRIES = 1 / 128;

/** The seqs of the messages with the best passages by BM25, best first, and newest first among equals. */
export function searchPostings(terms: readonly WeightedEntries[], search: Search): number[] {
  const passages = new PassageScores(terms, search);
  const entries = countEntries(terms.flatMap((term) => term.entries));
  // Should those that were kept not fill the places, it starts again and keeps far more.
  for (let depth = PASSAGES_PER_MESSAGE * search.limit + SHARE_OF_ENTRIES * entries; ; depth *= 16) {
    const best = new BestPassages(Math.max(1, depth));
    passages.offerAll(best);
    const picker = new Picker(search.limit);
    for (const band of best.bands()) {
      if (!picker.isFull) picker.offer(band.map((passage) => passages.describe(passage)));
    }
    if (picker.isFull || best.isWhole) return picker.picked();
  }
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
