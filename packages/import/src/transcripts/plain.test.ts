import { expect, test } from 'vitest';
import { readFile } from '../../test/read-file.ts';
import { ASKED_AT, jsonLines } from '../../test/samples.ts';

const read = (...records) => readFile(jsonLines(records));
const user = (content, more = {}) => ({ role: 'user', content, ...more });

test.each([
  { role: 'Human', content: 'Hello', createdAt: Date.parse(ASKED_AT) / 1000 },
  { Role: ' USER ', Content: 'Hello', created_at: ASKED_AT },
  { sender: 'user', text: 'Hello', timestamp: Date.parse(ASKED_AT) },
  { from: 'human', value: 'Hello', date: '2026-03-02', time: '09:30' },
  { type: 'human', data: { content: 'Hello', timestamp: ASKED_AT } },
  { role: 'user', parts: [{ type: 'image' }, { type: 'text', text: 'Hello' }], createdAt: ASKED_AT, id: null },
])('%j is the same message as its clean form', async (record) => {
  const clean = await read(user('Hello', { createdAt: ASKED_AT }));
  expect(clean.dates).toEqual([ASKED_AT]);
  expect((await read(record)).messages).toEqual(clean.messages);
});

test('keeps the fields of a message', async () => {
  const fields = { id: 'm1', name: 'Ada', sessionId: 's', project: 'p', metadata: { ticket: 7 } };
  expect((await read({ role: 'AI', content: ' Hi ', ...fields })).messages).toEqual([
    { role: 'assistant', content: ' Hi ', ...fields },
  ]);
});

test('"yes" said twice is two messages, in one file or in two', async () => {
  const one = await read(user('Deploy now?'), user('yes'), user('yes'));
  const other = await read(user('Delete the branch?'), user('yes'));
  expect(new Set([...one.ids, ...other.ids]).size).toBe(5);
});

test('mending one line leaves the ids of the others alone', async () => {
  const broken = await read(user('first'), { role: 'usr', content: 'second' }, user('third'));
  const mended = await read(user('first'), user('second'), user('third'));
  expect(broken.problems).toEqual([{ line: 2, text: '"usr" is not a role; use "user" or "assistant"' }]);
  expect(broken.ids).toEqual([mended.ids[0], mended.ids[2]]);
});

test('ids do not depend on the time zone', async () => {
  const file = jsonLines([user('Hello', { createdAt: '2026-03-02 09:30' })]);
  const tokyo = await readFile(file, { timeZone: 'Asia/Tokyo' });
  expect(tokyo.dates).toEqual(['2026-03-02T00:30:00.000Z']);
  expect(tokyo.ids).toEqual((await readFile(file)).ids);
});

test('each list of messages is a chat, and one bad message costs no other', async () => {
  const { messages, problems } = await read(
    { id: 'a', messages: [user('One', { id: 1 }), user({ deep: true }), { role: 'tool', content: 'Done' }] },
    { id: 'b', messages: [user('Two', { id: 1 })] },
    { messages: [user('Three'), user('Four')] },
  );
  expect(messages.slice(0, 2)).toMatchObject([
    { id: 'a:1', sessionId: 'a' },
    { id: 'b:1', sessionId: 'b' },
  ]);
  expect(messages[2].sessionId).toMatch(/^chat-/);
  expect(messages[3].sessionId).toBe(messages[2].sessionId);
  expect(problems).toEqual([{ line: 1, text: expect.stringMatching(/^message 2 .*content must be text/) }]);
});
