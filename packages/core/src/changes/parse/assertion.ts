import type { Span } from '../../base/spans.ts';
import { phrasesIn } from '../../text/clauses.ts';
import { NEGATIONS, SUBJECTS } from '../../text/english/clause-cues.ts';
import { type Mood, moodOf } from '../../text/mood.ts';
import type { Quantity } from '../../text/quantities.ts';
import { UNSPACED, type Word, wordsOf } from '../../text/words.ts';
import { Cue, DENIALS, FILLERS, LEADS_AWAY, LEADS_TO, OPENS_REMARK, STARTS_AFRESH } from './change-cues.ts';
import { cueAt } from './cues.ts';
import { type Place, parse, type Subject } from './roles.ts';
import { valuesIn } from './values.ts';

/** `ended` once held and does no more. `denied` does not hold, and may never have. */
export type Stance = 'held' | 'denied' | 'ended';

/** A word that names something, or a quantity, with the part that it plays. */
export interface Mention extends Span, Place {
  text: string;
  /** The same for all forms of a word. */
  stem: number;
  word: Word;
  value: Quantity | undefined;
  stance: Stance;
  /** The word just before it, of whatever kind. */
  after: string;
  /** Which of the clause's phrases it is in. */
  phrase: number;
}

/** A run of words between commas. */
export interface Phrase {
  subject: Subject;
  mood: Mood;
  /** Bits of `Cue`. */
  cues: number;
  isPast: boolean;
  hasVerb: boolean;
}

/** What a clause holds to be so, and what it denies or says has ended. */
export interface Assertion {
  words: Word[];
  mentions: Mention[];
  phrases: Phrase[];
  /** The cues of all its phrases. */
  cues: number;
}

export function assertionOf(text: string): Assertion {
  const words = wordsOf(text);
  const values = valuesIn(text, words);
  const assertion: Assertion = { words, mentions: [], phrases: [], cues: 0 };
  for (const run of phrasesIn(text, words)) {
    for (const phraseWords of cutAtJoiners(run)) addPhrase(assertion, phraseWords, values);
  }
  const last = assertion.phrases.at(-1);
  if (last && text.endsWith('?')) last.mood = 'asked';
  return assertion;
}

/** Cuts a phrase again where a new subject or a reason starts. */
function cutAtJoiners(words: Word[]): Word[][] {
  const remarks: Word[][] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const { text } = word.spelling;
    const opens =
      at > 1 && (OPENS_REMARK.has(text) || (text === 'and' && isSubject(words[at + 1]))) && !cueAt(words, at);
    if (at === 0 || opens) remarks.push([word]);
    else remarks.at(-1)?.push(word);
  }
  return remarks;
}

function isSubject(word: Word | undefined): boolean {
  return word !== undefined && (SUBJECTS.has(word.spelling.wordClass) || word.spelling.wordClass === 'it');
}

function addPhrase(assertion: Assertion, words: readonly Word[], values: readonly Quantity[]): void {
  const mood = moodOf(words, false);
  const { places, subject, isPast, hasVerb } = parse(words, mood);
  const mentions: Mention[] = [];
  const scope = new StanceScope(mentions);
  const phrase = assertion.phrases.length;
  let isOpen = true;
  if (isPast && goesFromTo(words)) scope.meetCue(Cue.change, { role: 'verb', isPassive: false }, '');
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const cue = cueAt(words, at);
    const place = places[at] as Place;
    if (cue) {
      // "Quotes to replace the boiler" tells of an aim, and "we had to replace it" of a deed.
      const isAim = words[at - 1]?.spelling.text === 'to' && !isPast && cue.cues & (Cue.change | Cue.ending);
      scope.meetCue(isAim ? Cue.intent : cue.cues, place, (words[at + cue.length - 1] as Word).spelling.text);
      at += cue.length - 1;
      continue;
    }
    const value = values.length > 0 ? valueAt(word, values) : undefined;
    if (value && mentions.at(-1)?.value === value) continue;
    // The "not" of "Vitest, not Jest" corrects, and the "no" of "no, Thursday" denies nothing here.
    const isCorrecting = isOpen && phrase > 0 && word.spelling.text === 'not';
    isOpen = false;
    if (isCorrecting) scope.meetCue(Cue.instead | Cue.ending, place, 'not');
    else if (!value && scope.meetFunctionWord(word)) continue;
    else if (value || isNaming(word, words[at - 1])) {
      const { text, stemHash: stem } = word.spelling;
      const { start, end } = value ?? word;
      const after = words[at - 1]?.spelling.text ?? '';
      const { role, isPassive } = place;
      mentions.push({ start, end, role, isPassive, text, stem, word, value, stance: scope.stance, after, phrase });
    }
  }
  const cues = scope.close();
  assertion.mentions.push(...mentions);
  const before = assertion.phrases.at(-1);
  // "Not Jest" has the subject and the verb of what it corrects.
  if (before && words[0]?.spelling.text === 'not') assertion.phrases.push({ ...before, cues: cues | before.cues });
  else assertion.phrases.push({ subject, mood, cues, isPast, hasVerb });
  assertion.cues |= cues;
}

