import { overlap, type Span } from '../base/spans.ts';
import type { Mark } from '../base/types/transfer.ts';
import { Analysis } from '../search/layout.ts';
import { isNote, type MessageRow, readList } from '../store/rows.ts';
import { Trait } from '../text/english/traits.ts';
import { isHuge } from '../text/message-reading.ts';
import { borrowingsIn } from '../text/sources.ts';

/** A quotation of one or two short words is a name or a term, and too little to give an order. */
const TERM = /^\S{1,16}(?: \S{1,16})?$/;
const GAP = '[…]';

/** What its layout or its lead-in shows to be somebody else's words, in order. A note or a pin is its writer's own. */
export function plainlyPasted(row: MessageRow): Span[] {
  if (isNote(row) || row.pinned) return [];
  if (isHuge(row)) return [{ start: 0, end: row.content.length }];
  return borrowingsIn(row.content).filter(
    ({ source, start, end }) => source !== 'quoted' || !TERM.test(row.content.slice(start, end)),
  );
}

/** The same, with what the classifier, an extractor or another turn takes to be so. They may overlap. */
export function pasted(row: MessageRow): Span[] {
  if (isNote(row) || row.pinned) return [];
  const plain = plainlyPasted(row);
  const sentences = isHuge(row) ? [] : sentencesOf(row);
  const judged = sentences.filter((each) => each.isBorrowed && !plain.some((span) => overlap(span, each)));
  const framed = readList<Mark>(row.marks).filter(({ borrowed }) => borrowed);
  return [...plain, ...judged, ...framed].sort((a, b) => a.start - b.start);
}

export function sentencesOf(row: MessageRow): (Span & { isBorrowed: boolean })[] {
  const analysis = new Analysis(row.analysis);
  return Array.from({ length: analysis.sentences }, (_, at) => ({
    ...analysis.span(at),
    isBorrowed: (analysis.traits(at) & Trait.borrowed) !== 0,
  }));
}

/** The text with a mark in place of these stretches, which are in order. */
export function withGaps({ content }: MessageRow, gaps: readonly Span[]): string {
  let text = '';
  let from = 0;
  for (const { start, end } of gaps) {
    const between = content.slice(from, Math.max(from, start));
    if (text === '' || between.trim() !== '') text += between + GAP;
    from = Math.max(from, end);
  }
  return text + content.slice(from);
}
