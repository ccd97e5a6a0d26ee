import type { Span } from '../base/spans.ts';
import type { Steps } from '../base/steps.ts';
import type { Meaning } from '../text/meaning.ts';
import { viewOf } from './bytes.ts';
import { joinLeanings } from './leanings.ts';
import type { Part } from './meanings.ts';
import { copySigns, PACKED_MEANING_BYTES, packedCosine, packMeaning, unpackMeaning } from './packed-meaning.ts';

/** Enough to carry a thought, and short enough that words which share a passage are about one thing. */
export const PASSAGE_CHARACTERS = 400;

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
  parts: Part[];
}

export interface AnalysedSentence {
  start: number;
  end: number;
  terms: readonly number[];
  /** Bits of `Trait`. */
  traits: number;
  /** Read with `leaningTo`. */
  leanings: number;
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

// A header, one record for each sentence, one for each part, then every term in order. All little-endian.
// Changing any of it needs a new version of the derived data.
const HEADER = {
  fingerprint: 0,
  sentences: 4,
  tokens: 8,
  speaker: 12,
  project: 14,
  speakerTerms: 16,
  parts: 24,
  size: 26,
};
// Not named `start`: the engine would give this object the shape of a clause, and lose its fast code with that shape.
const RECORD = {
  offset: 0,
  length: 4,
  terms: 6,
  opening: 8,
  following: 10,
  traits: 12,
  closing: 14,
  flags: 15,
  leadIn: 16,
  leanings: 18,
  size: 22,
};
const PART = { first: 0, sentences: 2, lasting: 4, meaning: 5, size: 5 + PACKED_MEANING_BYTES };
/** A part's `lasting` is kept as 1 to 255, and 0 stands for none. */
const LASTING_STEPS = 254;
const STARTS_PASSAGE = 1;
const DETACHED = 2;
const SENTENCES_PER_STEP = 2000;
const TERMS_COMPARED = 64;

export function* encodeAnalysis(message: AnalysedMessage): Steps<Uint8Array> {
  const { sentences, parts } = message;
  let record = HEADER.size;
  let termAt = record + sentences.length * RECORD.size + parts.length * PART.size;
  const bytes = Buffer.allocUnsafe(termAt + 4 * sentences.reduce((sum, { terms }) => sum + terms.length, 0));
  const view = viewOf(bytes);
  let tokens = 0;
  for (let place = 0; place < sentences.length; place++) {
    const sentence = sentences[place] as AnalysedSentence;
    if ((place + 1) % SENTENCES_PER_STEP === 0) yield;
    writeRecord(view, record, sentence);
    for (const term of sentence.terms) {
      view.setInt32(termAt, term, true);
      termAt += 4;
    }
    tokens += sentence.cost.following;
    record += RECORD.size;
  }
  for (const { first, sentences: count, lasting, meaning } of parts) {
    view.setUint16(record + PART.first, first, true);
    view.setUint16(record + PART.sentences, count, true);
    view.setUint8(record + PART.lasting, lasting === undefined ? 0 : 1 + Math.round(lasting * LASTING_STEPS));
    packMeaning(meaning, bytes, record + PART.meaning);
    record += PART.size;
  }
  view.setUint16(HEADER.parts, parts.length, true);
  view.setInt32(HEADER.fingerprint, message.fingerprint, true);
  view.setUint32(HEADER.sentences, sentences.length, true);
  view.setUint32(HEADER.tokens, tokens, true);
  view.setUint16(HEADER.speaker, message.speakerTokens, true);
  view.setUint16(HEADER.project, message.projectTokens, true);
  view.setInt32(HEADER.speakerTerms, message.speakerTerms[0], true);
  view.setInt32(HEADER.speakerTerms + 4, message.speakerTerms[1], true);
  return bytes;
}

function writeRecord(view: DataView, record: number, sentence: AnalysedSentence): void {
  const { start, end, terms, cost } = sentence;
  view.setUint32(record + RECORD.offset, start, true);
  view.setUint16(record + RECORD.length, end - start, true);
  view.setUint16(record + RECORD.terms, terms.length, true);
  view.setUint16(record + RECORD.opening, cost.opening, true);
  view.setUint16(record + RECORD.following, cost.following, true);
  view.setUint16(record + RECORD.traits, sentence.traits, true);
  view.setInt32(record + RECORD.leanings, sentence.leanings, true);
  view.setUint8(record + RECORD.closing, cost.closing);
  view.setUint16(record + RECORD.leadIn, Math.min(sentence.leadInDistance, 0xffff), true);
  view.setUint8(record + RECORD.flags, (sentence.startsPassage ? STARTS_PASSAGE : 0) | (cost.detached ? DETACHED : 0));
}

/** Reads the bytes in place, because a recall looks at hundreds of messages and needs little of each. */
export class Analysis {
  readonly sentences: number;
  readonly terms: number;
  /** How many parts have a meaning. The first is the whole message. */
  readonly parts: number;
  readonly #bytes: Uint8Array;
  readonly #partsAt: number;

  readonly #termsAt: number;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.sentences = int32(bytes, HEADER.sentences);
    this.parts = uint16(bytes, HEADER.parts);
    this.#partsAt = HEADER.size + this.sentences * RECORD.size;
    this.#termsAt = this.#partsAt + this.parts * PART.size;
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
    return int32(this.#bytes, recordOf(sentence) + RECORD.offset);
  }

  length(sentence: number): number {
    return uint16(this.#bytes, recordOf(sentence) + RECORD.length);
  }

  end(sentence: number): number {
    return this.start(sentence) + this.length(sentence);
  }

  span(sentence: number): Span {
    return { start: this.start(sentence), end: this.end(sentence) };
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

  /** Enough of its terms to compare it with another message by. */
  firstTerms(): Set<number> {
    const terms = new Set<number>();
    for (let at = 0; at < Math.min(this.terms, TERMS_COMPARED); at++) terms.add(this.term(at));
    return terms;
  }

  /** Of one sentence, or the strongest of them all. */
  leanings(sentence?: number): number {
    if (sentence !== undefined) return int32(this.#bytes, recordOf(sentence) + RECORD.leanings);
    let all = 0;
    for (let at = 0; at < this.sentences; at++) all = joinLeanings(all, this.leanings(at));
    return all;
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

  /** A part's first sentence, and the one after its last. */
  sentencesOfPart(part: number): [first: number, after: number] {
    const at = this.#partsAt + part * PART.size;
    const first = uint16(this.#bytes, at + PART.first);
    return [first, first + uint16(this.#bytes, at + PART.sentences)];
  }

  /** From 0 to 1 for one thing that the user told, and `undefined` for a passage or the whole. */
  lasting(part: number): number | undefined {
    const steps = this.#bytes[this.#partsAt + part * PART.size + PART.lasting] as number;
    return steps === 0 ? undefined : (steps - 1) / LASTING_STEPS;
  }

  meaning(part: number): Meaning {
    return unpackMeaning(this.#bytes, this.#meaningAt(part));
  }

  cosine(part: number, meaning: Meaning): number {
    return packedCosine(this.#bytes, this.#meaningAt(part), meaning);
  }

  copySigns(part: number, target: Uint8Array, at: number): void {
    copySigns(this.#bytes, this.#meaningAt(part), target, at);
  }

  #meaningAt(part: number): number {
    return this.#partsAt + part * PART.size + PART.meaning;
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
