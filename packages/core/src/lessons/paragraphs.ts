import type { Span } from '../base/spans.ts';

/** In characters. A heading, or a line that leads up to something, is too little to stand alone. */
const SHORTEST = 90;
/** A list or a table is cut at a line once it is this long, and anything at all at a sentence. */
const LONGEST = { atLine: 350, atSentence: 600 };
const HEADING = /#{1,6} /y;

/** A text's sentences, grouped into the paragraphs that are judged and shown as one. Code stays with its prose. */
export function paragraphsOf<Sentence extends Span>(text: string, sentences: Iterable<Sentence>): Sentence[][] {
  const paragraphs: Sentence[][] = [];
  let isInCode = false;
  for (const sentence of sentences) {
    const open = paragraphs.at(-1);
    const isFence = text.startsWith('```', sentence.start);
    if (open && goesOn(text, open, sentence, isInCode || isFence)) open.push(sentence);
    else paragraphs.push([sentence]);
    if (isFence) isInCode = !isInCode;
  }
  return paragraphs;
}

export function spanOfAll(sentences: readonly Span[]): Span {
  return { start: sentences[0]?.start ?? 0, end: sentences.at(-1)?.end ?? 0 };
}

function goesOn(text: string, open: readonly Span[], next: Span, isCode: boolean): boolean {
  const { start, end } = spanOfAll(open);
  if (end - start >= LONGEST.atSentence) return false;
  const lineBreaks = text.slice(end, next.start).split('\n').length - 1;
  if (lineBreaks === 0 || isCode || end - start < SHORTEST) return true;
  HEADING.lastIndex = next.start;
  if (HEADING.test(text)) return false;
  return text[end - 1] === ':' || (lineBreaks === 1 && end - start < LONGEST.atLine);
}
