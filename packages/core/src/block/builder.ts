import type { RecallResult } from '../base/types/recall.ts';
import type { Change } from '../changes/change.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import { conflictNoteCost, dayLineCost, FRAME_TOKENS, idNoteCost, replacedNoteCost } from './costs.ts';
import { Excerpt } from './excerpt.ts';
import type { Material } from './material.ts';
import { type BlockOptions, type Describe, dayFormatter, isOtherProject, present, showsId } from './present.ts';

/** Sentences that go in together or not at all, by seq. */
type Plan = Map<number, Set<number>>;

/**
 * Fills a budget with sentences. A replaced statement only goes in with its successor, and one side of a conflict
 * brings the other along if there is room.
 */
export class BlockBuilder {
  readonly #material: Material;
  readonly #options: BlockOptions;
  readonly #dayOf: (time: number) => string;
  readonly #changesBySeq = new Map<number, Change[]>();
  readonly #excerpts = new Map<number, Excerpt>();
  /** The date lines and notes that are in `#tokens`. */
  readonly #paid = new Set<string>();
  readonly #shownChanges = new Set<Change>();
  #tokens = FRAME_TOKENS;

  constructor(material: Material, options: BlockOptions) {
    this.#material = material;
    this.#options = options;
    this.#dayOf = dayFormatter(options.timeZone);
    for (const change of material.changes) {
      for (const seq of new Set([change.earlier.seq, change.later.seq])) {
        const known = this.#changesBySeq.get(seq);
        if (known) known.push(change);
        else this.#changesBySeq.set(seq, [change]);
      }
    }
  }

  /** In tokens. */
  get room(): number {
    return this.#options.budget - this.#tokens;
  }

  get isEmpty(): boolean {
    return this.#tokens === FRAME_TOKENS;
  }

  /** Counts tokens for lines that the caller adds to the block. A negative number gives them back. */
  reserve(tokens: number): void {
    this.#tokens += tokens;
  }

  /** Shows the sentences that `content.slice(start, end)` touches: all of them, or none and false. */
  addSpan(seq: number, start: number, end: number): boolean {
    const sentences = this.#excerptOf(seq)?.analysis.sentencesWithin(start, end);
    return sentences !== undefined && this.add(seq, sentences);
  }

