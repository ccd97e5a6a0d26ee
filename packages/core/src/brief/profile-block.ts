import { formatDay } from '../base/calendar.ts';
import type { RecalledMessage, RecallResult } from '../base/types/recall.ts';
import { dayLineCost, FRAME_TOKENS, idNoteCost } from '../block/costs.ts';
import { Excerpt, excerptText } from '../block/excerpt.ts';
import type { Material } from '../block/material.ts';
import { nothingRecalled } from '../block/nothing.ts';
import { isOtherProject } from '../block/present.ts';
import { BLOCK_END, BLOCK_START, dateOf, defuse, idNote, projectNote, speakerLabel } from '../block/render.ts';
import type { RecallRequest } from '../block/request.ts';
import { toStoredMessage } from '../changes/stored-message.ts';
import type { MessageRow } from '../store/rows.ts';
import type { Standing } from './entries.ts';
import { type Choice, Selection } from './selection.ts';

const HEADING = { line: 'About the user, in their words:\n', tokens: 8 };
/** What a date line has beyond its date: two brackets and the weekday. */
const DAY_LINE_TRIMMINGS = 3;

/** One line a message: its date, a label only if it needs one, and its words. */
export class ProfileBlock {
  readonly #material: Material;
  readonly #request: RecallRequest;
  readonly #selection: Selection;
  readonly #excerpts = new Map<number, Excerpt>();
  #tokens = FRAME_TOKENS + HEADING.tokens;

  constructor(material: Material, stale: Standing['stale'], request: RecallRequest) {
    this.#material = material;
    this.#request = request;
    this.#selection = new Selection(stale);
  }

  /** Shows the choice, if it fits. */
  take(choice: Choice): boolean {
    const { row, start, end } = choice;
    const cutting = this.#selection.cuttingCost(choice);
    if (cutting === undefined) return false;
    const excerpt = this.#excerpts.get(row.seq) ?? new Excerpt(row);
    const wanted = excerpt.withLeadIns(excerpt.analysis.sentencesWithin(start, end));
    const added = new Set(wanted.filter((sentence) => !excerpt.has(sentence)));
    const cost = excerpt.costOf(added) + cutting + (excerpt.isEmpty ? this.#openingCost(excerpt) : 0);
    if (this.#tokens + cost > this.#request.budget) return false;

    this.#tokens += cost;
    excerpt.add(added);
    this.#excerpts.set(row.seq, excerpt);
    this.#selection.add(choice);
    return true;
  }

  /** Pins come first, and each part is oldest first. */
  finish(): RecallResult {
    const shown = this.#selection.shown().sort((a, b) => inOrder(a.row, b.row));
    if (shown.length === 0) return nothingRecalled();
    const messages: RecalledMessage[] = [];
    let lines = HEADING.line;
    for (const { row, spans, score } of shown) {
      const excerpt = excerptText(row, spans);
      messages.push({ ...toStoredMessage(row, this.#material.changes), excerpt, score });
      lines += `${dateOf(this.#dayOf(row))}${this.#labelOf(row)} ${defuse(excerpt)}\n`;
    }
    return { text: BLOCK_START + lines + BLOCK_END, tokens: this.#tokens, messages, conflicts: [], warnings: [] };
  }

  #dayOf({ createdAt }: MessageRow): string {
    return formatDay(createdAt, this.#request.timeZone);
  }

  #labelOf(row: MessageRow): string {
    const project = isOtherProject(row, this.#request) ? projectNote(row.project) : '';
    const label = speakerOf(row) + project + (this.#request.showIds ? idNote(row.id) : '');
    return label === '' ? '' : `${label}:`;
  }

  #openingCost({ row, analysis }: Excerpt): number {
    const date = dayLineCost(this.#dayOf(row)) - DAY_LINE_TRIMMINGS;
    // A name was counted at the start of a line, and may be cut otherwise here. No token is under a byte.
    const speaker = Buffer.byteLength(speakerOf(row));
    const project = isOtherProject(row, this.#request) ? analysis.projectTokens : 0;
    const id = this.#request.showIds ? idNoteCost(row.id) : 0;
    const label = speaker + project + id;
    return date + label + Number(label > 0);
  }
}

/** The heading says that the user speaks, so only anyone else is named. */
function speakerOf(row: MessageRow): string {
  const label = speakerLabel(row);
  return label === 'user' ? '' : ` ${label}`;
}

function inOrder(a: MessageRow, b: MessageRow): number {
  return Number(b.pinned === true) - Number(a.pinned === true) || a.createdAt - b.createdAt || a.seq - b.seq;
}

export function opensWithProfile(block: string): boolean {
  return block.startsWith(BLOCK_START + HEADING.line);
}
