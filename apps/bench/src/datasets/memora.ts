import { type ChatTurn, exchangesIn } from './chats.ts';
import { findFiles, readJson } from './files.ts';
import type { HistoryMessage } from './history.ts';

export interface Session {
  session_id: number;
  session_type: string;
  /** What the chat does to the person's memory, by the data set's labels. */
  operation?: 'add' | 'update' | 'delete' | null;
  date: string;
  persona: string;
  operation_details?: {
    item?: string | number | { expense_type?: string; description?: string; event_name?: string } | null;
    old_item?: string;
    category?: string;
    subcategory?: string;
  } | null;
  /** `share_memory` marks the turns that tell it. */
  conversation: { speaker: string; message?: string; share_memory?: boolean }[];
}

export type Period = 'weekly' | 'monthly' | 'quarterly';

export const isUser = ({ speaker }: { speaker: string }): boolean => speaker !== 'ai_agent';

/** One file for each person. */
export function loadFiles<File>(folder: string | undefined, period: Period): File[] {
  const files = findFiles(folder, new RegExp(`(^|/)memora/[^/]+\\.${period}\\.json(\\.gz)?$`));
  if (files.length === 0) throw new Error(`Found no memora/*.${period}.json under ${folder}.`);
  return files.map((file) => readJson<File>(file));
}

const loadSessions = (folder: string | undefined, period: Period): Session[] =>
  loadFiles<{ sessions: Session[] }>(folder, period).flatMap(({ sessions }) => sessions);

/** What the users say in Memora's quarterly files, which are the only ones that are fitted on. */
export function loadMemoraTurns(folder: string | undefined): string[] {
  return loadSessions(folder, 'quarterly').flatMap(({ conversation }) =>
    conversation.filter(isUser).flatMap(({ message }) => message ?? []),
  );
}

/** The chats in which the user tells nothing to remember. */
export function loadSmallTalk(folder: string | undefined, period: Period): ChatTurn[][] {
  return loadSessions(folder, period)
    .filter(({ session_type }) => session_type === 'no_memory')
    .map(({ conversation }) => conversation.map(({ speaker, message }) => ({ speaker, content: message })))
    .map((messages) => exchangesIn(messages, isUser).map(({ user, reply }) => ({ user, reply, needs: [] })));
}

/** Each person's quarter, without the chats that change or end anything, so that all of it holds together. */
export function loadMemoraWithoutChanges(folder: string | undefined): HistoryMessage[][] {
  const kept = loadSessions(folder, 'quarterly').filter(
    ({ operation, session_type }) => operation !== 'update' && operation !== 'delete' && session_type !== 'goal',
  );
  return [...Map.groupBy(kept, ({ persona }) => persona).values()].map((sessions) =>
    sessions.flatMap(({ session_id, date, conversation }) =>
      conversation.filter(isUser).flatMap(({ message = '' }, turn) => {
        const createdAt = Date.parse(date) + 30_000 * session_id + turn;
        const said = {
          id: `${session_id}.${turn}`,
          sessionId: `${session_id}`,
          role: 'user' as const,
          content: message,
          createdAt,
        };
        return message?.trim() ? said : [];
      }),
    ),
  );
}
