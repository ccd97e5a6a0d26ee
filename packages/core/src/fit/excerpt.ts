import type { Span } from '../base/spans.ts';
import { splitSpan } from '../text/sentences.ts';
import type { TokenCounter } from '../text/tokenizer/tokens.ts';
import { wordsOf } from '../text/words.ts';
import type { FitQuery } from './relevance.ts';
import { GAP } from './selection.ts';
import type { Units } from './units.ts';

/** How far apart, in characters, the query's words may be and still count as one place. */
const NEARBY = 60;

/** For a budget too small for the one line that matters: as much of it as fits, around the query's words. */
export function excerptOf(
  units: Units,
  unit: number,
  { query, budget, countTokens }: { query: FitQuery | undefined; budget: number; countTokens: TokenCounter },
): string {
  const line = units.textOf(unit);
  // Words stay whole unless they alone could use up the budget.
  const pieces = [...line.matchAll(/\S+/g)].flatMap(({ index: start, 0: word }) => {
    const span = { start, end: start + word.length };
    return countTokens(word) + 2 <= budget ? [span] : splitSpan(line, span, Math.ceil(budget / 4));
  });
  const render = (first: number, last: number): string => {
    const before = unit > 0 || first > 0 ? `${GAP} ` : '';
    const after = unit < units.count - 1 || last < pieces.length - 1 ? ` ${GAP}` : '';
    return before + line.slice((pieces[first] as Span).start, (pieces[last] as Span).end) + after;
  };
  const fits = (first: number, last: number): boolean =>
    first >= 0 && last < pieces.length && countTokens(render(first, last)) <= budget;

  const focus = query ? focusOf(line, query) : 0;
  let first = pieces.findIndex(({ end }) => end > focus);
  let last = first;
  if (!fits(first, last)) return '';
  for (let size = -1; last - first > size; ) {
    size = last - first;
    if (fits(first, last + 1)) last++;
    if (fits(first - 1, last)) first--;
  }
  return render(first, last);
}

function focusOf(line: string, query: FitQuery): number {
  const wanted = new Set(query.words.flatMap(({ terms }) => terms));
  const hits = wordsOf(line).filter(({ terms }) => terms.some((term) => wanted.has(term)));
  let best = { start: 0, variety: 0 };
  for (const { start } of hits) {
    const near = hits.filter((other) => Math.abs(other.start - start) <= NEARBY);
    const variety = new Set(near.map(({ terms }) => terms[0])).size;
    if (variety > best.variety) best = { start, variety };
  }
  return best.start;
}
