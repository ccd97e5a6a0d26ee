import { overlap, type Span } from '../base/spans.ts';
import type { Conflict } from '../base/types/recall.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import { readStatements } from '../statements/stored.ts';
import type { MessageRow } from '../store/rows.ts';
import { wordsOf } from '../text/words.ts';
import type { Change } from './change.ts';

export interface Piece extends Span {
  replacement?: Change;
}

/** A statement in pieces: what was replaced, and what still stands. Nearly always it is one or the other, whole. */
export function splitByChanges(row: MessageRow, statement: Span, changes: readonly Change[]): Piece[] {
  const replacements = changes.filter(
    ({ kind, earlier }) => earlier.seq === row.seq && kind === 'replaced' && overlap(earlier, statement),
  );
  if (replacements.length === 0) return [{ start: statement.start, end: statement.end }];
  replacements.sort((a, b) => a.earlier.start - b.earlier.start);

  const pieces: Piece[] = [];
  let from = statement.start;
  const addStanding = (to: number): void => {
    const words = wordsOf(row.content, from, to);
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last || words.every(({ terms }) => terms.length === 0)) return;
    pieces.push({ start: from === statement.start ? from : first.start, end: to === statement.end ? to : last.end });
  };
  for (const replacement of replacements) {
    const { start, end } = replacement.earlier;
    if (end <= from) continue;
    addStanding(start);
    pieces.push({ start: Math.max(from, start), end: Math.min(end, statement.end), replacement });
    from = Math.min(end, statement.end);
  }
  addStanding(statement.end);
  return pieces.length > 1 ? pieces : pieces.map((piece) => ({ ...piece, start: statement.start, end: statement.end }));
}

/** A change as callers see it. An item of a list is quoted with the statement that it stands in. */
export function quoteChange(
  { id, earlier, later }: Omit<Change, 'kind'>,
  rowOf: (seq: number) => MessageRow | undefined,
): Conflict {
  const quote = (ref: StatementRef): string => {
    const row = rowOf(ref.seq);
    if (!row) return '';
    const around = readStatements(row).spans.find(({ start, end }) => start <= ref.start && ref.end <= end);
    const { start, end } = around ?? ref;
    return row.content.slice(start, end);
  };
  return { id, earlier: earlier.id, later: later.id, quotes: [quote(earlier), quote(later)] };
}
