import type { WordClass } from '../../language/english/word-classes.ts';
import { proseSentences, read } from '../../language/reading.ts';
import type { Spelling } from '../../language/spelling.ts';
import { UNSPACED, wordsOf } from '../../language/words.ts';

const LONGEST_ANSWER = { words: 8, characters: 80 };
/** A question further from the end of its message than this is not the one that gets answered. */
const LAST = { sentences: 6, characters: 800 };

const YES_OR_NO = new Set('yes yeah yep yup sure ok okay correct right no nope nah never'.split(' '));
const EMPTY_CLASSES = new Set<WordClass>(['chatter', 'hedge', 'please', 'moment']);
const EVASION =
  /\b(?:not sure|no idea|no clue|(?:don['’]?t|do not) (?:know|care|remember|mind)|dunno|idk|never ?mind|whatever|whichever|up to you|you (?:pick|choose|decide)|(?:hold|hang) on|let me|good question|brb|doesn['’]?t matter|rather not)\b/i;

const FROM_THE_OTHER_SIDE = new Map(
  Object.entries({ you: 'I', youre: "I'm", youd: "I'd", youve: "I've", your: 'my', i: 'you', me: 'you', my: 'your' }),
);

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
  if (EVASION.test(answer)) return false;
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
