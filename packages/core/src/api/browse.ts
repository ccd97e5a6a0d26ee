import type { StoredMessage } from '../base/types/messages.ts';
import type { Project, Session } from '../base/types/scope.ts';
import type { StatementList, StatementRecord } from '../base/types/statements.ts';
import { readRecords } from '../changes/records.ts';
import { presentRows } from '../changes/stored-message.ts';
import { withRowFilter } from '../search/filter.ts';
import type { MessageRow, Page, Position } from '../store/rows.ts';
import { cursorAt } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import { toStatementRecord } from '../write/update-statement.ts';
import type { StatementPage } from './options/statement-options.ts';

export async function getMessage(context: ScopeContext, id: string): Promise<StoredMessage | undefined> {
  const [message] = await context.read(async (tx) => presentRows(tx, await tx.store.messagesById([id])));
  return message;
}

/** One page of rows, as `present` makes them into messages. */
export async function listMessages<Message>(
  context: ScopeContext,
  request: Page,
  present: (tx: ReadTransaction, rows: MessageRow[]) => Promise<Message>,
): Promise<{ messages: Message; cursor?: string }> {
  const page = await withRowFilter(context, request);
  return context.read(async (tx) => {
    const found = await tx.store.page({ ...page, limit: page.limit + 1 });
    const rows = found.slice(0, page.limit);
    const messages = await present(tx, rows);
    const last = rows.at(-1);
    return last && found.length > rows.length ? { messages, cursor: cursorAt(last) } : { messages };
  });
}

export async function listProjects(context: ScopeContext): Promise<Project[]> {
  const rows = await context.read(({ store }) => store.projects());
  return rows
    .sort((a, b) => (a.project < b.project ? -1 : 1))
    .map(({ project, count, lastAt }) => ({ project, count, lastAt: new Date(lastAt) }));
}

export async function listSessions(context: ScopeContext): Promise<Session[]> {
  const rows = await context.read(({ store }) => store.sessions());
  return rows
    .sort((a, b) => a.firstAt - b.firstAt || (a.sessionId < b.sessionId ? -1 : 1))
    .map(({ sessionId, count, firstAt, lastAt }) => ({
      sessionId,
      count,
      firstAt: new Date(firstAt),
      lastAt: new Date(lastAt),
    }));
}

const MESSAGES_PER_READ = 200;

export async function listStatements(context: ScopeContext, page: StatementPage): Promise<StatementList> {
  const { status, after, limit } = page;
  const { filter } = await withRowFilter(context, page);
  const found: { record: StatementRecord; cursor: string }[] = [];
  // One seq back, so that the rest of the message that the last page ended in is read too.
  let from: Position | undefined = after && { createdAt: after.createdAt, seq: after.seq - 1 };
  do {
    const messages = await context.read(async (tx) =>
      readRecords(tx, await tx.store.page({ filter, order: 'asc', after: from, limit: MESSAGES_PER_READ }), Date.now()),
    );
    for (const { row, statements } of messages) {
      const ids = new Set<string>();
      for (const statement of statements.sort((a, b) => a.start - b.start)) {
        const record = toStatementRecord(row, statement);
        const isListed = ids.has(record.id) || (row.seq === after?.seq && statement.start <= after.start);
        const isWanted =
          (status ?? record.status) === record.status &&
          (page.filter.contains?.every((phrase) => phrase.isIn(record.quote)) ?? true);
        if (isWanted && !isListed) found.push({ record, cursor: `${cursorAt(row)}_${statement.start}` });
        ids.add(record.id);
      }
    }
    from = messages[MESSAGES_PER_READ - 1]?.row;
  } while (from && found.length <= limit);
  const statements = found.slice(0, limit).map(({ record }) => record);
  return found.length > limit ? { statements, cursor: found[limit - 1]?.cursor } : { statements };
}
