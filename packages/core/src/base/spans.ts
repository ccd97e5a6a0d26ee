/** `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
