import type { Span } from '../../base/spans.ts';
import { sentencesOf } from '../../language/sentences.ts';

const FENCE = /^[ \t]*(`{3,}(?=[^`\n]*$)|~{3,})|(?<!`)(`{3,})[ \t]*$/gm;

/** The parts of the text outside fenced code blocks. A block that is never closed runs to the end. */
function outsideFences(text: string): Span[] {
  if (!text.includes('```') && !text.includes('~~~')) return [{ start: 0, end: text.length }];
  const parts: Span[] = [];
  let start = 0;
  let open: string | undefined;
  for (const match of text.matchAll(FENCE)) {
    const fence = match[1] ?? match[2] ?? '';
    if (open === undefined && match[1] !== undefined) {
      parts.push({ start, end: match.index });
      open = fence;
    } else if (open !== undefined && fence.startsWith(open)) {
      start = match.index + match[0].length;
      open = undefined;
    }
  }
  if (open === undefined) parts.push({ start, end: text.length });
  return parts;
}

/** The sentences of a message, without its code blocks. */
export function proseSentences(text: string): Span[] {
  const sentences: Span[] = [];
  for (const part of outsideFences(text)) {
    for (const { start, end } of sentencesOf(text.slice(part.start, part.end))) {
      sentences.push({ start: part.start + start, end: part.start + end });
    }
  }
  return sentences;
}
