import { join } from 'node:path';
import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test } from 'vitest';
import type { ChatMessage } from '../src/common/types.ts';
import { openJournal } from '../src/server/chat/journal.ts';
import { textOf } from '../src/ui/chat/message-text.ts';
import { DemoServer } from './demo-server.ts';

const at = (minute: number) => ({ chatId: 'old', createdAt: Date.UTC(2025, 0, 5, 12, minute) });
const SCORES = { novelty: 1, salience: 0, predictionError: 0, combined: 0.4, threshold: 0.65 };
const STORED = [
  { id: 'fact', role: 'user', content: 'My locker code is 7741.', minute: 0 },
  { id: 'asked', role: 'user', content: 'What is my locker code?', minute: 1 },
  { id: 'hello', role: 'user', content: 'Hello again.', minute: 3 },
  { id: 'kept', role: 'assistant', content: 'Good to see you.', minute: 4 },
] as const;

/** As the first release wrote them: no reason from the gate, no word of who wrote a reply, and `kept` wrongly marked. */
const ENTRIES = [
  { id: 'quote', role: 'assistant', ...at(2), text: '> My locker code is 7741.', answers: 'asked', drewOn: ['fact'] },
  { id: 'kept', role: 'assistant', ...at(4), answers: 'hello', state: 'forgotten' },
  { id: 'gone', role: 'assistant', ...at(4), answers: 'hello', state: 'forgotten' },
  { id: 'thanks', role: 'user', ...at(5), text: 'ok thanks', dropped: SCORES },
] as const;

test("the first release's chats open whole, and a forget still reaches its quotes", async () => {
  const server = new DemoServer();
  onTestFinished(() => server.dispose());
  const memory = openMemory({ database: join(server.folder, 'memory.db') });
  const messages = STORED.map(({ minute, ...rest }) => ({
    ...rest,
    sessionId: 'old',
    createdAt: at(minute).createdAt,
  }));
  await memory.scope({ userId: 'sample-developer' }).remember(messages);
  await memory.close();
  const database = openJournal(join(server.folder, 'chats.db'));
  const insert = database.prepare("INSERT INTO entries VALUES ('sample-developer', ?, 'old', ?)");
  for (const entry of ENTRIES) insert.run(entry.id, JSON.stringify(entry));
  database.close();

  await server.start();
  const session = await fetch(`${server.url}/api/session`, { method: 'POST', body: '{}' });
  const headers = { cookie: session.headers.get('set-cookie')?.split(';')[0] ?? '' };
  const chat = async (): Promise<ChatMessage[]> => (await fetch(`${server.url}/api/chats?id=old`, { headers })).json();
  const summary = async () => (await chat()).map((message) => message.metadata?.state ?? textOf(message));
  const rest = ['Hello again.', 'Good to see you.', 'forgotten', 'ok thanks'];
  expect(await summary()).toEqual([STORED[0].content, STORED[1].content, ENTRIES[0].text, ...rest]);
  expect((await chat()).at(-1)?.metadata?.dropped).toEqual({ ...SCORES, why: 'It scored under the threshold.' });

  const body = JSON.stringify({ kind: 'message', id: 'fact' });
  await fetch(`${server.url}/api/forget`, { method: 'POST', headers, body });
  expect(await summary()).toEqual([STORED[1].content, 'forgotten', ...rest]);
});