  /** Shows these sentences of a message: all of them, or none and false. */
  add(seq: number, sentences: readonly number[]): boolean {
    return (
      this.#commit(this.#plan(seq, sentences, true)) ||
      (this.#changesBySeq.has(seq) && this.#commit(this.#plan(seq, sentences, false)))
    );
  }

  /** Shows what holds now in place of these sentences' replaced statements, for when their history is too long. */
  addCurrent(seq: number, sentences: readonly number[]): void {
    for (const first of this.#changesBySeq.get(seq) ?? []) {
      if (first.kind !== 'replaced' || !this.#touches(first.earlier, seq, sentences)) continue;
      const visited = new Set<Change>();
      let current = first.later;
      for (let next: Change | undefined = first; next && !visited.has(next); next = this.#replacementOf(current)) {
        visited.add(next);
        current = next.later;
      }
      this.addSpan(current.seq, current.start, current.end);
    }
  }

  isReplaced(seq: number, sentence: number): boolean {
    const changes = this.#changesBySeq.get(seq) ?? [];
    return changes.some(({ kind, earlier }) => kind === 'replaced' && this.#touches(earlier, seq, [sentence]));
  }

  finish(describe?: Describe): RecallResult {
    const shown = [...this.#excerpts.values()]
      .filter((excerpt) => !excerpt.isEmpty)
      .map((excerpt) => ({ row: excerpt.row, spans: excerpt.spans() }));
    const { changes } = this.#material;
    const noted = changes.filter((change) => this.#shownChanges.has(change));
    const result = present({ shown, changes, noted }, this.#options, this.#dayOf, describe);
    return { ...result, tokens: shown.length > 0 ? this.#tokens : 0, warnings: [] };
  }

  /** The sentences not shown yet, with those they bring along; `undefined` if a successor may not be shown. */
  #plan(seq: number, sentences: readonly number[], withConflicts: boolean): Plan | undefined {
    const plan: Plan = new Map();
    const queue: [number, readonly number[]][] = [[seq, sentences]];
    for (const [nextSeq, wanted] of queue) {
      const excerpt = this.#excerptOf(nextSeq);
      if (!excerpt) return undefined;
      const planned = plan.get(nextSeq) ?? new Set();
      const added = excerpt.withLeadIns(wanted).filter((sentence) => !excerpt.has(sentence) && !planned.has(sentence));
      if (added.length === 0) continue;
      for (const sentence of added) planned.add(sentence);
      plan.set(nextSeq, planned);
      for (const { kind, earlier, later } of this.#changesBySeq.get(nextSeq) ?? []) {
        if (kind === 'conflict' && !withConflicts) continue;
        if (this.#touches(earlier, nextSeq, added)) queue.push([later.seq, this.#sentencesOf(later)]);
        if (kind === 'conflict' && this.#touches(later, nextSeq, added)) {
          queue.push([earlier.seq, this.#sentencesOf(earlier)]);
        }
      }
    }
    return plan;
  }

  #commit(plan: Plan | undefined): boolean {
    if (!plan) return false;
    const due = new Map<string, number>();
    const changes: Change[] = [];
    let cost = 0;
    for (const [seq, sentences] of plan) {
      const excerpt = this.#excerptOf(seq) as Excerpt;
      cost += excerpt.costOf(sentences);
      if (excerpt.isEmpty) {
        cost += this.#labelCost(excerpt);
        const day = this.#dayOf(excerpt.row.createdAt);
        due.set(day, dayLineCost(day));
      }
      for (const change of this.#changesBySeq.get(seq) ?? []) {
        if (!this.#isShown(change.earlier, plan) || !this.#isShown(change.later, plan)) continue;
        const noteCost = change.kind === 'replaced' ? replacedNoteCost : conflictNoteCost;
        due.set(`${change.kind} ${change.earlier.seq}`, noteCost(this.#dayOf(change.later.createdAt)));
        changes.push(change);
      }
    }
    for (const [item, tokens] of due) if (!this.#paid.has(item)) cost += tokens;
    if (cost > this.room) return false;

    this.#tokens += cost;
    for (const item of due.keys()) this.#paid.add(item);
    for (const change of changes) this.#shownChanges.add(change);
    for (const [seq, sentences] of plan) this.#excerptOf(seq)?.add(sentences);
    return true;
  }

  #labelCost({ row, analysis }: Excerpt): number {
    const project = isOtherProject(row, this.#options) ? analysis.projectTokens : 0;
    const id = showsId(row, this.#options) ? idNoteCost(row.id) : 0;
    return analysis.speakerTokens + (row.from?.tokens ?? 0) + project + id;
  }

  #excerptOf(seq: number): Excerpt | undefined {
    let excerpt = this.#excerpts.get(seq);
    const row = excerpt ? undefined : this.#material.rows.get(seq);
    if (row) {
      excerpt = new Excerpt(row);
      this.#excerpts.set(seq, excerpt);
    }
    return excerpt;
  }

  #sentencesOf({ seq, start, end }: StatementRef): number[] {
    return this.#excerptOf(seq)?.analysis.sentencesWithin(start, end) ?? [];
  }

  #touches(statement: StatementRef, seq: number, sentences: readonly number[]): boolean {
    return statement.seq === seq && this.#sentencesOf(statement).some((sentence) => sentences.includes(sentence));
  }

  #isShown(statement: StatementRef, plan: Plan): boolean {
    const { seq } = statement;
    return this.#sentencesOf(statement).some((each) => this.#excerptOf(seq)?.has(each) || plan.get(seq)?.has(each));
  }

  #replacementOf(statement: StatementRef): Change | undefined {
    const sentences = this.#sentencesOf(statement);
    return this.#changesBySeq
      .get(statement.seq)
      ?.find(({ kind, earlier }) => kind === 'replaced' && this.#touches(earlier, statement.seq, sentences));
  }
}
