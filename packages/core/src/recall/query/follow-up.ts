import type { ChatLine } from '../../base/types/recall.ts';
import { CARRIES_ON, POINTERS } from '../../text/english/question-cues.ts';
import { isTopical } from '../../text/topical.ts';
import { type Word, wordsOf } from '../../text/words.ts';

/** The last exchange says what a follow-up is about. Older ones are as often about something else. */
const LINES_READ = 2;
/** Of a long reply, the start says what it is about and the end what is on offer. */
const CHARACTERS_A_LINE = 400;
/** A turn that points back, and has no more topical words than this, cannot be understood alone. */
const MOST_WORDS_OF_A_FOLLOW_UP = 4;

export function bothEnds(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit / 2)}\n${text.slice(-limit / 2)}`.toWellFormed();
}

/** The words of the chat's last exchange. */
export function contextWords(chat: readonly ChatLine[]): Word[] {
  return chat.slice(-LINES_READ).flatMap(({ content }) => wordsOf(bothEnds(content, CHARACTERS_A_LINE)));
}

/** Whether a turn leans on what was just said: "the first one, what dose was it?", "what do you recommend?" */
export function leansOnChat(question: string, words: readonly Word[]): boolean {
  const topical = words.filter(isTopical).length;
  if (topical > MOST_WORDS_OF_A_FOLLOW_UP) return false;
  return topical === 0 || CARRIES_ON.test(question) || words.some(({ spelling }) => POINTERS.has(spelling.text));
}
