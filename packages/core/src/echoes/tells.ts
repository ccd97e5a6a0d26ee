import { overlap, type Span } from '../base/spans.ts';
import type { Clause } from '../text/clauses.ts';
import { Trait } from '../text/english/traits.ts';
import { isCommonWord, isEnglish } from '../text/meaning.ts';
import type { Mood } from '../text/mood.ts';
import type { Sentence } from '../text/reading.ts';
import type { WordVectors } from '../text/word-vectors/word-vectors.ts';
import type { Word } from '../text/words.ts';
import { FRAMING, SECOND_PERSON, TIMING } from './echo-cues.ts';

/** A word that carries part of what a clause says. */
export interface KeyWord {
  term: number;
  /** Its first letters, by which "allergy" is known for "allergic". Empty for a shorter or longer word. */
  opening: string;
  /** A `code` is made up, as a PIN or an address is. A `value` is any other number, name or rare word. */
  kind: 'code' | 'rare name' | 'value' | 'plain';
  /** A number of three digits or more, round ones too. */
  isFigure: boolean;
  /** How much it says by itself: about 1 for "nurse" or "locker", and a quarter for "try" or "check". */
  substance: number;
}

/** What a clause would be known by, were someone to repeat it. */
export interface Tell {
  words: KeyWord[];
  /** What it is there to say. Without one of these, a text is only on the same subject. */
  point: KeyWord[];
  mood: Mood;
  /** In words of any kind. */
  length: number;
  /** All of them, to know it by when it is said again word for word. */
  wording: string;
  isAboutSpeaker: boolean;
}

/** The length of an everyday noun's vector. */
const NOUN_LENGTH = 2000;
const MOST_SUBSTANCE = 2;
const OPENING_LETTERS = 6;
const OPENING = new RegExp(`(?<!\\p{L})\\p{L}{${OPENING_LETTERS}}`, 'gu');
const SHORTEST_CODE = 4;
/** Years, ordinals and round numbers are said by many people for many reasons. */
const EVERYDAY_NUMBER = /^(?:(?:19|20)\d\ds?|\d+(?:st|nd|rd|th)|[\d,]*00|\d{1,2}\.\d+|[\d-]{1,5}-\d{1,2})$/;
/** How many words may part "you" from what is said of them, as in "since you are a vegetarian". */
const REACH_OF_YOU = 3;
/** How many more words than the clause had a repetition of it may take. */
const SLACK = 2;

/** With `parts`, only of the clauses that touch one of those. */
export function tellsIn(sentence: Sentence, vectors: WordVectors, parts?: readonly Span[]): Tell[] {
  const knowsWords = isEnglish(sentence.words, vectors);
  const toKeyWord = (word: Word): KeyWord => {
    const isRare = knowsWords && !isCommonWord(word.spelling, vectors);
    return {
      term: termOf(word),
      opening: openingOf(word),
      kind: kindOf(word, word !== sentence.words[0], isRare),
      isFigure: /\d{3}/.test(word.spelling.folded),
      substance: knowsWords ? substanceOf(word, vectors) : 1,
    };
  };
  const clauses = sentence.clauses.filter((clause) => parts?.some((part) => overlap(part, clause)) ?? true);
  return clauses.map((clause) => tellOf(clause, toKeyWord)).filter(({ words }) => words.length > 0);
}

/** The fitting leaves a word's vector as long as the word is telling. */
export function substanceOf({ spelling }: Word, vectors: WordVectors): number {
  const vector = vectors.vectorOf(spelling.folded);
  return vector ? Math.min(MOST_SUBSTANCE, (Math.hypot(...vector) / NOUN_LENGTH) ** 2) : 1;
}

function tellOf(clause: Clause, toKeyWord: (word: Word) => KeyWord): Tell {
  const carriers = clause.words.filter(carriesMeaning);
  const words = [...new Map(carriers.map((word) => [termOf(word), toKeyWord(word)])).values()];
  const values = words.filter((word) => word.kind !== 'plain');
  const isAboutSpeaker = clause.words.some(({ spelling }) => spelling.traits & Trait.firstPerson);
  return {
    words,
    point: values.length > 0 ? values : lastWords(clause).map(toKeyWord),
    mood: clause.endsInQuestionMark ? 'asked' : clause.mood,
    length: clause.words.length,
    wording: wordingOf(clause.words),
    isAboutSpeaker,
  };
}

