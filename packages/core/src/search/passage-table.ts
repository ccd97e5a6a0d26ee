/** Any large odd number. It keeps one message's passages out of its neighbours' buckets. */
const PASSAGE_STRIDE = 0x9e3779b1;

/**
 * Sums a score for each passage of one block of messages. It is a chained table of typed arrays, since a Map is
 * several times slower, and one block's worth stays in the processor's cache.
 */
export class PassageTable {
  readonly capacity: number;
  /** Passages are numbered as they are met. */
  count = 0;
  /** By passage: its score, what that is multiplied by, and which list holds its first entry, and where. */
  readonly scores: Float64Array;
  readonly boosts: Float64Array;
  readonly lists: Uint16Array;
  readonly offsets: Int32Array;
  /** By bucket, its latest passage, and by passage, the one before it. Each is 1 higher, so that 0 is none. */
  readonly #buckets: Int32Array;
  readonly #earlier: Int32Array;
  readonly #keys: Int32Array;
  #mask = 0;

  constructor(entries: number) {
    this.capacity = roomFor(entries);
    this.scores = new Float64Array(this.capacity);
    this.boosts = new Float64Array(this.capacity);
    this.lists = new Uint16Array(this.capacity);
    this.offsets = new Int32Array(this.capacity);
    this.#buckets = new Int32Array(this.capacity);
    this.#earlier = new Int32Array(this.capacity);
    this.#keys = new Int32Array(this.capacity);
  }

  /** Empties it for this many entries, which must be fewer than its capacity. */
  reset(entries: number): void {
    this.count = 0;
    this.#mask = roomFor(entries) - 1;
    this.#buckets.fill(0, 0, this.#mask + 1);
  }

  /** The number of this passage, or -1. */
  find(seq: number, place: number): number {
    const key = keyOf(seq, place);
    let known = this.#buckets[bucketOf(seq, place) & this.#mask] as number;
    while (known > 0 && this.#keys[known - 1] !== key) known = this.#earlier[known - 1] as number;
    return known - 1;
  }

  /** For a passage that is not there yet. Gives its number. */
  add(seq: number, place: number): number {
    const bucket = bucketOf(seq, place) & this.#mask;
    const passage = this.count++;
    this.#earlier[passage] = this.#buckets[bucket] as number;
    this.#buckets[bucket] = passage + 1;
    this.#keys[passage] = keyOf(seq, place);
    return passage;
  }
}

/** Within a block, the low half of a seq is enough to tell it by. */
const keyOf = (seq: number, place: number): number => (seq << 16) | place;
const bucketOf = (seq: number, place: number): number => seq + Math.imul(place, PASSAGE_STRIDE);

/** The next power of two. */
const roomFor = (entries: number): number => 1 << (32 - Math.clz32(entries));

let spare = new PassageTable(0);

/** An empty table, good until the next call. It is used again because fresh memory costs more than the sums do. */
export function emptyTable(entries: number): PassageTable {
  if (entries >= spare.capacity) spare = new PassageTable(entries);
  spare.reset(entries);
  return spare;
}
