import type { Span } from '../../base/spans.ts';
import type { RecallResult } from '../../base/types/recall.ts';
import type { Admitted } from '../../block/door.ts';
import { type BlockOptions, type Describe, datedLayout, present } from '../../block/present.ts';
import { loadTokenCounter } from '../../text/tokenizer/tokens.ts';
import { wordsOf } from '../../text/words.ts';

export interface Clip {
  message: Admitted;
  sentence: Span;
  /** A term's weight in the query. */
  weigh: (term: number) => number;
}

/**
 * A block of part of one sentence, around its best word, for a budget that cannot hold the whole sentence.
 * This is the one case in which recall loads the tokenizer.
 */
export async function clippedBlock(
  { message, sentence, weigh }: Clip,
  options: BlockOptions,
  describe: Describe,
): Promise<RecallResult | undefined> {
  const text = message.row.content.slice(sentence.start, sentence.end);
  const count = await loadTokenCounter();

  const render = ({ start, end }: Span): RecallResult => {
    const spans = [{ start: sentence.start + start, end: sentence.start + end }];
    const result = present({ shown: [{ message, spans }], noted: [] }, datedLayout(options), options, describe);
    return { ...result, tokens: count(result.text), warnings: [] };
  };

  const focus = bestWordStart(text, weigh);
  for (const units of [spacedWords(text), characters(text)]) {
    const centre = Math.max(
      0,
      units.findLastIndex(({ start }) => start <= focus),
    );
    let best: RecallResult | undefined;
    for (let low = 1, high = units.length; low <= high; ) {
      const size = (low + high) >> 1;
      // What is said of a thing mostly follows its name.
      const first = Math.max(0, Math.min(centre - Math.floor(size / 3), units.length - size));
      const result = render({ start: (units[first] as Span).start, end: (units[first + size - 1] as Span).end });
      if (result.tokens > options.budget) high = size - 1;
      else [best, low] = [result, size + 1];
    }
    if (best) return best;
  }
  return undefined;
}

function bestWordStart(text: string, weigh: Clip['weigh']): number {
  let best = { start: 0, weight: 0 };
  for (const { start, terms } of wordsOf(text)) {
    const weight = terms.reduce((sum, term) => sum + weigh(term), 0);
    if (weight > best.weight) best = { start, weight };
  }
  return best.start;
}

function spacedWords(text: string): Span[] {
  return Array.from(text.matchAll(/\S+/g), (word) => ({ start: word.index, end: word.index + word[0].length }));
}

function characters(text: string): Span[] {
  const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' }).segment(text);
  return Array.from(graphemes, ({ index, segment }) => ({ start: index, end: index + segment.length }));
}
