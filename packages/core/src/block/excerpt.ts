import { overlap, type Span } from '../base/spans.ts';
import { Analysis } from '../search/layout.ts';
import type { MessageRow } from '../store/rows.ts';
import { canCut, cutOut, whatIsLeft } from '../text/cut.ts';
import { CUT_TOKENS, FINAL_GAP_TOKENS, GAP_TOKENS } from './costs.ts';
import type { Admitted } from './door.ts';
import { GAP } from './render.ts';

/** The sentences shown of one message. Budgets count whole sentences, and what is cut from those comes off at the end. */
export class Excerpt {
  readonly message: Admitted;
  readonly analysis: Analysis;
  readonly #shown = new Set<number>();
  /** The shown sentences of which only these clauses are wanted. */
  readonly #narrowed = new Map<number, Span[]>();
  #last = -1;

  constructor(message: Admitted) {
    this.message = message;
    this.analysis = new Analysis(message.row.analysis);
  }

  get isEmpty(): boolean {
    return this.#last < 0;
  }

  has(sentence: number): boolean {
    return this.#shown.has(sentence);
  }

  sentencesOf({ start, end }: Span): number[] {
    return this.analysis.sentencesWithin(start, end);
  }

  /** Whether something of it is left once all that is withheld has been cut out cleanly. */
  canShow(sentence: number): boolean {
    const cuts = this.#withheldIn(sentence);
    if (cuts.length === 0) return true;
    const { content } = this.message.row;
    return (
      cuts.every((cut) => canCut(content, cut)) && whatIsLeft(content, this.analysis.span(sentence), cuts).length > 0
    );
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
      cost += CUT_TOKENS * this.#withheldIn(sentence).length;
      if (this.has(sentence + 1)) cost += this.#cost(sentence + 1, true) - this.#cost(sentence + 1, false);
      if (sentence > last) last = sentence;
    }
    return cost + this.#endCost(last) - this.#endCost(this.#last);
  }

  /** With a `clause`, the rest of its sentence is left out, unless that is wanted too. */
  add(sentences: Iterable<number>, clause?: Span): void {
    for (const sentence of sentences) {
      const clauses = this.has(sentence) ? this.#narrowed.get(sentence) : [];
      if (clause && clauses && overlap(clause, this.analysis.span(sentence)))
        this.#narrowed.set(sentence, [...clauses, clause]);
      else this.#narrowed.delete(sentence);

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
    if (this.#narrowed.size === 0 && this.message.withheld.length === 0) return spans;
    const unwanted = [...this.#narrowed].flatMap(([sentence, clauses]) =>
      restOf(this.analysis.span(sentence), clauses),
    );
    return cutOut(this.message.row.content, spans, [...this.message.withheld, ...unwanted]);
  }

  #withheldIn(sentence: number): Span[] {
    const { withheld } = this.message;
    return withheld.length === 0 ? withheld : withheld.filter((span) => overlap(span, this.analysis.span(sentence)));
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

/** What lies before the first of the clauses and after the last. */
function restOf({ start, end }: Span, clauses: readonly Span[]): Span[] {
  const before = { start, end: Math.min(...clauses.map((clause) => clause.start)) };
  const after = { start: Math.max(...clauses.map((clause) => clause.end)), end };
  return [before, after].filter((rest) => rest.start < rest.end);
}

/** The words in these spans, with a mark wherever any were left out. */
export function excerptText(row: MessageRow, spans: readonly Span[]): string {
  const analysis = new Analysis(row.analysis);
  const pieces = spans.map(({ start, end }) => row.content.slice(start, end));
  const before = spans[0]?.start === analysis.start(0) ? '' : `${GAP} `;
  const after = spans.at(-1)?.end === analysis.end(analysis.sentences - 1) ? '' : ` ${GAP}`;
  return before + pieces.join(` ${GAP} `) + after;
}
