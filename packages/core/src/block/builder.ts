import type { Span } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import type { Change } from '../changes/pairs.ts';
import { CUT_TOKENS, conflictNoteCost, FRAME_TOKENS, LEFT_OUT_TOKENS, statusNoteCost } from './costs.ts';
import type { Material } from './door.ts';
import { Excerpt } from './excerpt.ts';
import { type BlockOptions, type Describe, datedLayout, dayFormatter, type Layout, present } from './present.ts';
import type { Sequel } from './sequels.ts';

/** Sentences that go in together or not at all, by seq. */
type Plan = Map<number, Set<number>>;

type Placed = Span & { seq: number };

/**
 * Fills a budget with sentences, for every kind of block. A statement only goes in with its successor and its sequels, and one
 * side of a conflict brings the other along if there is room.
 */
export class BlockBuilder {
  /** Something that could have been shown did not fit. */
  wasTooSmall = false;
  readonly #material: Material;
  readonly #options: BlockOptions;
  readonly #layout: Layout;
  readonly #dayOf: (time: number) => string;
  readonly #changesBySeq = new Map<number, Change[]>();
  readonly #sequelsBySeq: ReadonlyMap<number, Sequel[]>;
  readonly #excerpts = new Map<number, Excerpt>();
  /** The overheads and marks that are in `#tokens`. */
  readonly #paid = new Set<string>();
  readonly #shownChanges = new Set<Change>();
  #budget: number;
  #tokens = FRAME_TOKENS;
  #closing = '';

  constructor(material: Material, options: BlockOptions, layout: Layout = datedLayout(options)) {
    this.#material = material;
    this.#options = options;
    this.#budget = options.budget;
    this.#layout = layout;
    this.#dayOf = dayFormatter(options.timeZone);
    this.#sequelsBySeq = Map.groupBy(material.sequels, ({ earlierSeq }) => earlierSeq);
    for (const change of material.changes) {
      for (const seq of new Set([change.earlierSeq, change.laterSeq])) {
        const known = this.#changesBySeq.get(seq);
        if (known) known.push(change);
        else this.#changesBySeq.set(seq, [change]);
      }
    }
  }

  /** In tokens. */
  get room(): number {
    return this.#budget - this.#tokens;
  }

  /** Lets the block grow to this many tokens at most, or by `spare` if that is more. */
  limitTo(tokens: number, spare: number): void {
    this.#budget = Math.min(this.#budget, Math.max(tokens, this.#tokens + spare));
  }

  /** Shows these sentences of a message: all of them, or none and false. */
  add(seq: number, sentences: readonly number[]): boolean {
    const isAdded = this.#makeRoom(seq, sentences, 0);
    if (isAdded) this.#excerptOf(seq)?.add(sentences);
    return isAdded;
  }

