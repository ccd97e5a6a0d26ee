/** Scores from 2 ** -16 to 2 ** 16 are told apart, in steps of about 2%. */
const OCTAVES = 32;
const BANDS_PER_OCTAVE = 32;
const BANDS = OCTAVES * BANDS_PER_OCTAVE;
const LOWEST_SCORE = 2 ** (-OCTAVES / 2);

const bandOf = (score: number): number =>
  Math.max(0, Math.min(BANDS - 1, Math.floor(Math.log2(score / LOWEST_SCORE) * BANDS_PER_OCTAVE)));

/** A score, and where one of its passage's entries lies. */
export interface ScoredPassage {
  score: number;
  list: number;
  offset: number;
}

/** Keeps at least the best so many passages, in bands of like scores, so that only the top bands are ever sorted. */
export class BestPassages {
  /** A lower score is not kept. */
  floor = 0;
  readonly #depth: number;
  readonly #bands = new Map<number, ScoredPassage[]>();
  /** No band below this one is kept. */
  #lowestBand = 0;
  #count = 0;

  constructor(depth: number) {
    this.#depth = depth;
  }

  /** Whether it holds every passage that it was offered. */
  get isWhole(): boolean {
    return this.#lowestBand === 0;
  }

  offer(score: number, list: number, offset: number): void {
    const band = bandOf(score);
    if (band < this.#lowestBand) return;
    const passage = { score, list, offset };
    const others = this.#bands.get(band);
    if (others) others.push(passage);
    else this.#bands.set(band, [passage]);
    if (++this.#count > this.#depth) this.#dropLowest();
  }

  /** Best first. Equal scores are in one band. */
  bands(): ScoredPassage[][] {
    return [...this.#bands].sort((a, b) => b[0] - a[0]).map((entry) => entry[1]);
  }

  #dropLowest(): void {
    const before = this.#lowestBand;
    for (;;) {
      const lowest = this.#bands.get(this.#lowestBand)?.length ?? 0;
      if (this.#count - lowest < this.#depth) break;
      this.#count -= lowest;
      this.#bands.delete(this.#lowestBand++);
    }
    // Just under the band's edge, so that rounding never turns one of its scores away.
    if (this.#lowestBand > before) this.floor = LOWEST_SCORE * 2 ** ((this.#lowestBand - 0.01) / BANDS_PER_OCTAVE);
  }
}
