import { saturation } from '../../search/bm25.ts';
import type { Analysis } from '../../search/layout.ts';
import { Trait } from '../../text/english/traits.ts';

/** How one message meets the query. Every measure is a share of the query's whole weight. */
export interface Match {
  /** Of its best passage. */
  bm25: number;
  /** The query's terms that it holds, by their place in the query, and those of its best passage. Each once. */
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
  sentences: readonly SentenceMatch[];
}

export type SentenceMatch = readonly [sentence: number, share: number];

function blankMatch(terms: readonly number[], sentences: readonly SentenceMatch[]): Match {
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

export const NO_MATCH: Match = blankMatch([], []);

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
  /** By place: how often the passage under way holds it. All 0 between passages. */
  readonly #frequencies: Uint32Array;

  constructor(places: readonly Place[], averageLength: number) {
    this.shares = places.map(({ share }) => share);
    this.terms = places.flatMap(({ terms }) => terms);
    this.#isSpeaker = places.map(({ isSpeaker }) => isSpeaker);
    this.#counted = new Uint32Array(places.length);
    this.#frequencies = new Uint32Array(places.length);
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
    return this.shares[this.placeOf(term)] ?? 0;
  }

  match(analysis: Analysis): Match {
    for (let at = 0; at < analysis.terms; at++) {
      if (this.placeOf(analysis.term(at)) >= 0) return this.#measure(analysis);
    }
    return NO_MATCH;
  }

  /** The summed shares of these places, each counted once. */
  #cover(places: readonly number[]): number {
    this.#sum++;
    return this.#uncounted(places);
  }

  #uncounted(places: readonly number[]): number {
    let cover = 0;
    for (let i = 0; i < places.length; i++) {
      const place = places[i] as number;
      if (this.#counted[place] === this.#sum) continue;
      this.#counted[place] = this.#sum;
      cover += this.shares[place] as number;
    }
    return cover;
  }

  /** -1 for a term that is not asked for. */
  placeOf(term: number): number {
    return this.#sieve[term & SIEVE_MASK] === 0 ? -1 : (this.#places.get(term) ?? -1);
  }

  #measure(analysis: Analysis): Match {
    const sentences: SentenceMatch[] = [];
    const terms: number[] = [];
    const paired: number[] = [];
    const match = blankMatch(terms, sentences);
    let inPassage: number[] = [];
    let passageStart = 0;

    for (let sentence = 0, at = 0; sentence < analysis.sentences; sentence++) {
      const sum = ++this.#sum;
      let cover = 0;
      for (let previous = -2, end = at + analysis.termCount(sentence); at < end; at++) {
        const place = this.placeOf(analysis.term(at));
        const isWord = place >= 0 && !this.#isSpeaker[place];
        if (isWord && place === previous + 1 && !paired.includes(place)) paired.push(place, previous);
        previous = isWord ? place : -2;
        if (place < 0) continue;
        if ((this.#frequencies[place] as number)++ === 0) insertInOrder(inPassage, place);
        if (this.#counted[place] === sum) continue;
        this.#counted[place] = sum;
        cover += this.shares[place] as number;
        if (!terms.includes(place)) terms.push(place);
      }
      if (cover > 0) {
        noteSentence(match, cover, analysis.traits(sentence));
        sentences.push([sentence, cover]);
      }
      if (sentence + 1 < analysis.sentences && !analysis.startsPassage(sentence + 1)) continue;
      if (inPassage.length > 0) {
        this.#closePassage(match, inPassage, at - passageStart);
        inPassage = [];
      }
      passageStart = at;
    }
    match.passage = this.#cover(match.passageTerms);
    match.pairs = this.#cover(paired);
    return match;
  }

  /** Keeps the passage's measures if it is the best so far. */
  #closePassage(match: Match, places: readonly number[], length: number): void {
    let bm25 = 0;
    let count = 0;
    let distinctCount = 0;
    for (let i = 0; i < places.length; i++) {
      const place = places[i] as number;
      const frequency = this.#frequencies[place] as number;
      this.#frequencies[place] = 0;
      bm25 += (this.shares[place] as number) * saturation(frequency, length / this.#averageLength);
      if (this.#isSpeaker[place]) continue;
      count += frequency;
      distinctCount++;
    }
    if (bm25 <= match.bm25) return;
    match.bm25 = bm25;
    match.passageTerms = places;
    match.count = count;
    match.distinctCount = distinctCount;
  }
}

function noteSentence(match: Match, cover: number, traits: number): void {
  if (cover > Math.max(match.statement, match.question)) match.traits = traits;
  if (traits & Trait.question) match.question = Math.max(match.question, cover);
  else match.statement = Math.max(match.statement, cover);
}

/** Sums over places are made in one order, so that two like passages get exactly the same score. */
function insertInOrder(places: number[], place: number): void {
  let at = places.length;
  for (; at > 0 && (places[at - 1] as number) > place; at--) places[at] = places[at - 1] as number;
  places[at] = place;
}
