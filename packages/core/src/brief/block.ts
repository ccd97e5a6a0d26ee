import { overlap } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { BlockBuilder } from '../block/builder.ts';
import { dayLineCost } from '../block/costs.ts';
import { dayFormatter, present } from '../block/present.ts';
import { BLOCK_END, BLOCK_START } from '../block/render.ts';
import type { RecallRequest } from '../block/request.ts';
import type { Change } from '../changes/change.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { Standing } from './entries.ts';
import type { BriefMaterial } from './gather.ts';
import { type Choice, Selection, type Shown, wholeSentences } from './selection.ts';

/** In the order that they are shown. What lasts needs a heading only to end the pins. */
export const HEADINGS = {
  pinned: { line: 'Pinned:\n', tokens: 2 },
  lasting: { line: 'Also said:\n', tokens: 3 },
  lastChat: { line: 'Where the last chat stopped:\n', tokens: 6 },
} as const;

type Section = keyof typeof HEADINGS;

/** A block in three sections, each of them dated and oldest first. */
export class BriefBlock {
  /** Something was offered that did not fit. */
  wasTooSmall = false;

  readonly #material: BriefMaterial;
  readonly #request: RecallRequest;
  readonly #dayOf: (time: number) => string;
  readonly #rows: ReadonlyMap<number, MessageRow>;
  readonly #conflicts: Change[];
  readonly #builder: BlockBuilder;
  readonly #selection: Selection;
  /** The headings and date lines that the sections have added to the builder's count. */
  readonly #paid = new Set<string>();

  constructor(material: BriefMaterial, stale: Standing['stale'], request: RecallRequest) {
    const excluded = new Set(request.exclude);
    this.#material = material;
    this.#request = request;
    this.#dayOf = dayFormatter(request.timeZone);
    this.#rows = new Map([...material.rows].filter(([, { id }]) => !excluded.has(id)));
    const isStale = (side: StatementRef): boolean => stale.get(side.seq)?.some((span) => overlap(span, side)) ?? false;
    this.#conflicts = material.changes.filter(
      ({ kind, earlier, later }) => kind === 'conflict' && !isStale(earlier) && !isStale(later),
    );
    // It is told of no replacement, so it never brings a stale statement's history along.
    this.#builder = new BlockBuilder({ rows: this.#rows, changes: this.#conflicts }, request);
    this.#selection = new Selection(stale);
  }

  /** In tokens. */
  get room(): number {
    return this.#builder.room;
  }

  /** Shows the choice, if that leaves `floor` tokens of room. */
  take(choice: Choice, floor = 0): boolean {
    const { row, start, end } = choice;
    const cutting = this.#rows.has(row.seq) ? this.#selection.cuttingCost(choice) : undefined;
    if (cutting === undefined) return false;
    const due = [row, ...this.#rivalsOf(row)].flatMap((each) => this.#sectionCosts(each));
    const unpaid = new Map(due.filter(([item]) => !this.#paid.has(item)));
    const extra = [...unpaid.values()].reduce((sum, tokens) => sum + tokens, cutting);
    const held = Math.max(0, Math.ceil(floor));

    this.#builder.reserve(extra + held);
    const fits = this.#builder.addSpan(row.seq, start, end);
    this.#builder.reserve(fits ? -held : -extra - held);
    this.wasTooSmall ||= !fits;
    if (!fits) return false;
    for (const item of unpaid.keys()) this.#paid.add(item);
    this.#selection.add(choice);
    return true;
  }

  finish(): RecallResult {
    const { tokens, conflicts } = this.#builder.finish();
    const noted = this.#conflicts.filter(({ id }) => conflicts.some((conflict) => conflict.id === id));
    for (const side of noted.flatMap(({ earlier, later }) => [earlier, later])) {
      this.#selection.add(wholeSentences(this.#rows.get(side.seq) as MessageRow, side, 0));
    }
    const sections = Map.groupBy(this.#selection.shown(), ({ row }) => this.#sectionOf(row));
    const parts = (Object.keys(HEADINGS) as Section[]).map((section) => {
      const { text, messages } = this.#present(sections.get(section) ?? [], noted);
      const isHeaded = section !== 'lasting' || sections.has('pinned');
      const lines = text.slice(BLOCK_START.length, -BLOCK_END.length);
      return { lines: isHeaded && lines !== '' ? HEADINGS[section].line + lines : lines, messages };
    });
    const body = parts.map(({ lines }) => lines).join('');
    const text = body === '' ? '' : BLOCK_START + body + BLOCK_END;
    return { text, tokens, messages: parts.flatMap(({ messages }) => messages), conflicts, warnings: [] };
  }

  #present(shown: readonly Shown[], noted: readonly Change[]): Pick<RecallResult, 'text' | 'messages'> {
    const scores = new Map(shown.map(({ row, score }) => [row.seq, score]));
    const contents = { shown, changes: this.#material.changes, noted };
    return present(contents, this.#request, this.#dayOf, ({ seq }) => ({ score: scores.get(seq) ?? 0 }));
  }

  #sectionOf(row: MessageRow): Section {
    if (row.pinned) return 'pinned';
    return this.#material.lastChat.includes(row) ? 'lastChat' : 'lasting';
  }

  /** The builder pays for each day once, but a day may have a line in every section. */
  #sectionCosts(row: MessageRow): [item: string, tokens: number][] {
    const section = this.#sectionOf(row);
    if (section === 'lasting') return [];
    const day = this.#dayOf(row.createdAt);
    const heading = HEADINGS[section].tokens + (section === 'pinned' ? HEADINGS.lasting.tokens : 0);
    return [
      [section, heading],
      [`${section} ${day}`, dayLineCost(day)],
    ];
  }

  /** The messages that the builder may bring along with this one, since they dispute it or each other. */
  #rivalsOf(row: MessageRow): MessageRow[] {
    const seqs = new Set([row.seq]);
    for (const seq of seqs) {
      for (const { earlier, later } of this.#conflicts) {
        if (earlier.seq === seq || later.seq === seq) seqs.add(earlier.seq).add(later.seq);
      }
    }
    return [...seqs].flatMap((seq) => this.#rows.get(seq) ?? []);
  }
}
