import { EMPTY_CLASSES, EVASIONS, FROM_THE_OTHER_SIDE, YES_OR_NO } from './english/answer-cues.ts';
import { Phrases } from './phrases.ts';
import { proseSentences, read } from './reading.ts';
import type { Spelling } from './spelling.ts';
import { UNSPACED, wordsOf } from './words.ts';

const LONGEST_ANSWER = { words: 8, characters: 80 };
/** A question further from the end of its message than this is not the one that gets answered. */
const LAST = { sentences: 6, characters: 800 };

const EVASION = new Phrases(EVASIONS);

const wordsIn = (text: string): Spelling[] =>
  wordsOf(text).flatMap(({ spelling }) => (spelling === UNSPACED ? [] : spelling));

/** The question that the message leaves open, if any. */
export function closingQuestion(text: string): string | undefined {
  if (!text.slice(-LAST.characters).includes('?') && text.length > LAST.characters) return undefined;
  const sentences = proseSentences(read(text))
    .slice(-LAST.sentences)
    .map(({ start, end }) => text.slice(start, end));
  const questions = sentences.filter((sentence) => /\?\W*$/.test(sentence));
  // "Which database? Postgres or SQLite?" is one question.
  if (questions.length > 0) return questions.slice(-2).join(' ');
  const last = sentences.at(-1) ?? '';
  return wordsIn(last)[0]?.wordClass === 'wh' && !/[.!:]$/.test(last) ? last : undefined;
}

/** Whether the text is too short to be judged without the turn before it. */
export function isBare(text: string): boolean {
  if (text.length > LONGEST_ANSWER.characters || text.includes('?')) return false;
  const { length } = wordsIn(text);
  return length > 0 && length <= LONGEST_ANSWER.words;
}

/** "Thanks" and "no idea" answer nothing, and "yes" does not answer "which?". */
export function answers(answer: string, question: string): boolean {
  if (EVASION.in(wordsOf(answer)).length > 0) return false;
  const words = wordsIn(answer);
  if (words[0]?.wordClass === 'wh') return false;
  if (words.some(({ wordClass, isGrammar }) => !isGrammar && !EMPTY_CLASSES.has(wordClass))) return true;
  const isOpen = wordsIn(question).some(({ wordClass }, i) => wordClass === 'wh' && i < 3);
  return (
    !isOpen && words.some(({ text, wordClass }) => YES_OR_NO.has(text) || wordClass === 'self' || wordClass === 'us')
  );
}

/** The pair as one clause from the answerer's side: "which database do I use Postgres". */
export function asOneStatement(question: string, answer: string): string {
  const asked = wordsIn(question).map(({ text }) => FROM_THE_OTHER_SIDE.get(text) ?? text);
  return [...asked.slice(-30), ...wordsOf(answer).map(({ start, end }) => answer.slice(start, end))].join(' ');
}

/** A question about "it" or "that" may be about something new each time. */
export function pointsElsewhere(question: string): boolean {
  return wordsIn(question).some(({ wordClass, text }) => wordClass === 'it' && !text.startsWith('there'));
}

/** The same for texts that differ only in case and punctuation. */
export function plainWords(text: string): string {
  return wordsOf(text)
    .map(({ start, end }) => text.slice(start, end).toLowerCase())
    .join(' ');
}
