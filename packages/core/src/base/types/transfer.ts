import type { Category, Metadata, Origin, Role, Warning } from './messages.ts';

/** What an extractor found: `content.slice(start, end)` and its category. */
export interface Label {
  start: number;
  end: number;
  category: Category;
}

export interface ExportedMessage {
  type: 'message';
  id: string;
  role: Role;
  content: string;
  /** ISO 8601. */
  createdAt: string;
  name?: string;
  sessionId?: string;
  project?: string;
  metadata?: Metadata;
  pinned?: true;
  origin?: Origin;
  labels?: Label[];
}

/** How a person settled two statements, each given by its message id and its place in that message. */
export interface ExportedVerdict {
  type: 'verdict';
  earlier: { id: string; start: number; end: number };
  later: { id: string; start: number; end: number };
  verdict: 'replaced' | 'both';
}

/** One line of an export. The header comes first, then forgotten ids, messages and verdicts. */
export type ExportRecord =
  | { type: 'header'; format: 'verbatim'; version: number; prunedUntil?: string }
  | { type: 'forgotten'; id: string }
  | ExportedMessage
  | ExportedVerdict;

export interface ImportResult {
  /** How many messages were added. */
  stored: number;
  /** How many forgotten ids were added. */
  forgotten: number;
  /** How many verdicts were added. */
  verdicts: number;
  /** Messages left out: already here, or forgotten here. */
  skipped: number;
  /** What degraded. */
  warnings: Warning[];
}
