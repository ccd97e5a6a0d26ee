import type { Scope, Statement, StoredMessage } from '@verbatim-memory/core';
import { titleOf } from '../../common/format.ts';
import type { ChatMessage, ChatSummary, Recall, Said } from '../../common/types.ts';
import { sweep } from '../forgetting/sweep.ts';
import { toSaid, type User } from '../user.ts';
import type { Entry } from './journal.ts';

export type Turn = Said & Omit<Entry, keyof Said> & { isStored?: boolean; withdrawn?: Statement[] };

/** A whole chat, oldest first: what the memory holds of it, completed from the journal. */
export async function readTranscript(user: User, chatId: string): Promise<Turn[]> {
  await sweep(user, chatId);
  const turns = new Map<string, Turn>();
  for (const message of await storedIn(user.scope, chatId)) {
    const withdrawn = message.statements.filter(({ status }) => status === 'withdrawn');
    turns.set(message.id, { ...toSaid(message), isStored: true, withdrawn });
  }
  for (const entry of user.journal.entries(chatId)) {
    const stored = turns.get(entry.id);
    const recall = entry.recall && (await withCurrentPins(user.scope, entry.recall));
    turns.set(entry.id, { ...stored, ...entry, text: stored?.text ?? entry.text ?? '', recall });
  }
  return [...turns.values()].sort((a, b) => a.createdAt - b.createdAt);
}

async function withCurrentPins(scope: Scope, recall: Recall): Promise<Recall> {
  const messages = recall.messages.map(async (message) => ({
    ...message,
    pinned: (await scope.get(message.id))?.pinned,
  }));
  return { ...recall, messages: await Promise.all(messages) };
}

async function storedIn(scope: Scope, sessionId: string): Promise<StoredMessage[]> {
  const messages: StoredMessage[] = [];
  let cursor: string | undefined;
  do {
    const page = await scope.list({ where: { sessionId }, limit: 1000, cursor });
    messages.push(...page.messages);
    cursor = page.cursor;
  } while (cursor);
  return messages;
}

export function toChatMessage(turn: Turn): ChatMessage {
  const { id, role, text, createdAt, recall, dropped, state, failure, pinned, isStored } = turn;
  const metadata = { createdAt, recall, dropped, state, failure, pinned, storedAs: isStored ? id : undefined };
  return { id, role, parts: [{ type: 'text', text }], metadata };
}

/** Newest first. A title is never stored: it is the chat's first message, so it goes when that is forgotten. */
export async function listChats({ scope, journal }: User): Promise<ChatSummary[]> {
  const entries = Map.groupBy(journal.entries(), (entry) => entry.chatId);
  const storedUntil = new Map((await scope.sessions()).map(({ sessionId, lastAt }) => [sessionId, lastAt.getTime()]));
  const chats: ChatSummary[] = [];
  for (const id of new Set([...storedUntil.keys(), ...entries.keys()])) {
    const own = entries.get(id) ?? [];
    const { messages } = await scope.list({ where: { sessionId: id }, limit: 1 });
    const openers = [...messages.map(toSaid), ...own.filter(({ text }) => text)];
    const [first] = openers.sort((a, b) => a.createdAt - b.createdAt);
    const lastAt = Math.max(storedUntil.get(id) ?? Number.NEGATIVE_INFINITY, ...own.map((entry) => entry.createdAt));
    if (first?.text) chats.push({ id, title: titleOf(first.text), project: first.project, lastAt });
  }
  return chats.sort((a, b) => b.lastAt - a.lastAt);
}
