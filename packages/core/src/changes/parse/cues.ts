import { Phrases } from '../../text/phrases.ts';
import type { Word } from '../../text/words.ts';
import { CUE_PHRASES, CUES_OF_KIND, Cue } from './change-cues.ts';

export interface FoundCue {
  /** Bits of `Cue`. */
  cues: number;
  /** In words. */
  length: number;
}

const PHRASES = new Phrases(CUE_PHRASES);

/** The longest cue that starts at this word. */
export function cueAt(words: readonly Word[], at: number): FoundCue | undefined {
  const phrase = PHRASES.at(words, at);
  const cue = phrase && { cues: CUES_OF_KIND[phrase.kind], length: phrase.length };
  if (!cue || !(cue.cues & (Cue.change | Cue.ending))) return cue;
  // "The modified path", "my left ear" and "I'm retired" tell of no event, where "the move to Porto" does.
  const [before, after] = [words[at - 1]?.spelling, words[at + 1]?.spelling];
  const isInNoun = ['article', 'mine', 'theirs'].includes(before?.wordClass ?? '');
  const isState = before?.text === 'im' && after === undefined;
  const isEvent = before?.text !== 'a' && (after?.text === 'to' || after?.text === 'from');
  return isState || (isInNoun && !isEvent) ? undefined : cue;
}

/** Bits of `Cue`, for all the cues among these words. */
export function cuesIn(words: readonly Word[]): number {
  let cues = 0;
  for (let at = 0; at < words.length; ) {
    const phrase = cueAt(words, at);
    cues |= phrase?.cues ?? 0;
    at += phrase?.length ?? 1;
  }
  return cues;
}
