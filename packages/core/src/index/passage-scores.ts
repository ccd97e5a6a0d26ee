import type { BestPassages, ScoredPassage } from './best-passages.ts';
import { saturation } from './bm25.ts';
import { viewOf } from './bytes.ts';
import { blockOf, ENTRY, timeAt } from './entries.ts';
import { emptyTable, type PassageTable } from './passage-table.ts';

export interface WeightedEntries {
  /** Lists of entries, each in order of block. */
  entries: readonly Uint8Array[];
  weight: number;
}

export interface Scoring {
  averageLength: number;
  allows?: ((seq: number) => boolean) | undefined;
  boost?: Boost;
}

/** What a passage's score is multiplied by. */
export interface Boost {
  /** For each `speakerTag`. */
  bySpeaker: Float64Array;
  /** Given the time of its message. */
  byTime: ((time: number) => number) | undefined;
}

export interface Found {
  score: number;
  time: number;
  seq: number;
  /** The same for copies of one text, and seldom for two texts that also have the same score. */
  likeness: number;
}

/** The BM25 of every passage that holds any of some terms. */
export class PassageScores {
  readonly #views: DataView[] = [];
  readonly #weights: number[] = [];
  readonly #scoring: Scoring;

  constructor(terms: readonly WeightedEntries[], scoring: Scoring) {
    this.#scoring = scoring;
    for (const { entries, weight } of terms) {
      for (const list of entries) {
        this.#views.push(viewOf(list));
        this.#weights.push(weight);
      }
    }
  }

  /** Scores one block of messages at a time, so that memory does not grow with the scope. */
  offerAll(best: BestPassages): void {
    const views = this.#views;
    let ends = views.map(({ byteLength }) => byteLength - (byteLength % ENTRY.size));
    for (;;) {
      const block = Math.max(...views.map((view, list) => blockBefore(view, ends[list] as number)));
      if (block < 0) return;
      const starts = views.map((view, list) => startOfBlock(view, block, ends[list] as number));
      const bytes = starts.reduce((sum, start, list) => sum + (ends[list] as number) - start, 0);
      const table = emptyTable(bytes / ENTRY.size);
      for (let list = 0; list < views.length; list++) {
        this.#addEntries(table, list, starts[list] as number, ends[list] as number);
      }
      this.#offer(table, best);
      ends = starts;
    }
  }

  describe({ score, list, offset }: ScoredPassage): Found {
    const view = this.#views[list] as DataView;
    // Speaker and fingerprint lie side by side.
    const likeness = view.getUint16(offset + ENTRY.speaker, true);
    return { score, time: timeAt(view, offset), seq: view.getUint32(offset + ENTRY.seq, true), likeness };
  }

  #addEntries(table: PassageTable, list: number, start: number, end: number): void {
    const view = this.#views[list] as DataView;
    const weight = this.#weights[list] as number;
    const { allows, averageLength } = this.#scoring;
    const { scores } = table;
    for (let at = start; at < end; at += ENTRY.size) {
      const seq = view.getUint32(at + ENTRY.seq, true);
      if (allows && !allows(seq)) continue;
      const passage = table.passageOf(seq, view.getUint16(at + ENTRY.passage, true), list, at);
      const gain = saturation(view.getUint8(at + ENTRY.frequency), view.getUint8(at + ENTRY.length) / averageLength);
      scores[passage] = (scores[passage] as number) + weight * gain;
    }
  }

  #offer({ count, scores, lists, offsets }: PassageTable, best: BestPassages): void {
    const { boost } = this.#scoring;
    for (let passage = 0; passage < count; passage++) {
      const list = lists[passage] as number;
      const offset = offsets[passage] as number;
      const factor = boost ? boostAt(this.#views[list] as DataView, offset, boost) : 1;
      const score = (scores[passage] as number) * factor;
      if (score >= best.floor) best.offer(score, list, offset);
    }
  }
}

function boostAt(view: DataView, at: number, { bySpeaker, byTime }: Boost): number {
  const forSpeaker = bySpeaker[view.getUint8(at + ENTRY.speaker)] as number;
  return byTime ? forSpeaker * byTime(timeAt(view, at)) : forSpeaker;
}

/** The block of the entry that ends here, or -1 at the start of the list. */
function blockBefore(view: DataView, end: number): number {
  return end === 0 ? -1 : blockOf(view.getUint32(end - ENTRY.size + ENTRY.seq, true));
}

/** Where the entries of this block begin, given where they end. */
function startOfBlock(view: DataView, block: number, end: number): number {
  let high = end;
  for (let low = 0; low < high; ) {
    const middle = high - ENTRY.size * (((high - low) / ENTRY.size) >> 1);
    if (blockBefore(view, middle) >= block) high = middle - ENTRY.size;
    else low = middle;
  }
  return high;
}
