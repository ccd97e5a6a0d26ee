import type { StoredMessage } from '../base/types/messages.ts';
import type { ListResult, Project, Session } from '../base/types/scope.ts';
import { presentRows } from '../changes/stored-message.ts';
import type { Page } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';

export async function getMessage(context: ScopeContext, id: string): Promise<StoredMessage | undefined> {
  const [message] = await context.read(async (tx) => presentRows(tx, await tx.store.messagesById([id])));
  return message;
}

export async function listMessages(context: ScopeContext, page: Page): Promise<ListResult> {
  return context.read(async (tx) => {
    const found = await tx.store.page({ ...page, limit: page.limit + 1 });
    const rows = found.slice(0, page.limit);
    const messages = await presentRows(tx, rows);
    const last = rows.at(-1);
    return last && found.length > rows.length ? { messages, cursor: `${last.createdAt}_${last.seq}` } : { messages };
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
