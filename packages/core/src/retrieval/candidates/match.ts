import { saturation } from '../../index/bm25.ts';
import type { Analysis } from '../../index/layout.ts';
import { Trait } from '../../language/english/traits.ts';

/** How one message meets the query. Every measure is a share of the query's whole weight. */
export interface Match {
  /** Of its best passage. */
  bm25: number;
  /** The query's terms that it holds, by their place in the query, and those of its best passage. */
  terms: readonly number[];
  passageTerms: readonly number[];
  /** How many of the best passage's words match, speakers' names aside, and how many different ones. */
  count: number;
  distinctCount: number;
  /** Terms found in the best passage, and in its best statement and best question. */
  passage: number;
  statement: number;
  question: number;
  /** Neighbours in the query that are neighbours here. */
  pairs: number;
  /** Of the sentence that matches best. */
  traits: number;
  /** For each sentence that holds a term. */
  sentences: ReadonlyMap<number, number>;
}

function blankMatch(terms: readonly number[], sentences: ReadonlyMap<number, number>): Match {
  return {
    bm25: 0,
    terms,
    passageTerms: terms,
    count: 0,
    distinctCount: 0,
    passage: 0,
    statement: 0,
    question: 0,
    pairs: 0,
    traits: 0,
    sentences,
  };
}

export const NO_MATCH: Match = blankMatch([], new Map());

/** One thing that the query asks for. Any of its terms will do. */
export interface Place {
  terms: readonly number[];
  share: number;
  isSpeaker: boolean;
}

const SIEVE_MASK = 1023;

/** Finds a query's terms in messages. */
export class Matcher {
  /** By place in the query. They sum to 1 at most. */
  readonly shares: readonly number[];
  readonly terms: readonly number[];
  /** Marks the places counted so far by the sum under way. */
  readonly #counted: Uint32Array;
  #sum = 0;
  readonly #isSpeaker: readonly boolean[];
  readonly #places: Map<number, number>;
  /** Rules out most terms faster than the map can. */
  readonly #sieve = new Uint8Array(SIEVE_MASK + 1);
  readonly #averageLength: number;

  constructor(places: readonly Place[], averageLength: number) {
    this.shares = places.map(({ share }) => share);
    this.terms = places.flatMap(({ terms }) => terms);
    this.#isSpeaker = places.map(({ isSpeaker }) => isSpeaker);
    this.#counted = new Uint32Array(places.length);
    this.#places = new Map(places.flatMap(({ terms }, place) => terms.map((term) => [term, place] as const)));
    this.#averageLength = averageLength;
    for (const term of this.#places.keys()) this.#sieve[term & SIEVE_MASK] = 1;
  }

  /** The share of the query that these messages' best passages hold between them. */
  coverTogether(matches: readonly (Match | undefined)[]): number {
    this.#sum++;
    let cover = 0;
    for (let i = 0; i < matches.length; i++) {
      const match = matches[i];
      if (match && match !== NO_MATCH) cover += this.#uncounted(match.passageTerms);
    }
    return cover;
  }

  /** 0 for a term that is not asked for. */
  shareOf(term: number): number {
    return this.shares[this.#placeOf(term)] ?? 0;
  }

  match(analysis: Analysis): Match {
    let first = 0;
    while (first < analysis.terms && this.#placeOf(analysis.term(first)) < 0) first++;
    return first < analysis.terms ? this.#measure(analysis) : NO_MATCH;
  }

  /** The summed shares of these places, each counted once. */
  #cover(places: readonly number[]): number {
    this.#sum++;
    return this.#uncounted(places);
  }

  #uncounted(places: readonly number[]): number {
    let cover = 0;
    for (const place of places) {
      if (this.#counted[place] === this.#sum) continue;
      this.#counted[place] = this.#sum;
      cover += this.shares[place] as number;
    }
    return cover;
  }

  #placeOf(term: number): number {
    return this.#sieve[term & SIEVE_MASK] === 0 ? -1 : (this.#places.get(term) ?? -1);
  }

  #measure(analysis: Analysis): Match {
    const sentences = new Map<number, number>();
    const terms: number[] = [];
    const paired: number[] = [];
    const match = blankMatch(terms, sentences);
    let inPassage: number[] = [];
    let passageLength = 0;

    for (let sentence = 0, at = 0; sentence < analysis.sentences; sentence++) {
      const found = inPassage.length;
      const end = at + analysis.termCount(sentence);
      passageLength += end - at;
      for (let previous = -2; at < end; at++) {
        const place = this.#placeOf(analysis.term(at));
        const isWord = place >= 0 && !this.#isSpeaker[place];
        if (place >= 0) {
          inPassage.push(place);
          if (!terms.includes(place)) terms.push(place);
          if (isWord && place === previous + 1 && !paired.includes(place)) paired.push(place, previous);
        }
        previous = isWord ? place : -2;
      }
      if (inPassage.length > found) {
        const cover = this.#cover(inPassage.slice(found));
        const traits = analysis.traits(sentence);
        if (cover > Math.max(match.statement, match.question)) match.traits = traits;
        if (traits & Trait.question) match.question = Math.max(match.question, cover);
        else match.statement = Math.max(match.statement, cover);
        sentences.set(sentence, cover);
      }
      if (sentence + 1 < analysis.sentences && !analysis.startsPassage(sentence + 1)) continue;
      const bm25 = this.#bm25(inPassage, passageLength);
      if (bm25 > match.bm25) {
        match.bm25 = bm25;
        match.passageTerms = inPassage;
      }
      if (inPassage.length > 0) inPassage = [];
      passageLength = 0;
    }
    // They were sorted for the BM25, so repeats lie together.
    for (const [at, place] of match.passageTerms.entries()) {
      if (this.#isSpeaker[place]) continue;
      match.count++;
      if (at === 0 || place !== match.passageTerms[at - 1]) match.distinctCount++;
    }
    match.passage = this.#cover(match.passageTerms);
    match.pairs = this.#cover(paired);
    return match;
  }

  #bm25(places: number[], length: number): number {
    if (places.length > 1) places.sort((a, b) => a - b);
    let sum = 0;
    for (let i = 0, start = 0; i < places.length; i++) {
      if (places[i + 1] === places[i]) continue;
      sum += (this.shares[places[i] as number] as number) * saturation(i + 1 - start, length / this.#averageLength);
      start = i + 1;
    }
    return sum;
  }
}
