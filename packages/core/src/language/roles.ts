import { cueAt } from './cues.ts';
import { Cue, IRREGULAR_PASTS, LEADS_TO_VERB, PEOPLE } from './english/change-cues.ts';
import { AUXILIARIES, OBJECT_OPENERS } from './english/clause-cues.ts';
import { classes } from './english/word-classes.ts';
import { headOf, moodOf } from './mood.ts';
import type { Word } from './words.ts';

/** Who or what a phrase is about. It is `unsaid` in an order, a fragment, or "moved to Porto". */
export type Subject = 'speaker' | 'listener' | 'person' | 'thing' | 'it' | 'unsaid';

/** Where a word stands in its phrase. */
export interface Place {
  /** `subject`, `verb`, `object`, or the preposition that it comes under. */
  role: string;
  /** It comes after "is", "been" or "got". */
  isPassive: boolean;
}

const PLAIN_VERBS = classes('using', 'life', 'liking', 'disliking', 'deciding', 'changing');
const LINKING = classes('be', 'was');

/** A rough parse, from function words and endings alone. */
export function placesIn(words: readonly Word[]): {
  places: Place[];
  subject: Subject;
  isPast: boolean;
  hasVerb: boolean;
} {
  const places: Place[] = [];
  const head = headOf(words);
  let subject: Subject = 'unsaid';
  let role = moodOf(words, false) === 'ordered' ? 'verb' : 'subject';
  let [isPassive, isPast, hasVerb, isPerfect] = [false, false, false, false];
  for (const [at, { spelling }] of words.entries()) {
    const { text, wordClass, isGrammar, folded } = spelling;
    const pronoun = subjectNamedBy(words[at] as Word);
    if (role === 'subject' && at >= head && isVerbAt(words, at, subject)) role = 'verb';
    if (role === 'verb' && (spelling.number !== undefined || wordClass === 'article'))
      [role, hasVerb] = ['object', true];
    places.push({ role, isPassive });
    if (at < head) continue;
    if (
      pronoun &&
      !hasVerb &&
      (role === 'subject' || subject === 'unsaid' || pronoun === 'speaker') &&
      (pronoun !== 'it' || subject === 'unsaid') &&
      (role !== 'verb' || pronoun !== 'it')
    ) {
      // What came before was a preamble: "these days I…".
      for (const place of places) if (place.role === 'subject') place.role = 'aside';
      subject = pronoun;
      isPerfect = text.endsWith('ve');
      isPassive = text === 'im' || text.endsWith('s') || folded.endsWith("'re");
      role = isPassive ? 'object' : 'verb';
    } else if (AUXILIARIES.has(wordClass) || wordClass === 'must') {
      isPast ||= !hasVerb && (wordClass === 'was' || (text === 'got' && !isPerfect)) && text !== 'were';
      isPerfect ||= wordClass === 'have' && text !== 'got';
      isPassive = LINKING.has(wordClass) || (text === 'got' && subject === 'thing');
      role = isPassive || wordClass === 'have' ? 'object' : 'verb';
      hasVerb = true;
    } else if (role === 'verb' && text === 'like') [role, hasVerb] = ['object', true];
    else if (text === 'to' && LEADS_TO_VERB.has(words[at - 1]?.spelling.text ?? '') && !opensObject(words[at + 1]))
      role = 'verb';
    else if (wordClass === 'preposition') role = text;
    else if (role === 'verb' && !isGrammar && !isAdverb(words, at)) {
      isPast ||= !hasVerb && !isPerfect && isPastForm(text);
      [role, hasVerb] = ['object', true];
    } else if (role === 'subject' && !isGrammar && !cueAt(words, at)) {
      if (wordClass === 'kin' || PEOPLE.has(text.replace(/s$/, ''))) subject = 'person';
      else if (subject === 'unsaid') subject = 'thing';
      // "Rent's 900" holds its verb.
      if (folded.endsWith("'s") && !opensNoun(words[at + 1])) [role, isPassive, hasVerb] = ['object', true, true];
    } else if (role === 'subject' && wordClass === 'theirs') subject = text === 'your' ? 'listener' : 'person';
  }
  return { places, subject, isPast, hasVerb: hasVerb || subject === 'speaker' };
}

function subjectNamedBy({ spelling: { wordClass } }: Word): Subject | undefined {
  if (wordClass === 'self' || wordClass === 'us') return 'speaker';
  if (wordClass === 'you') return 'listener';
  if (wordClass === 'they') return 'person';
  return wordClass === 'it' ? 'it' : undefined;
}

function opensObject(word: Word | undefined): boolean {
  return word !== undefined && (word.spelling.isCapitalised || OBJECT_OPENERS.has(word.spelling.wordClass));
}

function isPastForm(text: string): boolean {
  return (text.endsWith('ed') && !text.endsWith('eed')) || IRREGULAR_PASTS.has(text);
}

function opensNoun(word: Word | undefined): boolean {
  return word !== undefined && !word.spelling.isGrammar && word.spelling.number === undefined;
}

function isAdverb(words: readonly Word[], at: number): boolean {
  const { terms, spelling } = words[at] as Word;
  const cues = cueAt(words, at)?.cues ?? 0;
  return terms.length === 0 || spelling.wordClass === '-ly' || (cues > 0 && !(cues & (Cue.change | Cue.ending)));
}

function isVerbAt(words: readonly Word[], at: number, subject: Subject): boolean {
  const { text, wordClass, isGrammar } = (words[at] as Word).spelling;
  const next = words[at + 1]?.spelling;
  if (isGrammar || (next && LINKING.has(next.wordClass))) return false;
  if ((cueAt(words, at)?.cues ?? 0) & (Cue.change | Cue.ending)) return true;
  const isBeforeObject = next !== undefined && OBJECT_OPENERS.has(next.wordClass);
  if (subject === 'unsaid') {
    const isAfterPronoun = at > 0 && PLAIN_VERBS.has(wordClass) && words[0]?.spelling.text.startsWith('every') === true;
    return isAfterPronoun || (words[at - 1]?.spelling.isGrammar !== true && (isPastForm(text) || isBeforeObject));
  }
  const followsPlural = words[at - 1]?.spelling.text.endsWith('s') === true;
  const isInflected = isPastForm(text) || (wordClass === '-s' && !opensNoun(words[at + 1]));
  return PLAIN_VERBS.has(wordClass) || isInflected || isBeforeObject || (followsPlural && !opensNoun(words[at + 1]));
}
