import { overlap, type Span } from '../base/spans.ts';
import { SPLITTING_JOINERS } from './english/clause-cues.ts';
import { type Word, wordsOf } from './words.ts';

const PAUSES = ',;:—–-';

/** Whether the span begins and ends at the edges of words, so that its neighbours stay whole. */
export function canCut(content: string, { start, end }: Span): boolean {
  const opensCleanly = /^\s?$/.test(content.charAt(start - 1)) || PAUSES.includes(content.charAt(start));
  return opensCleanly && /^[,;:.!?—–-]*(?:\s|$)/.test(content.slice(end, end + 8));
}

/** What is left of `shown` without the `cuts`, and without the words that joined them to the rest. */
export function cutOut(content: string, shown: readonly Span[], cuts: readonly Span[]): Span[] {
  let spans = [...shown];
  for (const cut of cuts) {
    spans = spans.flatMap((span) => {
      if (!overlap(span, cut)) return span;
      return [...before(content, span.start, cut.start), ...after(content, cut.end, span.end)];
    });
  }
  return spans;
}

const isJoiner = (word: Word | undefined): boolean => SPLITTING_JOINERS.has(word?.spelling.text ?? '');

function before(content: string, start: number, cut: number): Span[] {
  const words = start < cut ? wordsOf(content, start, cut) : [];
  let end = isJoiner(words.at(-1)) ? (words.pop() as Word).start : cut;
  const lastWordEnd = words.at(-1)?.end;
  if (lastWordEnd === undefined) return [];
  while (end > lastWordEnd && isPause(content.charAt(end - 1))) end--;
  return [{ start, end }];
}

function after(content: string, cut: number, end: number): Span[] {
  const words = cut < end ? wordsOf(content, cut, end) : [];
  let start = isJoiner(words[0]) ? (words.shift() as Word).end : cut;
  const firstWordStart = words[0]?.start;
  if (firstWordStart === undefined) return [];
  // Marks that touch the first word belong to it, as in "--force" and ".env".
  const lastSpace = content.slice(start, firstWordStart).search(/\s\S*$/);
  start = lastSpace < 0 ? firstWordStart : start + lastSpace + 1;
  return [{ start, end }];
}

const isPause = (character: string): boolean => PAUSES.includes(character) || character.trim() === '';

/** The pieces of a statement that the cuts leave, if they still name something. */
export function whatIsLeft(content: string, { start, end }: Span, cuts: readonly Span[]): Span[] {
  const whole = { start, end };
  if (!cuts.some((cut) => overlap(cut, whole))) return [whole];
  const namesSomething = (piece: Span): boolean =>
    wordsOf(content, piece.start, piece.end).some(({ terms }) => terms.length > 0);
  return cutOut(content, [whole], cuts).filter(namesSomething);
}
