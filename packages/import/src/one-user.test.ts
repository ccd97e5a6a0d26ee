import { expect, test } from 'vitest';
import { temporaryHome } from '../test/home.ts';
import { readAll, readFile } from '../test/read-file.ts';
import { jsonLines } from '../test/samples.ts';

const hello = { role: 'user', content: 'Hello' };

test.each([
  ['a line', (id) => ({ user_id: id, ...hello })],
  ['an object', (id) => ({ User: { id }, ...hello })],
  ['metadata', (id) => ({ metadata: { userId: id }, ...hello })],
  ['a conversation', (id) => ({ userId: id, messages: [hello] })],
  ['an Open WebUI chat', (id) => ({ user_id: id, chat: { messages: [hello] } })],
  ['a Claude.ai chat', (id) => ({ account: { uuid: id }, chat_messages: [{ sender: 'human', text: 'Hello' }] })],
])('several users, named in %s, are read only on request', async (_, recordOf) => {
  const file = jsonLines([recordOf('ada'), recordOf('bob')]);
  const { messages, problems } = await readFile(file);
  expect(messages).toEqual([]);
  expect(problems).toEqual([{ line: 2, text: expect.stringContaining('"ada" and "bob" are different users') }]);
  const { entries } = await readFile(file, { manyUsers: true });
  expect(entries.flatMap(({ userId }) => userId ?? [])).toEqual(['ada', 'bob']);
  expect((await readFile(jsonLines([recordOf('ada'), recordOf('ada')]))).messages).toHaveLength(2);
});

test("a folder's second user is refused too", async () => {
  const { home, write } = temporaryHome();
  for (const user of ['ada', 'bob']) write(`${user}.jsonl`, jsonLines([{ user, ...hello }]));
  expect((await readAll(home)).map(({ entries }) => entries.at(-1).kind)).toEqual(['message', 'problem']);
});
