import { formatDay } from '../base/calendar.ts';
import type { Span } from '../base/spans.ts';
import type { Conflict, RecalledMessage, RecallResult } from '../base/types/recall.ts';
import type { Change } from '../changes/change.ts';
import { toStoredMessage } from '../changes/stored-message.ts';
import { quoteChange } from '../changes/struck.ts';
import type { MessageRow } from '../store/rows.ts';
import { excerptText } from './excerpt.ts';
import {
  BLOCK_END,
  BLOCK_START,
  conflictNote,
  dayLine,
  idNote,
  messageLine,
  projectNote,
  replacedNote,
  sharedNote,
  speakerLabel,
} from './render.ts';

export interface BlockOptions {
  budget: number;
  timeZone: string;
  project: string | undefined;
  showIds: boolean;
}

export type Describe = (row: MessageRow) => Pick<RecalledMessage, 'score' | 'explain'>;

export interface Contents {
  shown: readonly { row: MessageRow; spans: readonly Span[] }[];
  changes: readonly Change[];
  /** Those of the changes that have both sides shown. */
  noted: readonly Change[];
}

export function isOtherProject(row: MessageRow, { project }: BlockOptions): boolean {
  return project !== undefined && row.project !== '' && row.project !== project;
}

/** A shared message's id would mean nothing to this scope's tools, or would name another message. */
export function showsId(row: MessageRow, { showIds }: BlockOptions): boolean {
  return showIds && !row.from;
}

export function dayFormatter(timeZone: string): (time: number) => string {
  const days = new Map<number, string>();
  return (time) => {
    const day = days.get(time) ?? formatDay(time, timeZone);
    days.set(time, day);
    return day;
  };
}

export function present(
  { shown, changes, noted }: Contents,
  options: BlockOptions,
  dayOf: (time: number) => string,
  describe: Describe = () => ({ score: 0 }),
): Omit<RecallResult, 'tokens' | 'warnings'> {
  const messages: RecalledMessage[] = [];
  const notedBySeq = Map.groupBy(noted, (change) => change.earlier.seq);
  let lines = '';
  let lastDay = '';
  for (const { row, spans } of shown.toSorted((a, b) => a.row.createdAt - b.row.createdAt || a.row.seq - b.row.seq)) {
    const excerpt = excerptText(row, spans);
    const message: RecalledMessage = Object.assign(toStoredMessage(row, changes), { excerpt }, describe(row));
    const replaced = notedBySeq.get(row.seq)?.find(({ kind }) => kind === 'replaced');
    const conflict = notedBySeq.get(row.seq)?.find(({ kind }) => kind === 'conflict');
    const replacedBy = replaced?.later.id ?? message.statements.find((each) => each.replacedBy)?.replacedBy;
    if (replacedBy !== undefined) message.replacedBy = replacedBy;
    if (row.from) message.from = row.from.label;
    messages.push(message);

    let label = speakerLabel(row);
    if (row.from) label += sharedNote(row.from.label);
    if (isOtherProject(row, options)) label += projectNote(row.project);
    if (showsId(row, options)) label += idNote(row.id);
    if (replaced) label += replacedNote(dayOf(replaced.later.createdAt), showsStandingStatement(message, spans));
    if (conflict) label += conflictNote(dayOf(conflict.later.createdAt));

    const day = dayOf(row.createdAt);
    if (day !== lastDay) lines += dayLine(day);
    lastDay = day;
    lines += messageLine(label, excerpt);
  }
  const text = lines === '' ? '' : BLOCK_START + lines + BLOCK_END;
  return { text, messages, conflicts: conflictsAmong(noted, shown) };
}

function showsStandingStatement({ statements }: RecalledMessage, spans: readonly Span[]): boolean {
  return statements.some(
    ({ start, end, replacedBy }) => !replacedBy && spans.some((span) => span.start < end && start < span.end),
  );
}

function conflictsAmong(noted: readonly Change[], shown: Contents['shown']): Conflict[] {
  const rowOf = (seq: number): MessageRow | undefined => shown.find(({ row }) => row.seq === seq)?.row;
  const conflicts = noted.filter(({ kind }) => kind === 'conflict');
  return conflicts.map((change) => {
    const from = rowOf(change.earlier.seq)?.from;
    return { ...quoteChange(change, rowOf), ...(from && { from: from.label }) };
  });
}
