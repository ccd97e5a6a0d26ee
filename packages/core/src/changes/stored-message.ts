import type { Metadata, Statement, StoredMessage } from '../base/types/messages.ts';
import { readStatements } from '../statements/stored.ts';
import { markedOrigin } from '../store/origin.ts';
import { withPins } from '../store/pins.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { Change } from './change.ts';
import { readChanges } from './read.ts';
import { splitByChanges } from './struck.ts';

export function toStoredMessage(row: MessageRow, changes: readonly Change[]): StoredMessage {
  const { spans, categories } = readStatements(row);
  const statements: Statement[] = [];
  for (const span of spans) {
    for (const { start, end, replacement } of splitByChanges(row, span, changes)) {
      const statement: Statement = { quote: row.content.slice(start, end), start, end, category: span.category };
      if (span.date !== undefined) statement.date = new Date(span.date);
      if (replacement) statement.replacedBy = replacement.later.id;
      statements.push(statement);
    }
  }
  const { id, role, content } = row;
  const message = { id, role, content, createdAt: new Date(row.createdAt) };
  return Object.assign(message, optionalFields(row), { categories, statements });
}

export function optionalFields(
  row: MessageRow,
): Pick<StoredMessage, 'name' | 'sessionId' | 'project' | 'metadata' | 'pinned' | 'origin'> {
  const fields: ReturnType<typeof optionalFields> = {};
  if (row.name !== '') fields.name = row.name;
  if (row.sessionId !== '') fields.sessionId = row.sessionId;
  if (row.project !== '') fields.project = row.project;
  if (row.metadata !== '') fields.metadata = JSON.parse(row.metadata) as Metadata;
  if (row.pinned) fields.pinned = true;
  const origin = markedOrigin(row.tags);
  if (origin !== undefined) fields.origin = origin;
  return fields;
}

export function toStoredMessages(rows: readonly MessageRow[], changes: readonly Change[]): StoredMessage[] {
  const bySeq = Map.groupBy(changes, (change) => change.earlier.seq);
  return rows.map((row) => toStoredMessage(row, bySeq.get(row.seq) ?? []));
}

export async function presentRows(tx: ReadTransaction, rows: MessageRow[]): Promise<StoredMessage[]> {
  const seqs = rows.filter((row) => row.statements !== '').map((row) => row.seq);
  await withPins(tx, rows);
  return toStoredMessages(rows, seqs.length > 0 ? await readChanges(tx, seqs) : []);
}
