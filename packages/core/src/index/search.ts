import { type Boost, type Found, PassageScores, type Scoring, type WeightedEntries } from './passage-scores.ts';

export interface Search extends Scoring {
  limit: number;
  boost?: Boost;
}

/** A question asked again may have had another answer, so a few copies of one text are worth reading. */
const MAX_COPIES = 3;
const BANDS = 256;
const NONE = -1;

/** The seqs of the messages with the best passages by BM25, best first, and newest first among equals. */
export function searchPostings(terms: readonly WeightedEntries[], search: Search): number[] {
  const passages = new PassageScores(terms, search);
  if (search.boost) passages.boost(search.boost);
  const { heads, next } = bandsOf(passages.scores);

  const picker = new Picker(search.limit);
  for (let band = BANDS; band >= 0 && !picker.isFull; band--) {
    const found: Found[] = [];
    for (let passage = heads[band] as number; passage !== NONE; passage = next[passage] as number) {
      found.push(passages.describe(passage));
    }
    if (found.length > 0) picker.offer(found);
  }
  return picker.picked();
}

/** Links the passages into one list for each band of scores, so that only the top bands are ever sorted. */
function bandsOf(scores: Float64Array): { heads: Int32Array; next: Int32Array } {
  const best = highest(scores);
  const heads = new Int32Array(BANDS + 1).fill(NONE);
  const next = new Int32Array(scores.length);
  for (let passage = 0; passage < scores.length; passage++) {
    const band = (((scores[passage] as number) / best) * BANDS) | 0;
    next[passage] = heads[band] as number;
    heads[band] = passage;
  }
  return { heads, next };
}

function highest(scores: Float64Array): number {
  let best = 0;
  for (let passage = 0; passage < scores.length; passage++) best = Math.max(best, scores[passage] as number);
  return best;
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
