import {
  ASKED_OF,
  AUXILIARIES,
  CONDITIONS,
  IMPERATIVES,
  NEGATIONS,
  NOTIONS,
  OBJECT_OPENERS,
  ORDER_OPENERS,
  PRELUDE_WORDS,
  PRELUDES,
  SUPPOSING,
  SUPPOSING_PAIRS,
  VERBS,
} from './english/clause-cues.ts';
import type { Spelling } from './spelling.ts';
import type { Word } from './words.ts';

/** What a clause does. A polite request, "could you add…?", is `ordered`; a maybe or a condition is `supposed`. */
export type Mood = 'told' | 'asked' | 'ordered' | 'supposed';

/** The place of the first word that says something, past any "ok so" or "btw". */
export function headOf(words: readonly Word[]): number {
  for (let at = 0; at < words.length; at++) {
    const { wordClass, text } = (words[at] as Word).spelling;
    if (!PRELUDES.has(wordClass) && !PRELUDE_WORDS.has(text)) return at;
  }
  return 0;
}

export function moodOf(words: readonly Word[], endsInQuestionMark: boolean): Mood {
  const at = headOf(words);
  const head = words[at]?.spelling;
  const next = words[at + 1]?.spelling;
  if (!head) return endsInQuestionMark ? 'asked' : 'told';
  const isPoliteRequest = (head.wordClass === 'modal' || head.text === 'will') && next?.wordClass === 'you';
  if (isPoliteRequest) return 'ordered';
  if (endsInQuestionMark || opensQuestion(words, at)) return 'asked';
  if (isSupposed(words, head)) return 'supposed';
  return opensOrder(head, next) ? 'ordered' : 'told';
}

export function isNegated(words: readonly Word[]): boolean {
  for (let at = 0; at < words.length; at++) {
    const { spelling, end } = words[at] as Word;
    if (spelling.wordClass !== 'not' && !NEGATIONS.has(spelling.text)) continue;
    // The "no" of "no, it is blue" denies what came before.
    if (at >= headOf(words) || words[at + 1]?.start === end + 1) return true;
  }
  return false;
}

/** People often leave the question mark out. "When I was young" and "what I need is" ask nothing. */
function opensQuestion(words: readonly Word[], at: number): boolean {
  const head = (words[at] as Word).spelling;
  const next = words[at + 1]?.spelling;
  if (!next) return head.wordClass === 'wh';
  // "Any idea why it fails" leaves out its "do you have".
  if (head.text === 'any') return NOTIONS.has(next.text) && words[at + 2]?.spelling.wordClass === 'wh';
  if (head.wordClass === 'wh') {
    const isContracted = head.text.endsWith('s');
    const verbAt = words.findIndex(({ spelling }, place) => place > at && AUXILIARIES.has(spelling.wordClass));
    const subjectAt = words.findIndex(({ spelling }, place) => place > at && ASKED_OF.has(spelling.wordClass));
    const hasSubjectFirst = subjectAt > 0 && (verbAt < 0 || subjectAt < verbAt);
    return isContracted || !hasSubjectFirst || next.text === 'about' || next.text === 'to';
  }
  if (!AUXILIARIES.has(head.wordClass) || head.text === 'not' || head.text === 'be') return false;
  // "Do it", "don't you…" and "got it" are no questions.
  const takesObject = head.text === 'do' || head.wordClass === 'have' || head.wordClass === 'not';
  const opensNoun = next.wordClass === 'mine' || next.text === 'the';
  if (takesObject) return next.wordClass !== 'it' && ASKED_OF.has(next.wordClass);
  return ASKED_OF.has(next.wordClass) || (opensNoun && head.wordClass !== 'was');
}

function isSupposed(words: readonly Word[], head: Spelling): boolean {
  if (CONDITIONS.has(head.text)) return true;
  for (let at = 0; at < words.length; at++) {
    const { spelling } = words[at] as Word;
    if (SUPPOSING.has(spelling.text)) return true;
    if (at > 0 && isSupposingPair((words[at - 1] as Word).spelling, spelling)) return true;
  }
  return false;
}

const PAIR_ENDS = new Set([...SUPPOSING_PAIRS].map((pair) => pair.split(' ')[1]));

function isSupposingPair(first: Spelling, second: Spelling): boolean {
  return PAIR_ENDS.has(second.text) && SUPPOSING_PAIRS.has(`${first.text} ${second.text}`);
}

function opensOrder(head: Spelling, next: Spelling | undefined): boolean {
  if (head.wordClass === 'please' || head.wordClass === 'let') return true;
  // "Never been there" leaves out its "I".
  if (ORDER_OPENERS.has(head.text)) return next?.wordClass !== '-ed' && next?.text !== 'been';
  // "Build is broken" opens with a noun.
  const isSubject = next !== undefined && VERBS.has(next.wordClass) && next.isGrammar;
  if (head.wordClass === 'order' || IMPERATIVES.has(head.text)) return !isSubject;
  // "All my notes" opens with no verb.
  const isUnlistedVerb = (head.wordClass === 'other' || head.wordClass === 'name') && head.terms.length > 0;
  return isUnlistedVerb && next !== undefined && OBJECT_OPENERS.has(next.wordClass);
}
