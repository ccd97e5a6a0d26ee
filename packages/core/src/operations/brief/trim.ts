import type { Span } from '../../base/spans.ts';

/** A word is a token at least, so cutting this many always pays for the marks that show the gap. */
const FEWEST_WORDS_CUT = 3;
const JOIN_BEFORE = /[\s,;:—–-]*(?:\s(?:and|but|so|plus))?\s*$/i;
const JOIN_AFTER = /^[.!]*$|^[,;:.!—–-]*\s+(?:[—–-]+\s+)?(?:(?:and|but|so|plus)\s+)?/i;

/** Whether the span can be cut out of its sentence at no cost in tokens. */
export function canCut(content: string, { start, end }: Span): boolean {
  const isSetOff =
    /^\s?$/.test(content.charAt(start - 1)) && /^(?:[,;:.!—–-]*(?:\s|$))/.test(content.slice(end, end + 8));
  return isSetOff && content.slice(start, end).split(/\s+/).length >= FEWEST_WORDS_CUT;
}

/** What is left of `shown` without the `stale` spans, and without the words that joined them to the rest. */
export function cutOut(content: string, shown: readonly Span[], stale: readonly Span[]): Span[] {
  return stale.reduce<Span[]>(
    (spans, cut) =>
      spans.flatMap((span) => {
        if (cut.end <= span.start || cut.start >= span.end || !canCut(content, cut)) return span;
        const before = content.slice(span.start, cut.start);
        const after = content.slice(cut.end, span.end);
        const pieces = [
          { start: span.start, end: cut.start - (JOIN_BEFORE.exec(before.slice(-16))?.[0].length ?? 0) },
          { start: cut.end + (JOIN_AFTER.exec(after)?.[0].length ?? 0), end: span.end },
        ];
        return pieces.filter(({ start, end }) => start < end);
      }),
    [...shown],
  );
}
