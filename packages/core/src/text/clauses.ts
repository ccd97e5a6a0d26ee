import type { Span } from '../base/spans.ts';
import {
  ASKED_OF,
  LEANING,
  NOUN_OPENERS,
  REASONS,
  RELATIVES,
  REQUEST_OPENERS,
  SPLITTING_JOINERS,
  SUBJECTS,
  VERBS,
} from './english/clause-cues.ts';
import { isNegated, type Mood, moodOf } from './mood.ts';
import type { Source } from './sources.ts';
import type { Word } from './words.ts';

/** A sentence, or a part of one that could stand alone. It is the unit that is judged and quoted. */
export interface Clause extends Span {
  /** Never empty. */
  words: Word[];
  /** The word that joins it to the clause before, which is left out of both. */
  joiner: Word | undefined;
  /** The first word of its sentence, if another clause holds that. */
  opener: Word | undefined;
  endsInQuestionMark: boolean;
  source: Source;
  mood: Mood;
  /** It holds a "not", "no" or "never", whatever that applies to. */
  isNegated: boolean;
  /** Earlier words without which it would mean something else: who said it, its condition, or a list's "Do not:". */
  leadIn: Span | undefined;
}

/** Anything shorter, such as "oh wait" or "by the way", stays with the words that it introduces. */
const SHORTEST_CLAUSE = 3;
/** Up to this many words, a clause such as "if it rains" stays with the one that it leans on. */
const LONGEST_LEANING = 12;
const WORDS_SHOWING_MOOD = 6;
const PAUSE = /[,;:(—–]| -+ |\.\.|…| ["“«]/;
const LEADING_MARKS = '"\'`“‘$£€~/.@#';
const TRAILING_MARKS = ' \t,;:(—–-';
const OPENING_QUOTES = '"“«';

/** Splits a sentence's words. Each clause starts out as the speaker's own, with no lead-in. */
export function clausesIn(text: string, sentence: Span, words: Word[]): Clause[] {
  if (words.length === 0) return [];
  const clauses: Clause[] = [];
  let from = 0;
  for (let at = 2; at <= words.length - 2; at++) {
    const next = nextClauseAt(text, words, from, at);
    if (next === undefined) continue;
    clauses.push(clauseOf(text, words, from, at, sentence));
    from = next;
    at = next + 1;
  }
  clauses.push(clauseOf(text, words, from, words.length, sentence));
  return clauses;
}

/** Cuts words into runs at each comma, dash or bracket. */
export function phrasesIn(text: string, words: readonly Word[]): Word[][] {
  const phrases: Word[][] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const before = words[at - 1];
    if (before && !isPauseBetween(text, before, word)) phrases.at(-1)?.push(word);
    else phrases.push([word]);
  }
  return phrases;
}

function isPauseBetween(text: string, before: Word, after: Word): boolean {
  return after.start - before.end > 1 && PAUSE.test(text.slice(before.end, after.start));
}

/** Whether a subject and its verb start here: "I ...", "my sister is", "the API runs". */
function startsStatement(words: readonly Word[], at: number): boolean {
  const first = words[at]?.spelling;
  if (first === undefined) return false;
  const { wordClass } = first;
  if (SUBJECTS.has(wordClass)) return true;
  if (!NOUN_OPENERS.has(wordClass) && wordClass !== 'name' && wordClass !== 'tool') return false;
  // "It" and "that" point back, so what they start is no statement without the clause before.
  if (wordClass === 'it' && first.text !== 'this') return false;
  for (let i = at + 1; i <= at + 4; i++) {
    const word = words[i]?.spelling;
    if (word === undefined) return false;
    if (VERBS.has(word.wordClass) || word.wordClass === 'life') return true;
    // As in "my wife drives".
    if (word.wordClass === '-s' && wordClass === 'mine' && i > at + 1) return true;
    if (word.isGrammar) return false;
  }
  return false;
}

function startsRequest(words: readonly Word[], at: number): boolean {
  const word = words[at]?.spelling;
  if (word === undefined) return false;
  if (word.wordClass === 'do' || word.wordClass === 'be') {
    return ASKED_OF.has(words[at + 1]?.spelling.wordClass ?? 'other');
  }
  const isAnyIdeas = word.text === 'any' && at > 0;
  return isAnyIdeas || (REQUEST_OPENERS.has(word.wordClass) && (at === 0 || !RELATIVES.has(word.text)));
}

/** "can you" and "what should I" start a request even with no comma before them. */
function startsPlainRequest(words: readonly Word[], at: number): boolean {
  const { wordClass } = (words[at] as Word).spelling;
  if (wordClass !== 'modal' && wordClass !== 'wh') return false;
  const next = words[at + 1]?.spelling.wordClass;
  if (wordClass === 'modal') return next === 'you' && words[at - 1]?.spelling.wordClass !== 'wh';
  return (next === 'modal' || next === 'do') && ASKED_OF.has(words[at + 2]?.spelling.wordClass ?? 'other');
}

/** "I'm vegan" is whole in two words, and "I think" is not. */
function isWhole(words: readonly Word[], from: number, to: number): boolean {
  if (to - from !== 2) return to - from >= SHORTEST_CLAUSE;
  const second = (words[from + 1] as Word).spelling;
  return words[from]?.spelling.text === 'im' && !second.isGrammar && second.wordClass !== 'chatter';
}

/** Where the next clause's words begin, if one that began at `from` ends before `at`. */
function nextClauseAt(text: string, words: readonly Word[], from: number, at: number): number | undefined {
  const before = words[at - 1] as Word;
  const { spelling } = words[at] as Word;
  const isReason = REASONS.has(spelling.text) && startsRequest(words, from);
  const isJoined = isReason || SPLITTING_JOINERS.has(spelling.text);
  const isPaused = isPauseBetween(text, before, words[at] as Word);
  const runsOn = !isJoined && !isPaused;
  if (runsOn && !(startsPlainRequest(words, at) && startsStatement(words, from))) return undefined;
  const isGivenThat = spelling.text === 'given' && words[at + 1]?.spelling.text === 'that';
  const next = at + Number(isJoined) + Number(isGivenThat);
  if (!isWhole(words, from, at) || !isWhole(words, next, words.length)) return undefined;
  if (runsOn) return next;
  if (spelling.text === 'and' && joinsSubjects(words, from, at, isPaused)) return undefined;
  const leans = LEANING.has(words[from]?.spelling.text ?? '') && at - from < LONGEST_LEANING;
  if (!isJoined && leans) return undefined;
  if (startsStatement(words, next)) return next;
  if (spelling.text === 'so' && moodOf(words.slice(next, next + WORDS_SHOWING_MOOD), false) === 'ordered') return next;
  return (isPaused || spelling.text === 'so') && startsRequest(words, next) ? next : undefined;
}

/** In "my wife and I", the joiner is inside the subject. */
function joinsSubjects(words: readonly Word[], from: number, at: number, isPaused: boolean): boolean {
  if (words[at + 1]?.spelling.text === 'i' && words[at - 1]?.spelling.wordClass === 'kin') return true;
  const isVerbal = ({ spelling: { wordClass } }: Word): boolean =>
    SUBJECTS.has(wordClass) || VERBS.has(wordClass) || wordClass === 'order';
  return !isPaused && !words.slice(from, at).some(isVerbal);
}

function clauseOf(text: string, all: Word[], from: number, to: number, sentence: Span): Clause {
  const isLast = to === all.length;
  const words = from === 0 && isLast ? all : all.slice(from, to);
  let start = (all[from] as Word).start;
  while (start > sentence.start && LEADING_MARKS.includes(text.charAt(start - 1))) start--;
  const wordsEnd = (all[to - 1] as Word).end;
  let end = isLast ? sentence.end : (all[to] as Word).start;
  if (!isLast) while (end > wordsEnd + 1 && isOpeningMark(text, end - 1)) end--;
  while (end > wordsEnd && TRAILING_MARKS.includes(text.charAt(end - 1))) end--;
  const previous = all[from - 1];
  const isJoined = previous !== undefined && SPLITTING_JOINERS.has(previous.spelling.text);
  const isReason = previous !== undefined && (REASONS.has(previous.spelling.text) || previous.spelling.text === 'that');
  const endsInQuestionMark = isLast && !isReason && /[?？؟]/.test(text.slice(wordsEnd, end));
  return {
    start,
    end,
    words,
    joiner: isJoined ? previous : undefined,
    opener: from > 0 ? all[0] : undefined,
    endsInQuestionMark,
    source: 'own',
    mood: moodOf(words, endsInQuestionMark),
    isNegated: isNegated(words),
    leadIn: undefined,
  };
}

/** A mark that belongs to the word after it. */
function isOpeningMark(text: string, at: number): boolean {
  const mark = text.charAt(at);
  return (OPENING_QUOTES.includes(mark) || LEADING_MARKS.includes(mark)) && !/\s/.test(text.charAt(at + 1));
}
