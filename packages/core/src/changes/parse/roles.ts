import { AUXILIARIES, OBJECT_OPENERS } from '../../text/english/clause-cues.ts';
import { classes } from '../../text/english/word-classes.ts';
import { headOf, type Mood } from '../../text/mood.ts';
import type { Spelling } from '../../text/spelling.ts';
import type { Word } from '../../text/words.ts';
import { Cue, IRREGULAR_PASTS, LEADS_TO_VERB, PEOPLE } from './change-cues.ts';
import { cueAt } from './cues.ts';

/** Who or what a phrase is about. It is `unsaid` in an order, a fragment, or "moved to Porto". */
export type Subject = 'speaker' | 'listener' | 'person' | 'thing' | 'it' | 'unsaid';

/** Where a word stands in its phrase. */
export interface Place {
  /** `subject`, `verb`, `object`, `aside` (before the subject), or the preposition that it comes under. */
  role: string;
  /** It comes after "is", "been" or "got". */
  isPassive: boolean;
}

export interface Parse {
  /** One for each word. */
  places: Place[];
  subject: Subject;
  hasVerb: boolean;
  /** Its verb is in the simple past. */
  isPast: boolean;
}

/** The parse so far, and the place of the next word. */
interface Progress extends Parse, Place {
  isPerfect: boolean;
}

const PLAIN_VERBS = classes('using', 'life', 'liking', 'disliking', 'deciding', 'changing');
const LINKING = classes('be', 'was');
const EVENT = Cue.change | Cue.ending;

/** A rough parse of a phrase, from function words and endings alone. */
export function parse(words: readonly Word[], mood: Mood): Parse {
  const role = mood === 'ordered' ? 'verb' : 'subject';
  const so: Progress = {
    places: [],
    subject: 'unsaid',
    role,
    hasVerb: false,
    isPast: false,
    isPassive: false,
    isPerfect: false,
  };
  const head = headOf(words);
  for (let at = 0; at < words.length; at++) {
    const { spelling } = words[at] as Word;
    if (so.role === 'subject' && at >= head && isVerbAt(words, at, so.subject)) so.role = 'verb';
    const opensNounPhrase = spelling.number !== undefined || spelling.wordClass === 'article';
    if (so.role === 'verb' && opensNounPhrase) passVerb(so);
    so.places.push({ role: so.role, isPassive: so.isPassive });
    if (at >= head) advance(so, words, at);
  }
  const { places, subject, hasVerb, isPast } = so;
  return { places, subject, isPast, hasVerb: hasVerb || subject === 'speaker' };
}

function advance(so: Progress, words: readonly Word[], at: number): void {
  const { spelling } = words[at] as Word;
  const { text, wordClass, isGrammar } = spelling;
  const pronoun = subjectNamedBy(spelling);
  if (pronoun) {
    const isOpen = so.role === 'subject' && (pronoun !== 'it' || so.subject === 'unsaid');
    if (!so.hasVerb && (isOpen || pronoun === 'speaker') && !cueAt(words, at)) meetPronoun(so, pronoun, spelling);
  } else if (AUXILIARIES.has(wordClass) || wordClass === 'must') meetAuxiliary(so, spelling);
  else if (so.role === 'verb' && text === 'like') passVerb(so);
  else if (wordClass === 'preposition') so.role = leadsToVerb(words, at) ? 'verb' : text;
  else if (so.role === 'verb' && !isGrammar && !isAdverb(words, at)) {
    so.isPast ||= !so.hasVerb && !so.isPerfect && isPastForm(text);
    passVerb(so);
  } else if (so.role === 'subject') meetPartOfSubject(so, words, at);
}

function passVerb(so: Progress): void {
  so.role = 'object';
  so.hasVerb = true;
}

function meetPronoun(so: Progress, pronoun: Subject, { text, folded }: Spelling): void {
  for (const place of so.places) if (place.role === 'subject') place.role = 'aside';
  so.subject = pronoun;
  so.isPerfect = text.endsWith('ve');
  // "I'm", "it's" and "we're" hold their verb.
  so.isPassive = text === 'im' || folded.endsWith("'re") || (text.endsWith('s') && text !== 'this');
  so.role = so.isPassive ? 'object' : 'verb';
}

function meetAuxiliary(so: Progress, { text, wordClass }: Spelling): void {
  // Without its apostrophe, "we're" is spelt as "were".
  const isPastTense = (wordClass === 'was' && text !== 'were') || (text === 'got' && !so.isPerfect);
  so.isPast ||= !so.hasVerb && isPastTense;
  so.isPerfect ||= wordClass === 'have' && text !== 'got';
  so.isPassive = LINKING.has(wordClass) || (text === 'got' && so.subject === 'thing');
  so.role = so.isPassive || wordClass === 'have' ? 'object' : 'verb';
  so.hasVerb = true;
}

function meetPartOfSubject(so: Progress, words: readonly Word[], at: number): void {
  const { text, folded, wordClass, isGrammar } = (words[at] as Word).spelling;
  if (wordClass === 'theirs') so.subject = text === 'your' ? 'listener' : 'person';
  const cues = cueAt(words, at)?.cues;
  if (isGrammar || (cues !== undefined && !(cues & Cue.everything))) return;
  if (wordClass === 'kin' || PEOPLE.has(text.replace(/s$/, ''))) so.subject = 'person';
  else if (so.subject === 'unsaid') so.subject = 'thing';
  // "Rent's 900" holds its verb.
  if (folded.endsWith("'s") && !opensNoun(words[at + 1])) {
    passVerb(so);
    so.isPassive = true;
  }
}

function subjectNamedBy({ wordClass }: Spelling): Subject | undefined {
  if (wordClass === 'self' || wordClass === 'us') return 'speaker';
  if (wordClass === 'you') return 'listener';
  if (wordClass === 'they') return 'person';
  return wordClass === 'it' ? 'it' : undefined;
}

/** "Going to learn", but not "going to Greece". */
function leadsToVerb(words: readonly Word[], at: number): boolean {
  if (words[at]?.spelling.text !== 'to') return false;
  const [before, next] = [words[at - 1]?.spelling, words[at + 1]?.spelling];
  if (!before || !next) return false;
  return LEADS_TO_VERB.has(before.text) && !next.isCapitalised && !OBJECT_OPENERS.has(next.wordClass);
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
  return terms.length === 0 || spelling.wordClass === '-ly' || (cues > 0 && !(cues & EVENT));
}

/** Whether the subject, if there is one, ends before this word. */
function isVerbAt(words: readonly Word[], at: number, subject: Subject): boolean {
  const { text, wordClass, isGrammar } = (words[at] as Word).spelling;
  const before = words[at - 1]?.spelling;
  const next = words[at + 1]?.spelling;
  if (isGrammar || (next && LINKING.has(next.wordClass))) return false;
  if ((cueAt(words, at)?.cues ?? 0) & EVENT) return true;
  const looksLikeVerb = isPastForm(text) || (next !== undefined && OBJECT_OPENERS.has(next.wordClass));
  if (subject === 'unsaid') return looksLikeVerb && !before?.isGrammar;
  // "The worker listens on" and "tokens expire after" each have one ending in s.
  const agrees = (wordClass === '-s' || before?.text.endsWith('s') === true) && !opensNoun(words[at + 1]);
  return looksLikeVerb || agrees || PLAIN_VERBS.has(wordClass);
}
