import { overlap, type Span } from '../base/spans.ts';
import { Excerpt } from '../block/excerpt.ts';
import { Analysis } from '../search/layout.ts';
import type { MessageRow } from '../store/rows.ts';
import type { Standing } from './entries.ts';
import { CUT_TOKENS, canCut, cutOut } from './trim.ts';

/** Words of one message that go in together or not at all. */
export interface Choice extends Span {
  row: MessageRow;
  score: number;
}

export interface Shown {
  row: MessageRow;
  spans: Span[];
  score: number;
}

/** The whole of a message. */
export function wholeOf(row: MessageRow, score: number): Choice {
  return { row, start: 0, end: row.content.length, score };
}

/** The sentences that a span touches. */
export function wholeSentences(row: MessageRow, { start, end }: Span, score: number): Choice {
  const analysis = new Analysis(row.analysis);
  const sentences = analysis.sentencesWithin(start, end);
  return { row, start: analysis.start(sentences[0] ?? 0), end: analysis.end(sentences.at(-1) ?? 0), score };
}

/** A message's sentences in order, each as a choice of its own. */
export function sentencesOf(row: MessageRow, score: number): Choice[] {
  const analysis = new Analysis(row.analysis);
  return Array.from({ length: analysis.sentences }, (_, at) => ({
    row,
    start: analysis.start(at),
    end: analysis.end(at),
    score,
  }));
}

/** The choices that were taken. Budgets count whole sentences, and what is cut from those comes off at the end. */
export class Selection {
  readonly #stale: Standing['stale'];
  readonly #choices: Choice[] = [];

  constructor(stale: Standing['stale']) {
    this.#stale = stale;
  }

  /** What the choice costs beyond its sentences; `undefined` if it would show stale words, or nothing else. */
  cuttingCost(choice: Choice): number | undefined {
    const { content, seq } = choice.row;
    const whole = wholeSentences(choice.row, choice, 0);
    const sentences = sentenceSpans(choice.row, [choice]);
    const cuts = (this.#stale.get(seq) ?? []).filter((cut) => sentences.some((span) => overlap(span, cut)));
    const isClean = cuts.every((cut) => canCut(content, cut)) && cutOut(content, [choice], cuts).length > 0;
    const isClause = whole.start < choice.start || whole.end > choice.end;
    return isClean ? CUT_TOKENS * (cuts.length + Number(isClause)) : undefined;
  }

  add(choice: Choice): void {
    this.#choices.push(choice);
  }

  shown(): Shown[] {
    return [...Map.groupBy(this.#choices, ({ row }) => row).entries()].map(([row, choices]) => {
      const cuts = [...(this.#stale.get(row.seq) ?? []), ...questionsBeside(row, choices)];
      const spans = cutOut(row.content, sentenceSpans(row, choices), cuts);
      return { row, spans, score: Math.max(...choices.map(({ score }) => score)) };
    });
  }
}

/** The sentences that these spans touch, with their lead-ins. */
function sentenceSpans(row: MessageRow, spans: readonly Span[]): Span[] {
  const excerpt = new Excerpt(row);
  excerpt.add(excerpt.withLeadIns(spans.flatMap(({ start, end }) => excerpt.analysis.sentencesWithin(start, end))));
  return excerpt.spans();
}

/** A choice of one clause leaves out the rest of its sentence, unless another choice wants that. */
function questionsBeside(row: MessageRow, choices: readonly Choice[]): Span[] {
  return choices.flatMap(({ start, end }) => {
    const whole = wholeSentences(row, { start, end }, 0);
    const before = { start: whole.start, end: start };
    const after = { start: end, end: whole.end };
    return [before, after].filter((rest) => rest.start < rest.end && !choices.some((choice) => overlap(choice, rest)));
  });
}
