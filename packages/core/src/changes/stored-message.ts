import type { Span } from '../base/spans.ts';
import type { Metadata, Statement, Status, StoredMessage } from '../base/types/messages.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { whatIsLeft } from '../text/cut.ts';
import type { Change } from './pairs.ts';
import { changesToStatementsOf } from './read.ts';
import { type KnownStatement, type MessageRecord, recordsOf } from './records.ts';

/** A message as callers see it. */
export function toStoredMessage({ row, statements, categories }: MessageRecord): StoredMessage {
  const { id, role, content } = row;
  const message = { id, role, content, createdAt: new Date(row.createdAt) };
  const pieces = statements.flatMap((statement) => piecesOf(content, statement));
  return Object.assign(message, optionalFields(row), { categories, statements: pieces });
}

/** Nearly always the whole. Where only an item of a list was replaced, that item and what still stands around it. */
function piecesOf(content: string, statement: KnownStatement): Statement[] {
  const { category, date, status, replacements } = statement;
  const pieceOf = ({ start, end }: Span, status: Status, replacement?: Change): Statement => {
    const piece: Statement = { quote: content.slice(start, end), start, end, category };
    if (date !== undefined) piece.date = new Date(date);
    if (status !== 'holds') piece.status = status;
    if (replacement) piece.replacedBy = replacement.later.id;
    return piece;
  };
  if (replacements.length === 0 || status === 'replaced' || status === 'withdrawn')
    return [pieceOf(statement, status, replacements[0])];
  const rest = whatIsLeft(
    content,
    statement,
    replacements.map(({ earlier }) => earlier),
  );
  const items = replacements.map((change) => pieceOf(change.earlier, 'replaced', change));
  return [...rest.map((span) => pieceOf(span, status)), ...items].sort((a, b) => a.start - b.start);
}

type OptionalFields = Pick<StoredMessage, 'name' | 'sessionId' | 'project' | 'metadata' | 'pinned' | 'origin'>;

export function optionalFields(row: MessageRow): OptionalFields {
  const fields: OptionalFields = {};
  if (row.name !== '') fields.name = row.name;
  if (row.sessionId !== '') fields.sessionId = row.sessionId;
  if (row.project !== '') fields.project = row.project;
  if (row.metadata !== '') fields.metadata = JSON.parse(row.metadata) as Metadata;
  if (row.pinned) fields.pinned = true;
  if (row.origin !== '') fields.origin = row.origin;
  return fields;
}

export function toStoredMessages(rows: readonly MessageRow[], changes: readonly Change[]): StoredMessage[] {
  return Array.from(recordsOf(rows, changes, Date.now()).values(), toStoredMessage);
}

export async function presentRows(tx: ReadTransaction, rows: readonly MessageRow[]): Promise<StoredMessage[]> {
  return toStoredMessages(rows, await changesToStatementsOf(tx, rows));
}
