import { hash } from 'node:crypto';
import type { Span } from '../base/spans.ts';
import type { MessageRow } from '../store/rows.ts';
import type { StatementRef } from '../store/tables.ts';

export function refTo({ seq, id, createdAt }: MessageRow, { start, end }: Span): StatementRef {
  return { seq, id, createdAt, start, end };
}

/** By overlap, so that a verdict still finds its statement after a release that draws the edges differently. */
export function isSameStatement(a: StatementRef, b: StatementRef): boolean {
  return a.seq === b.seq && a.start < b.end && b.start < a.end;
}

/** In order of speaking. */
export function compareStatements(a: StatementRef, b: StatementRef): number {
  return a.createdAt - b.createdAt || a.seq - b.seq || a.start - b.start;
}

/** Its message's id and a digest of its words. Offsets would pass to another statement once this one is erased. */
export function statementId({ id, content }: Pick<MessageRow, 'id' | 'content'>, { start, end }: Span): string {
  // A clause gains the sentence's full stop when the one after it is erased.
  const words = content.slice(start, end).replace(/(?<![\s.,;!?。])[\s.,;!?。]+$/, '');
  return `${id}:${shortDigest([id, words], 8)}`;
}

export const messageIdOf = (statementId: string): string =>
  statementId.slice(0, Math.max(0, statementId.lastIndexOf(':')));

/** From message ids and offsets alone, so it is the same after a rebuild or an import. Short enough to type. */
export function changeId(earlier: StatementRef, later: StatementRef): string {
  return `c${shortDigest([earlier.id, earlier.start, later.id, later.start], 11)}`;
}

const shortDigest = (value: unknown, length: number): string => hash('sha256', JSON.stringify(value)).slice(0, length);
