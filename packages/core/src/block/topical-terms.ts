import type { Span } from '../base/spans.ts';
import { isTopical } from '../text/topical.ts';
import { wordsOf } from '../text/words.ts';

const known = new WeakMap<Span, ReadonlySet<number>>();

/** The terms of the words that name something in this part of a message. */
export function topicalTerms({ content }: { content: string }, span: Span): ReadonlySet<number> {
  let terms = known.get(span);
  if (!terms) {
    terms = new Set(
      wordsOf(content, span.start, span.end)
        .filter(isTopical)
        .flatMap((word) => word.terms),
    );
    known.set(span, terms);
  }
  return terms;
}
