import { hash } from 'node:crypto';
import { sentencesOf } from '../../../../packages/core/src/text/sentences.ts';

const SHORTEST = 16;
const LONGEST = 170;
/** Below this share of Latin letters and spaces, a line is code, a table or another script. */
const PROSE_SHARE = 0.8;

/** The same sample on every run, and a larger one holds a smaller. */
export function sampleSentences(texts: readonly string[], count: number): string[] {
  const sentences = new Set(texts.flatMap(plainSentences).filter(isProse));
  return Array.from(sentences, (sentence) => `${hash('md5', sentence)} ${sentence}`)
    .sort()
    .slice(0, count)
    .map((keyed) => keyed.slice(keyed.indexOf(' ') + 1));
}

/** Without Markdown's marks, which the teacher would read and the table never sees. */
function plainSentences(text: string): string[] {
  return sentencesOf(text).map(({ start, end }) =>
    text
      .slice(start, end)
      .replace(/[*`#|]/g, '')
      .replace(/^\s*(?:[-+•>]|\d+[.)])\s+/, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

function isProse(sentence: string): boolean {
  if (sentence.length < SHORTEST || sentence.length > LONGEST) return false;
  return sentence.replace(/[^a-z ]/gi, '').length >= PROSE_SHARE * sentence.length;
}
