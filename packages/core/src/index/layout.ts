/** What is known of a message without reading its text. */
export interface AnalysedMessage {
  /** The same for texts that differ only in case, spacing and punctuation. */
  fingerprint: number;
  /** Of the speaker's label and the project's label, as rendered. */
  speakerTokens: number;
  projectTokens: number;
  /** The first and last term of the speaker's name, or 0. */
  speakerTerms: [number, number];
  sentences: AnalysedSentence[];
}

export interface AnalysedSentence {
  start: number;
  end: number;
  terms: readonly number[];
  /** Bits of `Trait`. */
  traits: number;
  startsPassage: boolean;
  /** How many sentences back its lead-in is, or 0. */
  leadInDistance: number;
  cost: SentenceCost;
}

/** Tokens of a sentence as rendered. They depend on what stands next to it. */
export interface SentenceCost {
  /** After a label or a gap mark. */
  opening: number;
  /** Straight after the sentence before it, with the spacing between them. */
  following: number;
  /** What a line end adds, for the message's last sentence. */
  closing: number;
  /** So far from the sentence before it that the space between them is always shown as a gap. */
  detached: boolean;
}

// A header, one record for each sentence, then every term in order. All little-endian.
// Changing any of it needs a new version of the derived data.
const HEADER = { fingerprint: 0, sentences: 4, tokens: 8, speaker: 12, project: 14, speakerTerms: 16, size: 24 };
const RECORD = {
  start: 0,
  length: 4,
  terms: 6,
  opening: 8,
  following: 10,
  traits: 12,
  closing: 14,
  flags: 15,
  leadIn: 16,
  size: 18,
};
const STARTS_PASSAGE = 1;
const DETACHED = 2;

export function encodeAnalysis(message: AnalysedMessage): Uint8Array {
  const { sentences } = message;
  let record = HEADER.size;
  let termAt = record + sentences.length * RECORD.size;
  const bytes = Buffer.allocUnsafe(termAt + 4 * sentences.reduce((sum, { terms }) => sum + terms.length, 0));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let tokens = 0;
  for (const sentence of sentences) {
    view.setUint32(record + RECORD.start, sentence.start, true);
    view.setUint16(record + RECORD.length, sentence.end - sentence.start, true);
    view.setUint16(record + RECORD.terms, sentence.terms.length, true);
    view.setUint16(record + RECORD.opening, sentence.cost.opening, true);
    view.setUint16(record + RECORD.following, sentence.cost.following, true);
    view.setUint16(record + RECORD.traits, sentence.traits, true);
    view.setUint8(record + RECORD.closing, sentence.cost.closing);
    view.setUint16(record + RECORD.leadIn, Math.min(sentence.leadInDistance, 0xffff), true);
    view.setUint8(
      record + RECORD.flags,
      (sentence.startsPassage ? STARTS_PASSAGE : 0) | (sentence.cost.detached ? DETACHED : 0),
    );
    for (const term of sentence.terms) {
      view.setInt32(termAt, term, true);
      termAt += 4;
    }
    tokens += sentence.cost.following;
    record += RECORD.size;
  }
  view.setInt32(HEADER.fingerprint, message.fingerprint, true);
  view.setUint32(HEADER.sentences, sentences.length, true);
  view.setUint32(HEADER.tokens, tokens, true);
  view.setUint16(HEADER.speaker, message.speakerTokens, true);
  view.setUint16(HEADER.project, message.projectTokens, true);
  view.setInt32(HEADER.speakerTerms, message.speakerTerms[0], true);
  view.setInt32(HEADER.speakerTerms + 4, message.speakerTerms[1], true);
  return bytes;
}

/** Reads the bytes in place, because a recall looks at hundreds of messages and needs little of each. */
export class Analysis {
  readonly sentences: number;
  readonly terms: number;
  readonly #bytes: Uint8Array;
  readonly #termsAt: number;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.sentences = int32(bytes, HEADER.sentences);
    this.#termsAt = HEADER.size + this.sentences * RECORD.size;
    this.terms = (bytes.length - this.#termsAt) >> 2;
  }

  get fingerprint(): number {
    return int32(this.#bytes, HEADER.fingerprint);
  }

  get tokens(): number {
    return int32(this.#bytes, HEADER.tokens);
  }

  get characters(): number {
    return this.sentences === 0 ? 0 : this.end(this.sentences - 1) - this.start(0);
  }

  get speakerTokens(): number {
    return uint16(this.#bytes, HEADER.speaker);
  }

  get projectTokens(): number {
    return uint16(this.#bytes, HEADER.project);
  }

  speakerTerm(which: 0 | 1): number {
    return int32(this.#bytes, HEADER.speakerTerms + 4 * which);
  }

  /** By its place in the whole message. */
  term(index: number): number {
    return int32(this.#bytes, this.#termsAt + 4 * index);
  }

  start(sentence: number): number {
    return int32(this.#bytes, recordOf(sentence) + RECORD.start);
  }

  length(sentence: number): number {
    return uint16(this.#bytes, recordOf(sentence) + RECORD.length);
  }

  end(sentence: number): number {
    return this.start(sentence) + this.length(sentence);
  }

  termCount(sentence: number): number {
    return uint16(this.#bytes, recordOf(sentence) + RECORD.terms);
  }

  opening(sentence: number): number {
    return uint16(this.#bytes, recordOf(sentence) + RECORD.opening);
  }

  following(sentence: number): number {
    return uint16(this.#bytes, recordOf(sentence) + RECORD.following);
  }

  closing(sentence: number): number {
    return this.#bytes[recordOf(sentence) + RECORD.closing] as number;
  }

  traits(sentence: number): number {
    return uint16(this.#bytes, recordOf(sentence) + RECORD.traits);
  }

  /** The sentence without which this one would mean something else, such as a list's "Do not:". */
  leadIn(sentence: number): number | undefined {
    const distance = uint16(this.#bytes, recordOf(sentence) + RECORD.leadIn);
    return distance === 0 ? undefined : sentence - distance;
  }

  startsPassage(sentence: number): boolean {
    return ((this.#bytes[recordOf(sentence) + RECORD.flags] as number) & STARTS_PASSAGE) !== 0;
  }

  detached(sentence: number): boolean {
    return ((this.#bytes[recordOf(sentence) + RECORD.flags] as number) & DETACHED) !== 0;
  }

  /** The sentences that `content.slice(start, end)` touches. */
  sentencesWithin(start: number, end: number): number[] {
    let low = 0;
    for (let high = this.sentences; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.end(middle) <= start) low = middle + 1;
      else high = middle;
    }
    const found: number[] = [];
    for (; low < this.sentences && this.start(low) < end; low++) found.push(low);
    return found;
  }
}

const recordOf = (sentence: number): number => HEADER.size + sentence * RECORD.size;

function uint16(bytes: Uint8Array, at: number): number {
  return (bytes[at] as number) | ((bytes[at + 1] as number) << 8);
}

function int32(bytes: Uint8Array, at: number): number {
  return (
    (bytes[at] as number) |
    ((bytes[at + 1] as number) << 8) |
    ((bytes[at + 2] as number) << 16) |
    ((bytes[at + 3] as number) << 24)
  );
}
