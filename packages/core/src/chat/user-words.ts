import { digest } from '../base/digest.ts';
import { stripBlocks } from '../block/strip-blocks.ts';
import { isTopical } from '../text/topical.ts';
import { wordsOf } from '../text/words.ts';
import type { Call } from './call.ts';
import { type ChatState, lastRecorded } from './chat-state.ts';
import { isUnanswered, lastRun } from './turns.ts';

/** All that the user has said since the last reply. After a summary, it is what the turn under way had asked. */
export function queryOf({ earlier, turn }: Call, state: ChatState): string {
  if (turn.summary !== undefined) return state.row?.content ?? stripBlocks(turn.summary);
  const texts = [...lastRun(earlier, isUnanswered), turn].map(({ text }) => text);
  return texts.filter((text) => text.trim() !== '').join('\n');
}

/** False for a turn such as "Where am I from?", which gives a search nothing to go by. Only the profile can answer it. */
export function namesTopic(text: string): boolean {
  return wordsOf(text).some(isTopical);
}

export interface LeadingMessage {
  id: string;
  text: string;
}

/** The user messages that arrived together with the newest, and so were never the newest of any request. */
export function leadingMessages({ earlier }: Call, state: ChatState): LeadingMessage[] {
  const arrived = lastRun(earlier, (turn, place) => isUnanswered(turn) && !state.history[place]);
  // Derived from what comes before them, so that editing the newest does not store them again.
  const anchor = lastRecorded(state)?.key ?? state.messageId;
  return arrived
    .map(({ text, words }, place) => ({ id: `message-${digest(anchor, String(place), words)}`, text }))
    .filter(({ text }) => text.trim() !== '');
}