  /** Shows what may be shown of this stretch, if that leaves `floor` tokens of room. It may be one clause. */
  addSpan(seq: number, span: Span, floor = 0): boolean {
    const excerpt = this.#excerptOf(seq);
    const sentences = excerpt?.sentencesOf(span).filter((sentence) => excerpt.canShow(sentence)) ?? [];
    const [first] = sentences;
    if (!excerpt || first === undefined) return false;
    const { analysis } = excerpt;
    const isClause = sentences.length === 1 && (span.start > analysis.start(first) || span.end < analysis.end(first));
    const wasShown = excerpt.has(first);
    const cutting = isClause && !wasShown ? CUT_TOKENS : 0;
    if (!this.#makeRoom(seq, sentences, floor + cutting, isClause ? span : undefined)) return false;
    this.#tokens += cutting;
    if (wasShown) excerpt.add(sentences, isClause ? span : undefined);
    return true;
  }

  /** Shows what holds now in place of this sentence's replaced statements, for when their history is too long. */
  addCurrent(seq: number, sentence: number): void {
    for (const first of this.#replacementsIn(seq, [sentence])) {
      const visited = new Set([first]);
      let current = first.later;
      for (const change of visited) {
        current = change.later;
        visited.add(this.#replacementsIn(current.seq, this.#sentencesOf(current))[0] ?? change);
      }
      this.add(current.seq, this.#sentencesOf(current));
    }
  }

  /** Ends the block with a line that counts what it leaves out, if there is room. */
  close(line: string): void {
    if (this.room < LEFT_OUT_TOKENS) return;
    this.#closing += line;
    this.#tokens += LEFT_OUT_TOKENS;
  }

  isReplaced(seq: number, sentence: number): boolean {
    return this.#replacementsIn(seq, [sentence]).length > 0;
  }

  finish(describe: Describe = () => ({ score: 0 })): RecallResult {
    const noted = this.#material.changes.filter((change) => this.#shownChanges.has(change));
    // A mark must not stand beside a clause other than the one that it is about.
    for (const side of noted.flatMap(({ earlier, later }) => [earlier, later])) {
      const excerpt = this.#excerptOf(side.seq) as Excerpt;
      excerpt.add(excerpt.sentencesOf(side).filter((sentence) => excerpt.has(sentence)));
    }
    const shown = [...this.#excerpts.values()]
      .filter((excerpt) => !excerpt.isEmpty)
      .map((excerpt) => ({ message: excerpt.message, spans: excerpt.spans() }))
      .filter(({ spans }) => spans.length > 0);
    const result = present({ shown, noted, closing: this.#closing }, this.#layout, this.#options, describe);
    return { ...result, tokens: result.text === '' ? 0 : this.#tokens, warnings: [] };
  }

  #makeRoom(seq: number, sentences: readonly number[], floor: number, clause?: Span): boolean {
    // Without this, each of many offers would follow its whole web of conflicts only to find no room.
    const mayFit = this.room > floor || sentences.every((sentence) => this.#excerptOf(seq)?.has(sentence));
    this.wasTooSmall ||= !mayFit;
    const commit = (withConflicts: boolean): boolean => {
      const plan = this.#plan(seq, sentences, withConflicts);
      return plan !== undefined && this.#commit(plan, floor, clause && { seq, clause });
    };
    return mayFit && (commit(true) || (this.#changesBySeq.has(seq) && commit(false)));
  }

  /** The sentences not shown yet, with those they bring along; `undefined` if any may not be shown. */
  #plan(seq: number, sentences: readonly number[], withConflicts: boolean): Plan | undefined {
    const plan: Plan = new Map();
    const queue: [number, readonly number[]][] = [[seq, sentences]];
    for (const [nextSeq, wanted] of queue) {
      const excerpt = this.#excerptOf(nextSeq);
      // No message takes less than a token.
      if (!excerpt || plan.size > this.room) return undefined;
      const planned = plan.get(nextSeq) ?? new Set();
      const added = excerpt.withLeadIns(wanted).filter((sentence) => !excerpt.has(sentence) && !planned.has(sentence));
      if (added.length === 0) continue;
      if (!added.every((sentence) => excerpt.canShow(sentence))) return undefined;
      for (const sentence of added) planned.add(sentence);
      plan.set(nextSeq, planned);
      for (const { earlier, later, alone } of this.#sequelsBySeq.get(nextSeq) ?? []) {
        const sequel = this.#sentencesOf({ ...alone, seq: later.seq }).filter((sentence) =>
          this.#excerptOf(later.seq)?.canShow(sentence),
        );
        if (this.#touches(earlier, nextSeq, added) && sequel.length > 0) queue.push([later.seq, sequel]);
      }
      for (const { kind, earlier, later } of this.#changesBySeq.get(nextSeq) ?? []) {
        if (kind === 'conflict' && !withConflicts) continue;
        if (this.#touches(earlier, nextSeq, added)) queue.push([later.seq, this.#sentencesOf(later)]);
        if (kind === 'conflict' && this.#touches(later, nextSeq, added))
          queue.push([earlier.seq, this.#sentencesOf(earlier)]);
      }
    }
    return plan;
  }

  #commit(plan: Plan, floor: number, narrowed: { seq: number; clause: Span } | undefined): boolean {
    const due = new Map<string, number>();
    const changes: Change[] = [];
    let cost = 0;
    for (const [seq, sentences] of plan) {
      const excerpt = this.#excerptOf(seq) as Excerpt;
      const { row, statements } = excerpt.message;
      cost += excerpt.costOf(sentences);
      if (excerpt.isEmpty) {
        const day = this.#dayOf(row.createdAt);
        cost += this.#layout.labelCost(excerpt, day);
        for (const overhead of this.#layout.overheads(excerpt.message, day)) due.set(overhead[0], overhead[1]);
      }
      for (const statement of statements) {
        const isMarked = statement.status === 'ended' && !excerpt.message.withheld.includes(statement);
        if (isMarked && this.#isShown({ ...statement, seq }, plan))
          due.set(`ended ${seq}`, statusNoteCost(this.#dayOf(statement.until as number)));
      }
      for (const change of this.#changesBySeq.get(seq) ?? []) {
        if (!this.#isShown(change.earlier, plan) || !this.#isShown(change.later, plan)) continue;
        const noteCost = change.kind === 'replaced' ? statusNoteCost : conflictNoteCost;
        due.set(`${change.kind} ${change.earlierSeq}`, noteCost(this.#dayOf(change.later.createdAt)));
        changes.push(change);
      }
    }
    for (const [item, tokens] of due) if (!this.#paid.has(item)) cost += tokens;
    if (plan.size > 0 && cost > this.room - floor) {
      this.wasTooSmall = true;
      return false;
    }

    this.#tokens += cost;
    for (const item of due.keys()) this.#paid.add(item);
    for (const change of changes) this.#shownChanges.add(change);
    for (const [seq, sentences] of plan)
      this.#excerptOf(seq)?.add(sentences, seq === narrowed?.seq ? narrowed.clause : undefined);
    return true;
  }

  #excerptOf(seq: number): Excerpt | undefined {
    let excerpt = this.#excerpts.get(seq);
    const message = excerpt ? undefined : this.#material.messages.get(seq);
    if (message) {
      excerpt = new Excerpt(message);
      this.#excerpts.set(seq, excerpt);
    }
    return excerpt;
  }

  #sentencesOf(statement: Placed): number[] {
    return this.#excerptOf(statement.seq)?.sentencesOf(statement) ?? [];
  }

  #touches(statement: Placed, seq: number, sentences: readonly number[]): boolean {
    return statement.seq === seq && this.#sentencesOf(statement).some((sentence) => sentences.includes(sentence));
  }

  #isShown(statement: Placed, plan: Plan): boolean {
    const { seq } = statement;
    return this.#sentencesOf(statement).some((each) => this.#excerptOf(seq)?.has(each) || plan.get(seq)?.has(each));
  }

  #replacementsIn(seq: number, sentences: readonly number[]): Change[] {
    const changes = this.#changesBySeq.get(seq) ?? [];
    return changes.filter(({ kind, earlier }) => kind === 'replaced' && this.#touches(earlier, seq, sentences));
  }
}
