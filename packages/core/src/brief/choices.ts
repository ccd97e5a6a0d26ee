import type { Span } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { BlockBuilder } from '../block/builder.ts';
import type { Material } from '../block/door.ts';
import { isOtherProject, type Layout } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import { Analysis } from '../search/layout.ts';
import { comparePositions, type MessageRow } from '../store/rows.ts';

/** Words of one message that go in together or not at all. */
export interface Choice extends Span {
  row: MessageRow;
  score: number;
}

/** Above that of any statement. */
const PIN_SCORE = 3;

export function wholeOf(row: MessageRow, score: number): Choice {
  return { row, start: 0, end: row.content.length, score };
}

/** A message's sentences in order, each as a choice of its own. */
export function sentenceChoices(row: MessageRow, score: number): Choice[] {
  const analysis = new Analysis(row.analysis);
  return Array.from({ length: analysis.sentences }, (_, at) => ({ row, ...analysis.span(at), score }));
}

/** A block that is filled with choices, and opens with the pins. */
export class ChosenBlock extends BlockBuilder {
  readonly #scores = new Map<number, number>();

  /**
   * Pins of this project and the newest come first. One that is too long gives its opening, once the others have had
   * their turn.
   */
  constructor(material: Material, request: RecallRequest, layout: Layout) {
    const excluded = new Set(request.exclude);
    const messages = new Map([...material.messages].filter(([, { row }]) => !excluded.has(row.id)));
    super({ messages, changes: material.changes }, request, layout);
    const isFar = (row: MessageRow): number => Number(isOtherProject(row, request));
    const pins = [...messages.values()].map(({ row }) => row).filter(({ pinned }) => pinned);
    pins.sort((a, b) => isFar(a) - isFar(b) || comparePositions(b, a));
    const tooLong = pins.filter((row) => !this.take(wholeOf(row, PIN_SCORE)));
    for (const row of tooLong) sentenceChoices(row, PIN_SCORE).every((choice) => this.take(choice));
  }

  /** Shows the choice, if that leaves `floor` tokens of room. */
  take(choice: Choice, floor = 0): boolean {
    const { seq } = choice.row;
    const fits = this.addSpan(seq, choice, Math.max(0, Math.ceil(floor)));
    if (fits) this.#scores.set(seq, Math.max(choice.score, this.#scores.get(seq) ?? 0));
    return fits;
  }

  override finish(): RecallResult {
    return super.finish(({ seq }) => ({ score: this.#scores.get(seq) ?? 0 }));
  }
}