function valueAt(word: Word, values: readonly Quantity[]): Quantity | undefined {
  return values.find(({ start, end }) => start <= word.start && word.start < end);
}

/** Whatever the verb, "relicensed from MIT to MPL" is a change. */
function goesFromTo(words: readonly Word[]): boolean {
  const from = words.findIndex(({ spelling }) => spelling.text === 'from');
  return from > 0 && words.slice(from + 2, from + 5).some(({ spelling }) => spelling.text === 'to');
}

export function isNaming({ terms, spelling }: Word, before?: Word): boolean {
  const { isGrammar, wordClass, text } = spelling;
  if (wordClass === 'code') return true;
  if (spelling === UNSPACED) return false;
  if (terms.length === 0 || isGrammar || wordClass === 'chatter') return false;
  // "Last week" only says when, and "my notes" or "written in Go" name something after all.
  const after = before?.spelling;
  if (wordClass === 'period') return after === undefined || !['last', 'this', 'next'].includes(after.text);
  return (wordClass !== 'aside' && !FILLERS.has(text)) || after?.wordClass === 'mine' || after?.text === 'in';
}

/** Follows one phrase from left to right, and knows the stance of its next word. */
class StanceScope {
  stance: Stance = 'held';
  #cues = 0;
  readonly #mentions: Mention[];
  /** How many mentions came before the present stance began. */
  #from = 0;
  /** The stance ends at "to" or "with", as in "from Jest to Vitest". */
  #leadsOn = false;

  constructor(mentions: Mention[]) {
    this.#mentions = mentions;
  }

  meetCue(cues: number, { isPassive }: Place, lastWord: string): void {
    const isEvent = cues & (Cue.change | Cue.ending | Cue.gone | Cue.rethink) && !(cues & (Cue.anymore | Cue.instead));
    const isUnreal = this.stance === 'denied' || this.#cues & Cue.intent;
    if (isEvent && isUnreal) {
      // "I'm not giving up tennis" and "I want to quit" leave things as they are.
      this.#cues |= this.stance === 'denied' ? Cue.still : 0;
      this.#begin('held');
      return;
    }
    this.#cues |= cues;
    const endsSubject = cues & Cue.gone || (cues & Cue.ending && isPassive && !(cues & (Cue.anymore | Cue.instead)));
    if (endsSubject) for (const mention of this.#mentions.slice(this.#from)) mention.stance = 'ended';
    else if (cues & Cue.ending) this.#begin('ended', !(cues & (Cue.anymore | Cue.instead | Cue.past)));
    else if (cues & Cue.change && LEADS_AWAY.has(lastWord)) this.#begin('ended', true);
    else if (cues & Cue.instead && lastWord === 'of') this.#begin('held');
    else if (lastWord === 'never') this.#begin('denied');
    else if (cues & Cue.anymore) this.#endWhatIsDenied();
    else if (STARTS_AFRESH.has(lastWord) && this.#hasMentions()) this.#begin('held');
  }

  /** False if the word has no bearing on the stance. */
  meetFunctionWord({ spelling: { text, wordClass } }: Word): boolean {
    const startsClause = STARTS_AFRESH.has(text) || wordClass === 'self' || wordClass === 'us';
    if (wordClass === 'not' || NEGATIONS.has(text) || DENIALS.has(text)) this.#begin('denied');
    else if (LEADS_AWAY.has(text) && this.#cues & Cue.change && this.stance === 'held') this.#begin('ended', true);
    else if (this.#hasMentions() && (startsClause || (this.#leadsOn && LEADS_TO.has(text)))) this.#begin('held');
    else if (this.#leadsOn && this.#cues & Cue.change && (text === 'to' || text === 'for' || text === 'with'))
      this.#begin('held');
    else return false;
    return true;
  }

  /** Gives the phrase's cues. */
  close(): number {
    // In "Petra left" nothing follows, so it is the subject that has ended.
    if (this.stance === 'ended' && this.#cues & Cue.ending && !this.#hasMentions()) {
      for (const mention of this.#mentions) if (['subject', 'aside'].includes(mention.role)) mention.stance = 'ended';
    }
    return this.#cues;
  }

  #hasMentions(): boolean {
    return this.#mentions.length > this.#from;
  }

  #begin(stance: Stance, leadsOn = false): void {
    this.stance = stance;
    this.#leadsOn = leadsOn;
    this.#from = this.#mentions.length;
  }

  #endWhatIsDenied(): void {
    for (const mention of this.#mentions) if (mention.stance === 'denied') mention.stance = 'ended';
    this.#begin('held');
  }
}
