import { formatDay } from '../base/calendar.ts';
import { overlap, type Span } from '../base/spans.ts';
import type { Status } from '../base/types/messages.ts';
import type { Conflict, RecalledMessage, RecallResult } from '../base/types/recall.ts';
import { quoteChange } from '../changes/conflicts.ts';
import type { Change } from '../changes/pairs.ts';
import { comparePositions, type MessageRow } from '../store/rows.ts';
import { dayLineCost, idNoteCost } from './costs.ts';
import { type Admitted, toShownMessage } from './door.ts';
import { type Excerpt, excerptText } from './excerpt.ts';
import {
  type BlockLine,
  conflictNote,
  datedLines,
  frame,
  idNote,
  projectNote,
  sharedNote,
  speakerLabel,
  statusNote,
} from './render.ts';
import type { RecallRequest } from './request.ts';

export type BlockOptions = Pick<RecallRequest, 'budget' | 'now' | 'timeZone' | 'project' | 'showIds'>;

export type Describe = (row: MessageRow) => Pick<RecalledMessage, 'score' | 'explain'>;

export interface Line extends BlockLine {
  message: Admitted;
}

/** An item that the block pays for once, however many lines need it, and its tokens. */
export type Overhead = readonly [item: string, tokens: number];

/** How one kind of block arranges its lines. */
export interface Layout {
  /** What a message said on this day takes besides its words and its marks: by itself, and together with others. */
  labelCost(excerpt: Excerpt, day: string): number;
  overheads(message: Admitted, day: string): Overhead[];
  /** Given the lines oldest first, puts them in order and gives their text. */
  arrange(lines: Line[]): string;
}

export function nothingRecalled(): RecallResult {
  return { text: '', tokens: 0, messages: [], conflicts: [], warnings: [] };
}

export function isOtherProject(row: MessageRow, { project }: BlockOptions): boolean {
  return project !== undefined && row.project !== '' && row.project !== project;
}

/** The tokens of what `present` puts after the speaker's name, the marks aside. */
export function notesCost({ message: { row, from }, analysis }: Excerpt, options: BlockOptions): number {
  const project = isOtherProject(row, options) ? analysis.projectTokens : 0;
  return (from?.tokens ?? 0) + project + (options.showIds && !from ? idNoteCost(row.id) : 0);
}

/** Recall's: each message under a line for its day. */
export function datedLayout(options: BlockOptions): Layout {
  return {
    labelCost: (excerpt) => excerpt.analysis.speakerTokens + notesCost(excerpt, options),
    overheads: (_, day) => [[day, dayLineCost(day)]],
    arrange: datedLines,
  };
}

export function dayFormatter(timeZone: string): (time: number) => string {
  const days = new Map<number, string>();
  return (time) => {
    const day = days.get(time) ?? formatDay(time, timeZone);
    days.set(time, day);
    return day;
  };
}

export interface Contents {
  shown: readonly { message: Admitted; spans: readonly Span[] }[];
  /** The changes that have both sides shown. */
  noted: readonly Change[];
  /** Lines of our own, after the messages. */
  closing?: string;
}

export function present(
  { shown, noted, closing = '' }: Contents,
  layout: Layout,
  options: BlockOptions,
  describe: Describe,
): Omit<RecallResult, 'tokens' | 'warnings'> {
  const dayOf = dayFormatter(options.timeZone);
  const notedBySeq = Map.groupBy(noted, ({ earlierSeq }) => earlierSeq);
  const lines = shown.map(({ message, spans }) => {
    const { row, from } = message;
    const text = excerptText(row, spans);
    const changes = notedBySeq.get(row.seq) ?? [];
    let label = speakerLabel(row);
    if (from) label += sharedNote(from.label);
    if (isOtherProject(row, options)) label += projectNote(row.project);
    // A shared message's id would mean nothing to this scope's tools, or would name another message.
    if (options.showIds && !from) label += idNote(row.id);
    label += marksOf(message, spans, changes, dayOf);

    const recalled: RecalledMessage = Object.assign(toShownMessage(message), { excerpt: text }, describe(row));
    const replacement = changes.find(({ kind }) => kind === 'replaced');
    const replacedBy = replacement?.later.id ?? recalled.statements.find((each) => each.replacedBy)?.replacedBy;
    if (replacedBy !== undefined) recalled.replacedBy = replacedBy;
    if (from) recalled.from = from.label;
    return { day: dayOf(row.createdAt), label, text, message, recalled };
  });
  lines.sort((a, b) => comparePositions(a.message.row, b.message.row));
  const text = frame(layout.arrange(lines) + closing, dayOf(options.now));
  return { text, messages: lines.map(({ recalled }) => recalled), conflicts: conflictsAmong(noted, lines) };
}

/** Says what in these spans no longer holds, or may not. */
function marksOf(
  { statements }: Admitted,
  spans: readonly Span[],
  changes: readonly Change[],
  dayOf: (time: number) => string,
): string {
  const visible = statements.filter((statement) => spans.some((span) => overlap(span, statement)));
  const replaced = changes.find(({ kind }) => kind === 'replaced');
  const ended = visible.find(({ status }) => status === 'ended');
  const conflict = changes.find(({ kind }) => kind === 'conflict');
  const hasOtherThan = (status: Status): boolean => visible.some((statement) => statement.status !== status);
  let marks = '';
  if (replaced) marks += statusNote('replaced', dayOf(replaced.later.createdAt), hasOtherThan('replaced'));
  if (ended) marks += statusNote('ended', dayOf(ended.until as number), hasOtherThan('ended'));
  return conflict ? marks + conflictNote(dayOf(conflict.later.createdAt)) : marks;
}

function conflictsAmong(noted: readonly Change[], lines: readonly Line[]): Conflict[] {
  const conflicts = noted.filter(({ kind }) => kind === 'conflict');
  const messages = new Map(conflicts.length > 0 ? lines.map(({ message }) => [message.row.seq, message]) : []);
  return conflicts.map((change) => {
    const from = messages.get(change.earlierSeq)?.from;
    return { ...quoteChange(change, messages), ...(from && { from: from.label }) };
  });
}
