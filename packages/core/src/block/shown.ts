import type { Span } from '../base/spans.ts';
import type { RecalledMessage } from '../base/types/recall.ts';
import { GAP } from './render.ts';
import type { ShownMessage } from './request.ts';

/** What a block shows of a message, as places and not as words. */
export function shownOf(message: Pick<RecalledMessage, 'id' | 'from' | 'content' | 'excerpt'>): ShownMessage {
  const { id, from, content, excerpt } = message;
  const whole = from === undefined ? { id } : { id, from };
  if (excerpt === content.trim()) return whole;
  const spans: Span[] = [];
  for (const piece of excerpt.split(GAP).map((each) => each.trim())) {
    const start = piece === '' ? -1 : content.indexOf(piece, spans.at(-1)?.end);
    if (start >= 0) spans.push({ start, end: start + piece.length });
  }
  return { ...whole, spans };
}

/** By id, the parts that are shown, over all the blocks that show a message in part. */
export function partsShown(shown: readonly ShownMessage[]): Map<string, Span[]> {
  const parts = new Map<string, Span[]>();
  for (const { id, spans } of shown) if (spans) parts.set(id, [...(parts.get(id) ?? []), ...spans]);
  return parts;
}
