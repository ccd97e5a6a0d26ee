import { fold, listOf } from './characters/fold.ts';
import { PLEASANTRIES } from './english/pleasantries.ts';
import { SPACED_GO_AHEADS, UNSPACED_GO_AHEADS } from './scripts/go-aheads.ts';
import { UNSPACED, type Word } from './words.ts';

/** "Work" and "do" take part in pleasantries, but "what do I do for work?" must not pass for one. */
const MOST_WORDS = 8;
const MOST_UNSPACED_CHARACTERS = 30;

const english = new Set(listOf(PLEASANTRIES));
let otherLanguages: ReadonlySet<string> | undefined;

/** Thanks, greetings and go-aheads, in any language. They ask for nothing from the past. */
export function isSmallTalk(text: string, words: readonly Word[]): boolean {
  const spaced = words.filter(({ spelling }) => spelling !== UNSPACED);
  if (spaced.length > MOST_WORDS || !spaced.every(isPleasantry)) return false;
  if (spaced.length === words.length) return true;
  // From the text, since the function words of these scripts are not among its words.
  return isStrungFromGoAheads(text.replace(/[^\p{L}\p{M}]|[a-z]/giu, ''));
}

function isPleasantry({ spelling }: Word): boolean {
  if (english.has(spelling.text)) return true;
  otherLanguages ??= new Set(listOf(fold(SPACED_GO_AHEADS).replaceAll("'", '')));
  return otherLanguages.has(spelling.text);
}

function isStrungFromGoAheads(run: string): boolean {
  if (run.length > MOST_UNSPACED_CHARACTERS) return false;
  const pieces = listOf(UNSPACED_GO_AHEADS);
  const reached = new Set([0]);
  for (const at of reached) for (const piece of pieces) if (run.startsWith(piece, at)) reached.add(at + piece.length);
  return reached.has(run.length);
}
