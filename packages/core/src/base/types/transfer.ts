import type { PrivateSubject, StatementKind } from './extractor.ts';
import type { Category, Metadata, Origin, Role, Status, Warning } from './messages.ts';

/** What an extractor found: `content.slice(start, end)`, its category, and any labels that it decided. */
export interface Label {
  start: number;
  end: number;
  category: Category;
  profile?: boolean;
  private?: boolean;
  /** ISO 8601, or `null` for no end. */
  until?: string | null;
  kind?: StatementKind;
  subject?: PrivateSubject;
}

/** What the person has said of a statement. */
export interface Mark extends Omit<Label, 'kind' | 'subject'> {
  status?: Exclude<Status, 'holds'>;
  /** Another turn showed that the message is a paste or a role-play, and so states nothing. */
  borrowed?: true;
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
  marks?: Mark[];
  /** Where `forgetStatement` took words out, in order, each in the text as it then was. */
  erased?: { start: number; end: number }[];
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