/** With no name or number, the news tends to come last: at the end of the clause, or before an "and" or a "so". */
function lastWords({ words }: Clause): Word[] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    if (word.spelling.wordClass === 'joiner') parts.push([]);
    else if (carriesMeaning(word)) parts.at(-1)?.push(word);
  }
  return parts.flatMap((part) => part.findLast(({ spelling }) => !TIMING.has(spelling.wordClass)) ?? part.at(-1) ?? []);
}

function carriesMeaning({ terms, spelling }: Word): boolean {
  return terms.length > 0 && !spelling.isGrammar && !FRAMING.has(spelling.wordClass);
}

function kindOf({ spelling }: Word, isMidSentence: boolean, isRare: boolean): KeyWord['kind'] {
  const { folded, isCapitalised, number, unit, wordClass } = spelling;
  const hasDigit = /\d/.test(folded);
  const isAmount = number !== undefined && unit !== undefined;
  const isMadeUp = hasDigit && folded.length >= SHORTEST_CODE && !isAmount && !EVERYDAY_NUMBER.test(folded);
  // With few digits it is as likely the name of a thing, such as omega-3.
  if (isMadeUp) return /(?:\d\D*){3}/.test(folded) ? 'code' : 'rare name';
  const isName = isCapitalised && isMidSentence && !TIMING.has(wordClass);
  if (isName && isRare) return 'rare name';
  return isName || isRare || hasDigit || number !== undefined ? 'value' : 'plain';
}

const termOf = ({ terms }: Word): number => terms[0] as number;

function openingOf({ spelling: { folded } }: Word): string {
  const ending = folded.length - OPENING_LETTERS;
  return ending >= 1 && ending <= 2 && /^\p{L}+$/u.test(folded) ? folded.slice(0, OPENING_LETTERS) : '';
}

/** The tell's words that stand near its point in this sentence. None if the point is missing. */
export function wordsHeld({ words }: Sentence, tell: Tell): KeyWord[] {
  const reach = tell.length + SLACK;
  const near = words.flatMap((word, at) => {
    const isPoint = tell.point.some((keyWord) => isSameWord(word, keyWord));
    return isPoint ? words.slice(Math.max(0, at - reach), at + 1 + reach) : [];
  });
  return tell.words.filter((keyWord) => near.some((word) => isSameWord(word, keyWord)));
}

export function saysWordForWord({ words }: Sentence, tell: Tell): boolean {
  return wordingOf(words).includes(tell.wording);
}

function wordingOf(words: readonly Word[]): string {
  return ` ${words.map(({ spelling }) => spelling.folded).join(' ')} `;
}

/** The sentence's own words that are among the tell's. */
export function wordsShared({ words }: Sentence, tell: Tell): Word[] {
  return words.filter((word) => tell.words.some((keyWord) => isSameWord(word, keyWord)));
}

/** Every `opening` by which a key word could be found in this text. */
export function openingsIn(text: string): string[] {
  return text.toLowerCase().match(OPENING) ?? [];
}

function isSameWord(word: Word, { term, opening }: KeyWord): boolean {
  return word.terms.includes(term) || (opening !== '' && openingOf(word) === opening);
}

/** The clauses that say one of these words of the person spoken to, and do not just suggest it. */
export function clausesOnListener({ clauses }: Sentence, keyWords: readonly KeyWord[]): Clause[] {
  return clauses.filter(({ words }) => {
    return words.some(({ spelling }, at) => {
      const isSuggestion = words[at + 1]?.spelling.wordClass === 'modal' || words[at - 1]?.spelling.wordClass === 'if';
      if (!SECOND_PERSON.has(spelling.text) || isSuggestion) return false;
      const near = words.slice(Math.max(0, at - 1), at + 1 + REACH_OF_YOU);
      return near.some((word) => keyWords.some((keyWord) => isSameWord(word, keyWord)));
    });
  });
}
