import { overlap, type Span } from '../base/spans.ts';
import { Trait } from '../text/english/traits.ts';
import { addTo, addWords, emptySum, isEnglish, type Meaning, meaningOf, type Sum, toMeaning } from '../text/meaning.ts';
import type { Sentence } from '../text/reading.ts';
import type { WordVectors } from '../text/word-vectors/word-vectors.ts';

/** A statement, with how likely it is to matter weeks later, from 0 to 1. */
export interface LastingSpan extends Span {
  lasting: number;
}

/** A stretch of a message that has a meaning of its own. */
export interface Part {
  meaning: Meaning;
  /** Its first sentence, and how many it has. */
  first: number;
  sentences: number;
  /** For one thing that the user told, how likely it is to last. `undefined` for a passage or the whole message. */
  lasting: number | undefined;
}

/** These bound what one huge message adds to every read of its row. The rest is still found by its words. */
const MOST_PASSAGES = 64;
const MOST_PASSING_REMARKS = 12;
const MOST_SENTENCES = 0xffff;
/** With fewer terms, a sentence that is no statement is a reaction such as "That sounds great". */
const FEWEST_TERMS = 3;

/** Gathers the meanings of a message as its sentences are read: the whole, each passage, and each thing a user told. */
export class MeaningCollector {
  readonly #vectors: WordVectors;
  readonly #statements: readonly LastingSpan[] | undefined;
  readonly #whole = emptySum();
  readonly #passages: { sum: Sum; first: number; sentences: number }[] = [];
  readonly #told: Part[] = [];
  #sentences = 0;
  #remarks = 0;

  /** `statements` are given for a user's message only. */
  constructor(vectors: WordVectors, statements: readonly LastingSpan[] | undefined) {
    this.#vectors = vectors;
    this.#statements = statements;
  }

  add(sentence: Sentence, startsPassage: boolean): void {
    const place = this.#sentences++;
    if (place >= MOST_SENTENCES) return;
    if (startsPassage && this.#passages.length <= MOST_PASSAGES) {
      this.#passages.push({ sum: emptySum(), first: place, sentences: 0 });
    }
    const passage = this.#passages.length <= MOST_PASSAGES ? this.#passages.at(-1) : undefined;
    if (passage) passage.sentences++;
    const statements = this.#statements?.filter((statement) => overlap(statement, sentence)) ?? [];
    if ((!passage && statements.length === 0) || !isEnglish(sentence.words, this.#vectors)) return;

    const sum = addWords(emptySum(), sentence.words, this.#vectors);
    addTo(this.#whole, sum);
    if (passage) addTo(passage.sum, sum);
    // A statement is taken without the rest of its sentence, which is often a request about something else.
    for (const statement of statements) {
      const words = sentence.words.filter((word) => overlap(word, statement));
      const meaning = words.length === sentence.words.length ? toMeaning(sum) : meaningOf(words, this.#vectors);
      if (meaning) this.#told.push({ meaning, first: place, sentences: 1, lasting: statement.lasting });
    }
    if (statements.length > 0 || !this.#isRemark(sentence)) return;
    const meaning = toMeaning(sum);
    if (meaning) this.#told.push({ meaning, first: place, sentences: 1, lasting: 0 });
    this.#remarks++;
  }

  /** The whole message comes first. None for a message that is not in English. */
  finish(): Part[] {
    const meaning = toMeaning(this.#whole);
    if (!meaning) return [];
    const [only] = this.#told;
    if (this.#sentences === 1 && only?.meaning.every((value, i) => value === meaning[i])) return this.#told;
    const parts: Part[] = [
      { meaning, first: 0, sentences: Math.min(this.#sentences, MOST_SENTENCES), lasting: undefined },
    ];
    for (const { sum, first, sentences } of this.#passages.length > 1 ? this.#passages : []) {
      const own = toMeaning(sum);
      if (own) parts.push({ meaning: own, first, sentences, lasting: undefined });
    }
    return [...parts, ...this.#told];
  }

  #isRemark({ traits, words }: Sentence): boolean {
    if (!this.#statements || !(traits & Trait.told) || this.#remarks >= MOST_PASSING_REMARKS) return false;
    let terms = 0;
    for (const word of words) if (word.terms.length > 0) terms++;
    return terms >= FEWEST_TERMS;
  }
}
