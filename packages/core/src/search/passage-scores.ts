import type { BestPassages, ScoredPassage } from './best-passages.ts';
import { FULL_SATURATION, saturation } from './bm25.ts';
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

interface List {
  view: DataView;
  weight: number;
  /** The most that the lists after this one can add to a passage's score. */
  rest: number;
  /** Where the entries that are not scored yet end. */
  end: number;
}

/** The BM25 of the passages that hold any of some terms. */
export class PassageScores {
  /** Rarest first. */
  readonly #lists: List[] = [];
  readonly #scoring: Scoring;
  /** By a passage's length, for a term that it holds once. That spares most entries two divisions. */
  readonly #saturationOfOne: number[] = [];

  constructor(terms: readonly WeightedEntries[], scoring: Scoring) {
    this.#scoring = scoring;
    for (let length = 0; length < 256; length++)
      this.#saturationOfOne.push(saturation(1, length / scoring.averageLength));
    let rest = 0;
    for (const { entries, weight } of terms.toSorted((a, b) => a.weight - b.weight)) {
      for (const list of entries) {
        this.#lists.unshift({ view: viewOf(list), weight, rest, end: 0 });
        rest += FULL_SATURATION * weight;
      }
    }
  }

  /** Scores one block of messages at a time, so that memory does not grow with the scope. */
  offerAll(best: BestPassages): void {
    const lists = this.#lists;
    for (const list of lists) list.end = list.view.byteLength - (list.view.byteLength % ENTRY.size);
    for (;;) {
      const block = Math.max(...lists.map(({ view, end }) => blockBefore(view, end)));
      if (block < 0) return;
      const starts = lists.map(({ view, end }) => startOfBlock(view, block, end));
      const bytes = lists.reduce((sum, { end }, list) => sum + end - (starts[list] as number), 0);
      const table = emptyTable(bytes / ENTRY.size);
      for (const [list, start] of starts.entries()) this.#addEntries(table, list, start, best.floor);
      offerFrom(table, best);
    }
  }

  describe({ score, list, offset }: ScoredPassage): Found {
    const { view } = this.#lists[list] as List;
    // Speaker and fingerprint lie side by side.
    const likeness = view.getUint16(offset + ENTRY.speaker, true);
    return { score, time: timeAt(view, offset), seq: view.getUint32(offset + ENTRY.seq, true), likeness };
  }

  /** Leaves out a passage that could not reach `floor` even with all the commoner terms, as most cannot. */
  #addEntries(table: PassageTable, list: number, start: number, floor: number): void {
    const { view, weight, rest, end } = this.#lists[list] as List;
    const { allows, averageLength, boost } = this.#scoring;
    const { scores, boosts, lists, offsets } = table;
    const once = this.#saturationOfOne;
    (this.#lists[list] as List).end = start;
    for (let at = start; at < end; at += ENTRY.size) {
      const seq = view.getUint32(at + ENTRY.seq, true);
      const place = view.getUint16(at + ENTRY.passage, true);
      const length = view.getUint8(at + ENTRY.length);
      const frequency = view.getUint8(at + ENTRY.frequency);
      const gain =
        weight * (frequency === 1 ? (once[length] as number) : saturation(frequency, length / averageLength));
      const known = table.find(seq, place);
      if (known >= 0) {
        scores[known] = (scores[known] as number) + gain;
        continue;
      }
      const factor = boost ? boostAt(view, at, boost) : 1;
      if ((gain + rest) * factor < floor || (allows && !allows(seq))) continue;
      const passage = table.add(seq, place);
      scores[passage] = gain;
      boosts[passage] = factor;
      lists[passage] = list;
      offsets[passage] = at;
    }
  }
}

function offerFrom({ count, scores, boosts, lists, offsets }: PassageTable, best: BestPassages): void {
  for (let passage = 0; passage < count; passage++) {
    const score = (scores[passage] as number) * (boosts[passage] as number);
    if (score >= best.floor) best.offer(score, lists[passage] as number, offsets[passage] as number);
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
