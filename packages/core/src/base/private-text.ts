const TAG = /<(\/?)private\s{0,8}>/gi;
const CODE_SPAN = /(?<!`)(`+)([^`\n]+)`+/g;

/** Where a tag is the whole of a code span, and so is only being talked about. */
function mentionsIn(text: string): Set<number> {
  const mentions = new Set<number>();
  for (const { 1: ticks = '', 2: code = '', index } of text.matchAll(CODE_SPAN)) {
    // A stray backtick earlier in the line makes a span seem to open where one closes.
    const isAfterWord = /[\p{L}\p{N})]/u.test(text[index - 1] ?? '');
    if (!isAfterWord && /^<\/?private>$/i.test(code)) mentions.add(index + ticks.length);
  }
  return mentions;
}

/**
 * Takes out what stands between `<private>` and `</private>`, from a text that is given in pieces
 * of whole lines. A tag that is never closed hides the rest: a leak costs more than a lost remark.
 */
export class PrivateFilter {
  /** How many private passages have begun. */
  passages = 0;
  #depth = 0;

  /** Whether the next piece begins inside a private passage. */
  get isInside(): boolean {
    return this.#depth > 0;
  }

  publicPart(piece: string): string {
    let kept = '';
    let from = 0;
    let mentions: Set<number> | undefined;
    for (const { 0: tag, 1: slash, index } of piece.matchAll(TAG)) {
      const isStray = slash === '/' && !this.isInside;
      mentions ??= mentionsIn(piece);
      if (isStray || mentions.has(index)) continue;
      if (!this.isInside) {
        kept += piece.slice(from, index);
        this.passages += 1;
      }
      this.#depth += slash === '/' ? -1 : 1;
      from = index + tag.length;
    }
    return this.isInside ? kept : kept + piece.slice(from);
  }
}

/** A text that has no private passage comes back exactly as it is. */
export function withoutPrivate(text: string): string {
  const filter = new PrivateFilter();
  const kept = filter.publicPart(text);
  return filter.passages === 0 ? text : kept.trim();
}
