import { DAY_MS } from '../../base/calendar.ts';
import type { Span } from '../../base/spans.ts';
import type { Category } from '../../base/types/messages.ts';
import { loadDateFinder, mayHoldDate } from '../../language/dates/find.ts';
import { termsOf, type Word, wordsOf } from '../../language/words.ts';
import { type Cues, cuesOf, isSmallTalk, isVague, namesIn, ownedIn, talkTerms } from './cues.ts';
import { categoriesAskedFor } from './intent.ts';
import { relatedTerms } from './related.ts';

/** Epoch milliseconds; `to` is exclusive. */
export interface Period {
  from: number;
  to: number;
}

export interface Query {
  /** Each once, in order of first use. */
  terms: number[];
  /** The terms of each different word. A word can have several: its parts and its looser forms. */
  words: (readonly number[])[];
  /** The terms that a word may stand for, by the word's first term. */
  related: ReadonlyMap<number, readonly number[]>;
  /** Those of the terms that only spell out a date, or the act of talking. */
  asides: ReadonlySet<number>;
  /** The terms of the words that are written as names, and of those that follow "my" or "our". */
  names: ReadonlySet<number>;
  owned: ReadonlySet<number>;
  periods: Period[];
  /** Asks about a time and nothing else. */
  isDateOnly: boolean;
  isSmallTalk: boolean;
  categories: Category[];
  cues: Cues;
  wasShortened: boolean;
}

/** Each term costs a read of the index. */
const MAX_WORDS = 128;
const MAX_TERMS_PER_WORD = 12;
/** Of a pasted log or document, the question is at one end. */
const WORDS_FROM_EACH_END = 32;
const MAX_CHARACTERS = 1_000_000;
/** Dates and turns of phrase in the middle of a paste are not the asker's. */
const MAX_QUESTION_CHARACTERS = 1000;
const MAX_PERIODS = 4;

export async function parseQuery(input: string, now: number, timeZone: string): Promise<Query> {
  const text = bothEnds(input, MAX_CHARACTERS);
  const question = bothEnds(input, MAX_QUESTION_CHARACTERS);
  const found = mayHoldDate(question) ? (await loadDateFinder([question]))(question, now, timeZone, 'past') : [];
  const dates = found.slice(0, MAX_PERIODS);

  const distinct = distinctWords(text);
  const kept = distinct.length > MAX_WORDS ? likeliestWords(distinct, text) : distinct;
  const words = kept.map(({ terms }) => terms.slice(0, MAX_TERMS_PER_WORD));
  const terms = [...new Set(words.flat())];
  const talk = talkTerms();
  const topic = new Set(dates.length > 0 ? termsOf(without(text, question, dates)) : terms);
  const asides = new Set(terms.filter((term) => talk.has(term) || !topic.has(term)));
  return {
    terms,
    words,
    related: relatedTerms(kept, text),
    asides,
    names: new Set(namesIn(question).filter((term) => !asides.has(term))),
    owned: new Set(ownedIn(question)),
    periods: dates.map(({ from, to }) => ({ from, to })),
    isDateOnly: dates.length > 0 && terms.every((term) => asides.has(term) || isVague(term)),
    isSmallTalk: isSmallTalk(question),
    categories: categoriesAskedFor(question),
    cues: cuesOf(question),
    wasShortened: kept.length < distinct.length || text.length < input.length,
  };
}

/** A date names when a thing happened, and people tell of it in the days after. */
export const TOLD_WITHIN_MS: number = 7 * DAY_MS;

export function isWithin(time: number, periods: readonly Period[], grace = 0): boolean {
  for (const { from, to } of periods) if (time >= from && time < to + grace) return true;
  return false;
}

function bothEnds(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit / 2)}\n${text.slice(-limit / 2)}`.toWellFormed();
}

/** `spans` are places in `question`, which is all of `text` unless that is long. */
function without(text: string, question: string, spans: readonly Span[]): string {
  return spans.reduce((rest, { start, end }) => rest.replace(question.slice(start, end), ' '), text);
}

function distinctWords(text: string): Word[] {
  const words = new Map<string, Word>();
  for (const word of wordsOf(text)) {
    const key = word.terms.join();
    if (key !== '' && !words.has(key)) words.set(key, word);
  }
  return [...words.values()];
}

/** Before the index has said which are rare: both ends, then plain words before numbers and ids, and long ones first. */
function likeliestWords(words: readonly Word[], text: string): Word[] {
  const middle = words
    .slice(WORDS_FROM_EACH_END, -WORDS_FROM_EACH_END)
    .map((word) => ({ word, promise: /\d/.test(text.slice(word.start, word.end)) ? 0 : word.end - word.start }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MAX_WORDS - 2 * WORDS_FROM_EACH_END)
    .map(({ word }) => word);
  return [...words.slice(0, WORDS_FROM_EACH_END), ...middle, ...words.slice(-WORDS_FROM_EACH_END)];
}
