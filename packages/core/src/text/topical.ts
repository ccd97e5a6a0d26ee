import { TALK_WORDS, VAGUE_WORDS } from './english/question-cues.ts';
import { termsOf, type Word } from './words.ts';

let talk: ReadonlySet<number> | undefined;
let vague: ReadonlySet<number> | undefined;

export function isTalk(term: number): boolean {
  talk ??= new Set(termsOf(TALK_WORDS));
  return talk.has(term);
}

export function isVague(term: number): boolean {
  vague ??= new Set(termsOf(VAGUE_WORDS));
  return vague.has(term);
}

/** It names something, unlike "thing" and "said". */
export function isTopical({ terms: [stem] }: Word): boolean {
  return stem !== undefined && !isTalk(stem) && !isVague(stem);
}
