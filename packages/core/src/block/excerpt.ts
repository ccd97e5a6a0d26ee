import type { Span } from '../base/spans.ts';
import { Analysis } from '../search/layout.ts';
import type { MessageRow } from '../store/rows.ts';
import { FINAL_GAP_TOKENS, GAP_TOKENS } from './costs.ts';
import { GAP } from './render.ts';

/** The sentences shown of one message. */
export class Excerpt {
  readonly row: MessageRow;
  readonly analysis: Analysis;
  readonly #shown = new Set<number>();
  #last = -1;

  constructor(row: MessageRow) {
    this.row = row;
    this.analysis = new Analysis(row.analysis);
  }

  get isEmpty(): boolean {
    return this.#last < 0;
  }

  has(sentence: number): boolean {
    return this.#shown.has(sentence);
  }

  /** These sentences, each once, with the ones that they cannot be read without. */
  withLeadIns(sentences: readonly number[]): number[] {
    const all = new Set(sentences);
    for (const sentence of all) all.add(this.analysis.leadIn(sentence) ?? sentence);
    return [...all];
  }

  /** The tokens that these sentences, none of them shown yet, would add. Closing a gap can make it negative. */
  costOf(added: ReadonlySet<number>): number {
    let cost = 0;
    let last = this.#last;
    for (const sentence of added) {
      cost += this.#cost(sentence, this.has(sentence - 1) || added.has(sentence - 1));
      if (this.has(sentence + 1)) cost += this.#cost(sentence + 1, true) - this.#cost(sentence + 1, false);
      if (sentence > last) last = sentence;
    }
    return cost + this.#endCost(last) - this.#endCost(this.#last);
  }

  add(sentences: Iterable<number>): void {
    for (const sentence of sentences) {
      this.#shown.add(sentence);
      if (sentence > this.#last) this.#last = sentence;
    }
  }

  /** Each unbroken stretch of the text that is shown, in order. */
  spans(): Span[] {
    const { analysis } = this;
    const spans: Span[] = [];
    for (const sentence of [...this.#shown].sort((a, b) => a - b)) {
      // A new span, since changing one would make the engine discard the code that it has compiled for spans.
      const open = this.has(sentence - 1) && !analysis.detached(sentence) ? spans.pop() : undefined;
      spans.push({ start: open?.start ?? analysis.start(sentence), end: analysis.end(sentence) });
    }
    return spans;
  }

  #cost(sentence: number, followsShown: boolean): number {
    if (followsShown && !this.analysis.detached(sentence)) return this.analysis.following(sentence);
    return this.analysis.opening(sentence) + (sentence > 0 ? GAP_TOKENS : 0);
  }

  #endCost(last: number): number {
    if (last < 0) return 0;
    return last === this.analysis.sentences - 1 ? this.analysis.closing(last) : FINAL_GAP_TOKENS;
  }
}

/** The words in these spans, with a mark wherever any were left out. */
export function excerptText(row: MessageRow, spans: readonly Span[]): string {
  const analysis = new Analysis(row.analysis);
  const pieces = spans.map(({ start, end }) => row.content.slice(start, end));
  const before = spans[0]?.start === analysis.start(0) ? '' : `${GAP} `;
  const after = spans.at(-1)?.end === analysis.end(analysis.sentences - 1) ? '' : ` ${GAP}`;
  return before + pieces.join(` ${GAP} `) + after;
}
