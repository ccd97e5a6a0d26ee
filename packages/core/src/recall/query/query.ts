import { DAY_MS } from '../../base/calendar.ts';
import { mapPaced } from '../../base/pacer.ts';
import { overlap } from '../../base/spans.ts';
import { runAtOnce } from '../../base/steps.ts';
import type { RecallRequest } from '../../block/request.ts';
import { fingerprintOf } from '../../search/fingerprint.ts';
import { loadClassifier } from '../../statements/classifier/load.ts';
import { loadDateFinder, mayHoldDate } from '../../text/dates/find.ts';
import { Trait } from '../../text/english/traits.ts';
import { isEnglish, type Meaning, meaningOf } from '../../text/meaning.ts';
import { read } from '../../text/reading.ts';
import { splitSpan } from '../../text/sentences.ts';
import { isSmallTalk } from '../../text/small-talk.ts';
import { isTalk, isTopical, isVague } from '../../text/topical.ts';
import { loadWordVectors, type WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { termsIn, type Word, wordsOf } from '../../text/words.ts';
import { type Cues, cuesOf, namesIn, ownedIn } from './cues.ts';
import { bothEnds, contextWords, leansOnChat } from './follow-up.ts';
import { type Intent, intentOf, UNKNOWN_INTENT } from './intent.ts';
import { ownSentences } from './intent-features.ts';
import { mayBeMisspelt } from './misspellings.ts';
import { relatedTerms } from './related.ts';

/** Epoch milliseconds; `to` is exclusive. */
export interface Period {
  from: number;
  to: number;
}

/** What an English query means, by the word vectors. */
export interface QueryMeaning {
  vectors: WordVectors;
  /** The words to sum. Which of them name a speaker, and so say nothing of the topic, shows only later. */
  words: readonly Word[];
  /** Of the chat's last exchange. */
  context: Meaning | undefined;
}

export interface Query {
  /** The text, or both ends of a long one. */
  question: string;
  /** Each once, in order of first use. */
  terms: number[];
  /** The terms of each different word. A word can have several: its parts and its looser forms. */
  words: (readonly number[])[];
  /** The terms that a word may stand for, by the word's first term. */
  related: ReadonlyMap<number, readonly number[]>;
  /** The words that may be misspelt, by their first term. */
  doubtful: ReadonlyMap<number, string>;
  /** Those of the terms that only spell out a date, or the act of talking. */
  asides: ReadonlySet<number>;
  /** Those of the terms that a follow-up takes from the chat. */
  borrowed: ReadonlySet<number>;
  /** The terms of the words that are written as names, and of those that follow "my" or "our". */
  names: ReadonlySet<number>;
  owned: ReadonlySet<number>;
  periods: Period[];
  now: number;
  /** Asks about a time and nothing else. */
  isDateOnly: boolean;
  /** None of its words names a topic, and it holds no paste. */
  isTopicless: boolean;
  isSmallTalk: boolean;
  isEnglish: boolean;
  /** It asks or orders, and tells nothing. */
  isRequest: boolean;
  /** The same as that of a message with the same words. */
  fingerprint: number;
  /** It is known to come after other turns of a chat. */
  isInChat: boolean;
  cues: Cues;
  intent: Intent;
  /** `undefined` in another language, or with the word vectors turned off. */
  meaning: QueryMeaning | undefined;
  wasShortened: boolean;
}

/** Each term costs a read of the index. */
const MAX_WORDS = 128;
const MAX_TERMS_PER_WORD = 12;
/** Of a pasted log or document, the question is at one end. */
const WORDS_FROM_EACH_END = 32;
const MAX_CHARACTERS = 100_000;
const CHARACTERS_BETWEEN_PAUSES = 20_000;
/** Dates and turns of phrase in the middle of a paste are not the asker's. */
export const MAX_QUESTION_CHARACTERS = 1000;
const MAX_PERIODS = 4;
/** In characters. A bare name or keyword is as short, and must not be taken for one. */
const LONGEST_GO_AHEAD = 30;
const SURE_OF_GO_AHEAD = 0.6;
const MAX_BORROWED_WORDS = 24;
/** A longer prompt has enough words that are spelt right. */
const MAX_WORDS_FOR_SPELLING = 12;
const MAX_KEYWORDS = 3;

export type QueryOptions = Pick<RecallRequest, 'now' | 'timeZone' | 'chat' | 'wordVectors'>;

export async function parseQuery(input: string, options: QueryOptions): Promise<Query> {
  const { now, timeZone, chat } = options;
  const vectors = await loadWordVectors();
  const text = bothEnds(input, MAX_CHARACTERS);
  const question = bothEnds(input, MAX_QUESTION_CHARACTERS);
  const reading = read(question);
  const asked = reading.flatMap((sentence) => sentence.words);
  const own = ownSentences(reading).flatMap((sentence) => sentence.words);
  const found = mayHoldDate(question) ? (await loadDateFinder([question]))(question, now, timeZone, 'past') : [];
  const dates = found.slice(0, MAX_PERIODS);
  const [undated, dated] = partition(asked, (word) => !dates.some((date) => overlap(date, word)));

  const inEnglish = isEnglish(own, vectors);
  const intent = inEnglish ? intentOf(reading, vectors) : UNKNOWN_INTENT;
  const context = contextWords(chat);
  const hasOwnTarget = dates.length > 0 || intent.categories.length > 0 || intent.wantsLastChat;
  const isFollowUp = context.length > 0 && !hasOwnTarget && leansOnChat(question, asked);
  const borrowed = isFollowUp ? distinctWords(context.filter(isTopical)).slice(-MAX_BORROWED_WORDS) : [];

  const distinct = distinctWords(text === question ? asked : await wordsWithPauses(text));
  // In a follow-up, "recommend" would find every chat that says it, and "first" every list.
  const said = isFollowUp ? distinct.filter(isTopical) : likeliestWords(distinct);
  const words = distinctWords([...said, ...borrowed]).map(({ terms }) => terms.slice(0, MAX_TERMS_PER_WORD));
  const terms = [...new Set(words.flat())];
  const dateTerms = termsOnlyIn(dated, undated);
  const asides = new Set(terms.filter((term) => isTalk(term) || dateTerms.has(term)));
  // In a sentence of another language, a word that is one letter from an English one is no slip.
  const doubtful =
    said.length <= (inEnglish ? MAX_WORDS_FOR_SPELLING : MAX_KEYWORDS)
      ? said.filter((word) => mayBeMisspelt(word, vectors))
      : [];
  const meant = isFollowUp ? [...said, ...said, ...borrowed] : own;
  return {
    question,
    terms,
    words,
    related: relatedTerms(said, text),
    doubtful: new Map(doubtful.map(({ terms: [stem = 0], spelling }) => [stem, spelling.text])),
    asides,
    borrowed: termsOnlyIn(borrowed, said),
    names: new Set(namesIn(asked).filter((term) => !asides.has(term))),
    owned: new Set(ownedIn(asked)),
    periods: dates.map(({ from, to }) => ({ from, to })),
    now,
    isDateOnly: dates.length > 0 && terms.every((term) => asides.has(term) || isVague(term)),
    isTopicless: !undated.some(isTopical) && own.length === asked.length,
    isSmallTalk: isSmallTalk(question, asked) || (!inEnglish && (await isGoAhead(question))),
    isEnglish: inEnglish,
    isRequest: reading.every(({ traits }) => !(traits & Trait.told)),
    fingerprint: runAtOnce(fingerprintOf(question)),
    isInChat: chat.length > 0,
    cues: cuesOf(question, asked),
    intent,
    meaning:
      inEnglish && options.wordVectors ? { vectors, words: meant, context: meaningOf(context, vectors) } : undefined,
    wasShortened: distinct.length > MAX_WORDS || text.length < input.length,
  };
}

/** The lists of thanks and go-aheads know many languages, and the classifier knows more wordings in a few. */
async function isGoAhead(text: string): Promise<boolean> {
  if (text.length > LONGEST_GO_AHEAD) return false;
  const { whole } = (await loadClassifier())({ content: text }, 'user');
  return whole?.kind === 'go-ahead' && whole.sureness >= SURE_OF_GO_AHEAD;
}

async function wordsWithPauses(text: string): Promise<Word[]> {
  const parts = splitSpan(text, { start: 0, end: text.length }, CHARACTERS_BETWEEN_PAUSES);
  return (await mapPaced(parts, ({ start, end }) => wordsOf(text, start, end))).flat();
}

/** A date names when a thing happened, and people tell of it in the days after. */
export const TOLD_WITHIN_MS: number = 7 * DAY_MS;

export function isWithin(time: number, periods: readonly Period[], grace = 0): boolean {
  return periods.length > 0 && periods.some(({ from, to }) => time >= from && time < to + grace);
}

function partition(words: readonly Word[], holds: (word: Word) => boolean): [Word[], Word[]] {
  return [words.filter(holds), words.filter((word) => !holds(word))];
}

function termsOnlyIn(these: readonly Word[], others: readonly Word[]): Set<number> {
  const only = new Set(termsIn(these));
  if (only.size > 0) for (const term of termsIn(others)) only.delete(term);
  return only;
}

function distinctWords(all: readonly Word[]): Word[] {
  const words = new Map<string, Word>();
  for (const word of all) {
    const key = word.terms.join();
    if (key !== '' && !words.has(key)) words.set(key, word);
  }
  return [...words.values()];
}

/** Before the index has said which are rare: both ends, then plain words before numbers and ids, and long ones first. */
function likeliestWords(words: Word[]): Word[] {
  if (words.length <= MAX_WORDS) return words;
  const middle = words
    .slice(WORDS_FROM_EACH_END, -WORDS_FROM_EACH_END)
    .map((word) => ({ word, promise: /\d/.test(word.spelling.text) ? 0 : word.end - word.start }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MAX_WORDS - 2 * WORDS_FROM_EACH_END)
    .map(({ word }) => word);
  return [...words.slice(0, WORDS_FROM_EACH_END), ...middle, ...words.slice(-WORDS_FROM_EACH_END)];
}
