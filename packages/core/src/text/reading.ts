import type { Span } from '../base/spans.ts';
import { type Clause, clausesIn } from './clauses.ts';
import { CONDITIONS } from './english/clause-cues.ts';
import { REPORTING_VERBS } from './english/source-cues.ts';
import { Trait } from './english/traits.ts';
import { ListIntroductions } from './list-introductions.ts';
import { sentencesOf } from './sentences.ts';
import { type Borrowing, borrowingsIn } from './sources.ts';
import { type Word, wordsOf } from './words.ts';

/** A sentence or a line, with all that is known of it. */
export interface Sentence extends Span {
  words: Word[];
  /** They leave out a list's number, and the words that join them. */
  clauses: Clause[];
  /** Bits of `Trait`. */
  traits: number;
  /** An earlier sentence without which this one would mean something else. */
  leadIn: Span | undefined;
}

/** The one reading of a text, which every feature works from. */
export type Reading = readonly Sentence[];

/** Where a text's sentences lie, and which of its parts are not the speaker's own words. */
export interface Layout {
  spans: Span[];
  borrowings: Borrowing[];
}

const LIST_MARKER = /(?:[-*+•–]|\d{1,3}[.)]|[a-z][.)])[ \t]/y;
const CODE_SIGN = /[{}=`]/;
const QUESTION_MARK = /[?？؟]/;
/** So short a sentence after a question is its answer: "On Fridays? Never." */
const LONGEST_BARE_ANSWER = 3;
/** A quotation that takes up less of its clause is a title or a term in the speaker's own sentence. */
const QUOTED_SHARE = 0.6;

export function read(text: string): Reading {
  return [...readSentences(text)];
}

/** One sentence at a time, so that a huge text is never held as words all at once. */
export function* readSentences(text: string, layout?: Layout): Generator<Sentence> {
  const spans = layout?.spans ?? sentencesOf(text);
  const borrowings = layout?.borrowings ?? borrowingsIn(text);
  const lists = new ListIntroductions(text);
  let next = 0;
  let previous: Sentence | undefined;
  for (const span of spans) {
    const { start, end } = span;
    const words = wordsOf(text, start, end);
    LIST_MARKER.lastIndex = start;
    const bodyStart = LIST_MARKER.test(text) ? LIST_MARKER.lastIndex : start;
    const isNumbered = (words[0]?.start ?? end) < bodyStart;
    const clauses = clausesIn(text, span, isNumbered ? words.slice(1) : words);
    const isAnswer = previous && previous.traits & Trait.question && words.length <= LONGEST_BARE_ANSWER;
    let leadIn = lists.governing(span, bodyStart > start) ?? (isAnswer ? spanOf(previous as Span) : undefined);
    for (const clause of clauses) {
      const { start: first } = clause.words[0] as Word;
      while ((borrowings[next]?.end ?? Infinity) <= first) next++;
      const borrowing = borrowings[next];
      if (!borrowing || !covers(borrowing, clause)) continue;
      clause.source = borrowing.source;
      const introduction = sentenceAt(spans, borrowing.introducedAt);
      if (introduction === span) clause.leadIn = wordsBefore(clause, span);
      else if (introduction && introduction.start < start) leadIn = introduction;
    }
    markDependents(clauses, span);
    for (const clause of clauses) clause.leadIn ??= leadIn;
    previous = { start, end, words, clauses, traits: traitsOf(text, span, words, clauses), leadIn };
    yield previous;
  }
}

/** The sentences that are not code. */
export function proseSentences(reading: Iterable<Sentence>): Sentence[] {
  return [...reading].filter(({ clauses }) => clauses.some(({ source }) => source !== 'code'));
}

const spanOf = ({ start, end }: Span): Span => ({ start, end });

function wordsBefore(clause: Clause, sentence: Span): Span | undefined {
  return clause.opener && { start: sentence.start, end: clause.start };
}

function covers(borrowing: Borrowing, { words }: Clause): boolean {
  const within = words.filter(({ start }) => start >= borrowing.start && start < borrowing.end);
  if (borrowing.source !== 'quoted') return within.length > 0;
  const opensClause = within[0] === words[0];
  // Whoever says "I" in quotation marks is not the speaker.
  const speaksOfSelf = ((within[0]?.spelling.traits ?? 0) & Trait.firstPerson) > 0;
  return (opensClause || speaksOfSelf) && within.length >= QUOTED_SHARE * words.length;
}

function sentenceAt(spans: readonly Span[], place: number | undefined): Span | undefined {
  if (place === undefined) return undefined;
  let low = 0;
  for (let high = spans.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((spans[middle] as Span).start <= place) low = middle;
    else high = middle - 1;
  }
  return spans[low];
}

/** Within a sentence, what follows "she said" is hers, and what follows "if" is supposed, up to a "but" or a request. */
function markDependents(clauses: readonly Clause[], sentence: Span): void {
  let isReported = false;
  let isConditional = false;
  for (const clause of clauses) {
    if (clause.source !== 'own') continue;
    const joiner = clause.joiner?.spelling.text;
    if (joiner === 'but' || joiner === 'so' || clause.mood === 'asked') [isReported, isConditional] = [false, false];
    if (isReported || isConditional) clause.leadIn = wordsBefore(clause, sentence);
    if (isConditional && clause.mood === 'told') clause.mood = 'supposed';
    isReported = (isReported && clause.mood !== 'ordered') || reportsSpeech(clause.words);
    isConditional ||= CONDITIONS.has((clause.words[0] as Word).spelling.text);
    if (isReported) clause.source = 'reported';
  }
}

/** A verb of saying that comes before any "I", "we" or "you" has someone else for its subject. */
function reportsSpeech(words: readonly Word[]): boolean {
  for (let at = 0; at < words.length; at++) {
    const { spelling } = words[at] as Word;
    const { wordClass, text } = spelling;
    if (wordClass === 'self' || wordClass === 'us' || wordClass === 'you') return false;
    if (text === 'according' || (at > 0 && REPORTING_VERBS.has(text) && isSpeakerBefore(words, at))) return true;
  }
  return false;
}

/** "That said" and "the worker writes logs" report nothing. */
function isSpeakerBefore(words: readonly Word[], at: number): boolean {
  const isAside = words[at - 1]?.spelling.text === 'that' || words[at - 1]?.spelling.wordClass === 'be';
  const isPhysical = words[at]?.spelling.text.startsWith('wr') && words[at + 1]?.spelling.wordClass !== 'self';
  return !isAside && !isPhysical;
}

function traitsOf(text: string, { start, end }: Span, words: readonly Word[], clauses: readonly Clause[]): number {
  const sentence = text.slice(start, end);
  let traits = (CODE_SIGN.test(sentence) ? Trait.code : 0) | (QUESTION_MARK.test(sentence) ? Trait.question : 0);
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    // "Thanks, Ada!" names somebody, and tells nothing about them.
    const isName = at > 0 && word.spelling.isCapitalised && text.charAt(word.start - 2) !== ',';
    traits |= word.spelling.traits || (isName ? Trait.name : 0);
  }
  let isBorrowed = clauses.length > 0;
  for (const { source, mood } of clauses) {
    if (source !== 'own' && source !== 'reported') continue;
    isBorrowed = false;
    if (mood === 'told') traits |= Trait.told;
    else if (mood === 'asked') traits |= Trait.question;
  }
  return isBorrowed ? traits | Trait.borrowed : traits;
}
