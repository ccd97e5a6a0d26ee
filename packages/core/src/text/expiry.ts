import { TIME_CUES } from './english/lasting-cues.ts';
import { Phrases } from './phrases.ts';
import { quantitiesIn } from './quantities.ts';
import type { Word } from './words.ts';

const CUES = new Phrases(TIME_CUES);

/** Whether words that name a date go on holding after it: a routine, a birthday, a new start. */
export function outlastsItsDate(text: string, words: readonly Word[], isDatedToday: boolean): boolean {
  const cues = CUES.kindsIn(words);
  if (cues.has('recurs') || cues.has('begins')) return true;
  // "Standup is at 9:30" is dated to the day it was said, but it is a routine.
  const namesTime =
    quantitiesIn(text, words).some(({ measure }) => measure === 'time') ||
    words.some(({ spelling }, at) => spelling.number !== undefined && words[at - 1]?.spelling.text === 'at');
  return isDatedToday && namesTime && !cues.has('thisDay');
}
