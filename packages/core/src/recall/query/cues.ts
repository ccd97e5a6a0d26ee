import { ASKS_ABOUT_ASSISTANT, ASKS_NAME, ASKS_WHEN, ASKS_WHY } from '../../text/english/question-cues.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Word } from '../../text/words.ts';

/** What the wording of a question says about its answer. English only; other languages rank without them. */
export interface Cues {
  wantsTime: boolean;
  wantsName: boolean;
  wantsReason: boolean;
  /** "What did you suggest?" */
  wantsAssistant: boolean;
  /** Speaks in the first person. */
  isAboutUs: boolean;
  /** Says "I" or "my". */
  isAboutMe: boolean;
}

export function cuesOf(question: string, words: readonly Word[]): Cues {
  return {
    wantsTime: ASKS_WHEN.test(question),
    wantsName: ASKS_NAME.test(question),
    wantsReason: ASKS_WHY.test(question),
    wantsAssistant: ASKS_ABOUT_ASSISTANT.test(question),
    isAboutUs: words.some(({ spelling }) => spelling.traits & Trait.firstPerson && spelling.wordClass !== 'object'),
    isAboutMe: words.some(({ spelling }) => spelling.wordClass === 'self' || spelling.text === 'my'),
  };
}

/** A capital in the middle of a sentence. */
export function isName(word: Word, previous: Word | undefined): boolean {
  return word.spelling.isCapitalised && word.terms.length > 0 && previous?.end === word.start - 1;
}

export function namesIn(words: readonly Word[]): number[] {
  return words.flatMap((word, at) => (isName(word, words[at - 1]) ? (word.terms[0] ?? []) : []));
}

/** The one or two words after "my" or "our". */
export function ownedIn(words: readonly Word[]): number[] {
  const isPossessive = (at: number): boolean => words[at]?.spelling.wordClass === 'mine';
  return words.flatMap(({ terms }, at) => (isPossessive(at - 1) || isPossessive(at - 2) ? (terms[0] ?? []) : []));
}
