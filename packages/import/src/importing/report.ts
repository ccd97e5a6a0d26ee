import type { FormatName, Omission } from '../entry.ts';
import type { Position } from '../json/json-record.ts';

export interface Finding extends Partial<Position> {
  file: string;
  message: string;
}

export interface ImportReport {
  /** Nothing was written, and the counts say what would have been. */
  dryRun: boolean;
  /** Messages added. */
  stored: number;
  /** Messages left out, by reason. An export's that are already here or forgotten here count as `duplicate`. */
  skipped: { duplicate: number; forgotten: number; gate: number; empty: number };
  /** What the readers left out on purpose, and files of kinds that were not asked for. */
  omitted: Partial<Record<Omission | 'notesFile' | 'otherFile', number>>;
  /** Forgotten ids and verdicts added from an export. */
  forgotten: number;
  verdicts: number;
  /** Messages in which a secret was replaced. */
  redacted: number;
  /** Notes deleted because their file no longer holds them. */
  retired: number;
  /** Why the gate dropped messages, and how many for each reason. */
  gateReasons: Record<string, number>;
  /** With `byUser`, how many messages each user's memory gained. */
  users: { userId: string; stored: number }[];
  files: { file: string; format: FormatName; stored: number }[];
  /** Files of a folder or an archive that hold no conversations. */
  ignored: string[];
  /** What could not be imported. `problemCount` goes on counting when the list is full. */
  problems: Finding[];
  problemCount: number;
  warnings: Finding[];
}

export const MAX_FINDINGS = 1000;

export function emptyReport(dryRun: boolean): ImportReport {
  return {
    dryRun,
    stored: 0,
    skipped: { duplicate: 0, forgotten: 0, gate: 0, empty: 0 },
    omitted: {},
    forgotten: 0,
    verdicts: 0,
    redacted: 0,
    retired: 0,
    gateReasons: {},
    users: [],
    files: [],
    ignored: [],
    problems: [],
    problemCount: 0,
    warnings: [],
  };
}

export function countOmitted({ omitted }: ImportReport, counts: ImportReport['omitted']): void {
  for (const [reason, count] of Object.entries(counts) as [keyof typeof omitted, number][]) {
    omitted[reason] = (omitted[reason] ?? 0) + count;
  }
}

export function describeFinding({ file, line, item, message }: Finding): string {
  return `${file}${line === undefined ? '' : `, line ${line}`}${item === undefined ? '' : ` (item ${item})`}: ${message}`;
}
