/** `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Whether `a` covers most of `b`. Not all of it, since a release may draw the edges of a statement differently. */
export function coversMost(a: Span, b: Span): boolean {
  return 2 * (Math.min(a.end, b.end) - Math.max(a.start, b.start)) > b.end - b.start;
}

export function withoutSpan(text: string, { start, end }: Span): string {
  return text.slice(0, start) + text.slice(end);
}
