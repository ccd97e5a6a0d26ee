import { MemoryError } from '../base/errors.ts';
import { overlap } from '../base/spans.ts';
import type { Status } from '../base/types/messages.ts';
import type { StatementRecord } from '../base/types/statements.ts';
import type { Mark } from '../base/types/transfer.ts';
import { type KnownStatement, readRecords, recordOf } from '../changes/records.ts';
import { saveVerdicts } from '../changes/verdicts.ts';
import { LIKELY } from '../statements/classifier/likely.ts';
import type { Decided } from '../statements/labels.ts';
import { messageIdOf, statementId } from '../statements/statement-ref.ts';

import { type MessageRow, type Passage, readList } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import { marked } from './marks.ts';
import { reviseRows } from './revise.ts';
import { withdraw } from './withdraw.ts';

/** A statement may be replaced by several later ones, each of which shows once the one before it is set aside. */
const MOST_REPLACEMENTS = 100;

/** The message of the statement with this id, and each place in it that has those words. */
export async function findStatement(
  tx: ReadTransaction,
  id: string,
): Promise<{ row: MessageRow; places: [KnownStatement, ...KnownStatement[]] }> {
  const [message] = await readRecords(tx, await tx.store.messagesById([messageIdOf(id)]), Date.now());
  const [first, ...others] =
    message?.statements.filter((statement) => statementId(message.row, statement) === id) ?? [];
  if (message && first) return { row: message.row, places: [first, ...others] };
  throw new MemoryError(
    'NOT_FOUND',
    `No statement in this scope has the id ${JSON.stringify(id)}. statements() lists them.`,
  );
}

export function toStatementRecord(row: MessageRow, statement: KnownStatement): StatementRecord {
  const { start, end, category, status, profile, isPrivate, until } = statement;
  return {
    id: statementId(row, statement),
    messageId: row.id,
    quote: row.content.slice(start, end),
    createdAt: new Date(row.createdAt),
    category,
    status,
    profile: profile >= LIKELY.inProfile,
    private: isPrivate,
    ...(until !== undefined && { until: new Date(until) }),
  };
}

/** The statements in these passages, as they now stand. */
export async function recordsIn(tx: ReadTransaction, passages: readonly Passage[]): Promise<StatementRecord[]> {
  const rows = passages.length > 0 ? await tx.store.messagesBySeq(passages.map(({ row }) => row.seq)) : [];
  return rows.flatMap((row) => {
    const spans = passages.flatMap((passage) => (passage.row.seq === row.seq ? passage.spans : []));
    const own = recordOf(row, [], Date.now()).statements.filter((each) => spans.some((span) => overlap(span, each)));
    return own.map((statement) => toStatementRecord(row, statement));
  });
}

export interface UpdateRequest {
  id: string;
  status: Status | undefined;
  labels: Decided;
}

export function updateStatement(context: ScopeContext, request: UpdateRequest): Promise<StatementRecord> {
  const { id, status } = request;
  return context.write(async (tx) => {
    const { row, places } = await findStatement(tx, id);
    const marks = places.map((statement) => markFor(statement, readList(row.marks), request));
    await reviseRows(tx, [row], () => marked(row, marks), context.settings);
    if (status === 'withdrawn') await withdraw(tx, [{ row, spans: places }], context.settings);

    let found = await findStatement(tx, id);
    for (let round = 0; status === 'holds' && round < MOST_REPLACEMENTS; round++) {
      const replacements = found.places.flatMap((statement) => statement.replacements);
      if (replacements.length === 0) break;
      // A verdict, and no mark, so that a later change of mind can still replace it.
      await saveVerdicts(
        tx,
        replacements.map((change) => ({ ...change, kind: 'both' })),
      );
      found = await findStatement(tx, id);
    }
    return toStatementRecord(found.row, found.places[0]);
  });
}

/** What the person has said of it so far, with this update. A status and an end are kept in step. */
function markFor(statement: KnownStatement, marks: readonly Mark[], { status, labels }: UpdateRequest): Mark {
  const { start, end, category, until } = statement;
  const mark: Mark = { ...marks.find((each) => overlap(each, statement)), start, end, category, ...labels };
  const now = Date.now();
  const isOver = until !== undefined && until <= now;
  const isEndGiven = labels.until !== undefined;
  if (status === 'holds' || (!status && isEndGiven && mark.status === 'ended')) delete mark.status;
  else if (status) mark.status = status;
  if (status === 'holds' && isOver && !isEndGiven) mark.until = null;
  if (status === 'ended' && !labels.until) mark.until = new Date(isOver ? until : now).toISOString();
  return mark;
}
