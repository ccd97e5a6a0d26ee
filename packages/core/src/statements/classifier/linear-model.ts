/** A model as its generated file holds it. */
export interface PackedModel {
  outputs: number;
  features: number;
  /** What a stored weight of 1 is worth. */
  step: number;
  /**
   * Base64 of one record a feature: its hash in four bytes, a byte for the number of its weights, and for each of those
   * a byte for its output and a signed byte. Most features bear on few outputs.
   */
  records: string;
}

const HASH_BYTES = 4;

/** Sparse linear functions of hashed features: `reset`, `add` each feature, then read the outputs. */
export class LinearModel {
  readonly #step: number;
  readonly #records: Int8Array;
  /** An open-addressed table of pairs: a feature, and where its count lies (0 for a free slot). */
  readonly #slots: Int32Array;
  readonly #mask: number;
  readonly #sums: Float64Array;
  readonly #spare: Float64Array;

  constructor({ outputs, features, step, records }: PackedModel) {
    const bytes = Buffer.from(records, 'base64');
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#step = step;
    this.#records = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#sums = new Float64Array(outputs);
    this.#spare = new Float64Array(outputs);
    this.#mask = 2 ** Math.ceil(Math.log2(2 * features + 2)) - 1;
    this.#slots = new Int32Array(2 * (this.#mask + 1));
    for (let at = 0; at < bytes.length; at += HASH_BYTES + 1 + 2 * (bytes[at + HASH_BYTES] as number)) {
      const feature = view.getInt32(at, true);
      const slot = this.#slotOf(feature);
      this.#slots[slot] = feature;
      this.#slots[slot + 1] = at + HASH_BYTES;
    }
  }

  #slotOf(feature: number): number {
    const slots = this.#slots;
    let index = feature & this.#mask;
    while (slots[2 * index + 1] !== 0 && slots[2 * index] !== feature) index = (index + 1) & this.#mask;
    return 2 * index;
  }

  knows(feature: number): boolean {
    return this.#slots[this.#slotOf(feature) + 1] !== 0;
  }

  /** Forgets the features added so far. */
  reset(): void {
    this.#sums.fill(0);
  }

  readonly add: (feature: number, value: number) => void = (feature, value) => {
    const start = this.#slots[this.#slotOf(feature) + 1] as number;
    if (start === 0) return;
    const records = this.#records;
    const sums = this.#sums;
    for (let at = start + 1, end = at + 2 * (records[start] as number); at < end; at += 2) {
      const output = records[at] as number;
      sums[output] = (sums[output] as number) + value * (records[at + 1] as number);
    }
  };

  /** Adds a sum of features that was worked out before. */
  addSums(all: Float32Array, start: number, value: number): void {
    const sums = this.#sums;
    for (let output = 0; output < sums.length; output++)
      sums[output] = (sums[output] as number) + value * (all[start + output] as number);
  }

  /** Writes the sums of just these features into `all`, from `start` on. What has been added so far stays as it is. */
  sumApart(emitAll: (emit: (feature: number, value: number) => void) => void, all: Float32Array, start: number): void {
    this.#spare.set(this.#sums);
    this.reset();
    emitAll(this.add);
    all.set(this.#sums, start);
    this.#sums.set(this.#spare);
  }

  output(position: number): number {
    return (this.#sums[position] as number) * this.#step;
  }
}

export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
