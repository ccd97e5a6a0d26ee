import type { Clause } from './clauses.ts';
import { AFTER_A_NAME, GREETINGS, INTRODUCTIONS, NAME_CLASSES } from './english/lasting-cues.ts';
import { Trait } from './english/traits.ts';
import { headOf } from './mood.ts';
import { Phrases } from './phrases.ts';
import type { Word } from './words.ts';

const OPENINGS = new Phrases(INTRODUCTIONS);
const LONGEST_NAME = 3;

/** Whether the speaker gives their name: "hi, I'm Ada", "hello, this is Ada", "Ada here". */
export function givesName(text: string, { words, source, mood }: Clause): boolean {
  if (source !== 'own' || mood === 'asked' || mood === 'supposed') return false;
  const greetingEnd = words.findIndex(({ spelling }) => !GREETINGS.has(spelling.text));
  const isGreeted = greetingEnd > 0;
  const head = Math.max(greetingEnd, headOf(words));
  const opening = OPENINGS.at(words, head);
  const from = head + (opening?.length ?? 0);
  let to = from;
  while (to - from < LONGEST_NAME && isName(text, words[to])) to++;
  if (to === from) return false;
  // Any word that opens a sentence has a capital, so "Ada here" needs a greeting before it.
  if (!opening) return isGreeted && words[to]?.spelling.text === 'here';
  return (opening.kind === 'naming' || isGreeted) && endsPhrase(words, to);
}

function isName(text: string, word: Word | undefined): boolean {
  if (!word?.spelling.isCapitalised || !NAME_CLASSES.has(word.spelling.wordClass)) return false;
  const typed = text.slice(word.start, word.end);
  const isPossessive = word.spelling.folded.endsWith("'s");
  return typed !== typed.toUpperCase() && !isPossessive;
}

/** "I'm Googling it" goes on where a name would stop. */
function endsPhrase(words: readonly Word[], at: number): boolean {
  const next = words[at];
  if (!next || next.start - (words[at - 1] as Word).end > 1) return true;
  return next.spelling.wordClass === 'joiner' || AFTER_A_NAME.has(next.spelling.text);
}

/** Whether the clause hands over a quotation in which someone says "I": `Translate: "I live here"`. */
export function handsOverSpeech(text: string, { words }: Clause): boolean {
  return words.some(({ start, spelling }, at) => {
    if (at === 0 || !(spelling.traits & Trait.firstPerson)) return false;
    return /:\s*["“„«'‘]$/.test(text.slice((words[at - 1] as Word).end, start));
  });
}
