import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openMemory, type StoredMessage } from '@verbatim-memory/core';
import { scratchFolder } from '../measure/scratch.ts';
import type { Chat, Person } from './chats.ts';

const BIN = fileURLToPath(new URL('dist/bin.js', import.meta.resolve('verbatim-memory/package.json')));

/** The messages of anything that `verbatim import` reads, oldest first. */
export async function importMessages(file: string): Promise<StoredMessage[]> {
  const database = join(scratchFolder(), `${basename(file)}.db`);
  const command = [BIN, 'import', '--db', database, file];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`Cannot import ${file}: ${stderr}`);

  const memory = openMemory({ database });
  const scope = memory.scope({ userId: 'default' });
  const messages: StoredMessage[] = [];
  let cursor: string | undefined;
  do {
    const page = await scope.list({ limit: 1000, cursor });
    messages.push(...page.messages);
    cursor = page.cursor;
  } while (cursor);
  await memory.close();
  return messages;
}

/** An agent writes many messages for one prompt. Together they are its reply, which may be empty. */
export function readCodingHistory(
  id: string,
  messages: readonly Pick<StoredMessage, 'role' | 'content' | 'sessionId' | 'createdAt'>[],
): Person {
  const chats = new Map<string, Chat>();
  for (const { role, content, sessionId = '', createdAt } of messages) {
    const chat = chats.get(sessionId) ?? { id: sessionId, at: createdAt.getTime(), turns: [] };
    chats.set(sessionId, chat);
    const turn = chat.turns.at(-1);
    if (role === 'user') chat.turns.push({ user: content, reply: '', needs: [] });
    else if (turn) turn.reply = turn.reply === '' ? content : `${turn.reply}\n\n${content}`;
  }
  return { id, chats: [...chats.values()].filter(({ turns }) => turns.length > 0) };
}
