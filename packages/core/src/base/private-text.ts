/** A tag that stands alone between backticks is only being talked about. */
const TAG = /`<\/?private>`|<(\/?)private\s{0,8}>/gi;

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
    for (const { 0: tag, 1: slash, index } of piece.matchAll(TAG)) {
      const isStray = slash === '/' && !this.isInside;
      if (slash === undefined || isStray) continue;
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
