import type { Span } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { BlockBuilder } from '../block/builder.ts';
import { LEFT_OUT_TOKENS } from '../block/costs.ts';
import type { Material } from '../block/door.ts';
import { isOtherProject, type Layout } from '../block/present.ts';
import { pinsLeftOutLine } from '../block/render.ts';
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
  readonly #pinsLeftOut: number;

  /**
   * Pins of this project and the newest come first. One that is too long gives its opening, once the others have had
   * their turn.
   */
  constructor(material: Material, request: RecallRequest, layout: Layout) {
    const excluded = new Set(request.exclude);
    const messages = new Map([...material.messages].filter(([, { row }]) => !excluded.has(row.id)));
    super({ ...material, messages }, request, layout);
    const isFar = (row: MessageRow): number => Number(isOtherProject(row, request));
    const pins = [...messages.values()].map(({ row }) => row).filter(({ pinned }) => pinned);
    pins.sort((a, b) => isFar(a) - isFar(b) || comparePositions(b, a));
    // The notes of one file stay together and in its order, since a file says first what matters most.
    const files = Map.groupBy(pins, (row) => (row.origin === 'note' && row.sessionId) || row.seq);
    const inOrder = [...files.values()].flatMap((rows) => rows.sort((a, b) => a.seq - b.seq));
    // Room is kept for the count until it is plain that all of them fit.
    const waiting = inOrder.filter((row) => this.#isTooLong(wholeOf(row, PIN_SCORE), LEFT_OUT_TOKENS));
    const isLast = waiting.length === 1 && !material.unreadPins;
    const tooLong = isLast ? waiting.filter((row) => this.#isTooLong(wholeOf(row, PIN_SCORE), 0)) : waiting;
    this.#pinsLeftOut = tooLong.length + (material.unreadPins ?? 0);
    if (this.#pinsLeftOut > 0) this.close(pinsLeftOutLine(this.#pinsLeftOut));
    for (const row of tooLong) sentenceChoices(row, PIN_SCORE).every((choice) => this.take(choice));
  }

  /** Shows the choice if it can. What may not be shown at all is not too long. */
  #isTooLong(choice: Choice, floor: number): boolean {
    this.wasTooSmall = false;
    return !this.take(choice, floor) && this.wasTooSmall;
  }

  /** Shows the choice, if that leaves `floor` tokens of room. */
  take(choice: Choice, floor = 0): boolean {
    const { seq } = choice.row;
    const fits = this.addSpan(seq, choice, Math.max(0, Math.ceil(floor)));
    if (fits) this.#scores.set(seq, Math.max(choice.score, this.#scores.get(seq) ?? 0));
    return fits;
  }

  override finish(): RecallResult {
    const result = super.finish(({ seq }) => ({ score: this.#scores.get(seq) ?? 0 }));
    const message = `${this.#pinsLeftOut} of the pinned messages did not fit whole. Raise the budget, or unpin some.`;
    if (this.#pinsLeftOut > 0) result.warnings.push({ code: 'PINS_LEFT_OUT', message });
    return result;
  }
}
