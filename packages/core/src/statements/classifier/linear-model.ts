/** A model as its generated file holds it. */
export interface PackedModel {
  outputs: number;
  /** What a stored weight of 1 is worth. */
  step: number;
  /** Base64 of one record a feature: its hash in four bytes, then a signed byte for each output. */
  records: string;
}

const HASH_BYTES = 4;

/**
 * Sparse linear functions of hashed features: `reset`, `add` each feature, then read the outputs. Each is summed on
 * demand, since most clauses are noise and need no category.
 */
export class LinearModel {
  readonly #step: number;
  readonly #weights: Int8Array;
  /** An open-addressed table of pairs: a feature, and where its weights begin (0 for a free slot). */
  readonly #slots: Int32Array;
  readonly #mask: number;
  readonly #added: { at: number[]; values: number[] } = { at: [], values: [] };
  #count = 0;

  constructor({ outputs, step, records }: PackedModel) {
    const bytes = Buffer.from(records, 'base64');
    const recordBytes = HASH_BYTES + outputs;
    this.#step = step;
    this.#weights = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#mask = 2 ** Math.ceil(Math.log2((2 * bytes.length) / recordBytes + 2)) - 1;
    this.#slots = new Int32Array(2 * (this.#mask + 1));
    for (let at = 0; at < bytes.length; at += recordBytes) {
      const feature = bytes.readInt32LE(at);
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
    this.#count = 0;
  }

  readonly add: (feature: number, value: number) => void = (feature, value) => {
    const at = this.#slots[this.#slotOf(feature) + 1] ?? 0;
    if (at === 0) return;
    this.#added.at[this.#count] = at;
    this.#added.values[this.#count++] = value;
  };

  output(position: number): number {
    const { at, values } = this.#added;
    const weights = this.#weights;
    let sum = 0;
    for (let i = 0; i < this.#count; i++) sum += (values[i] ?? 0) * (weights[(at[i] ?? 0) + position] ?? 0);
    return sum * this.#step;
  }
}

export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
