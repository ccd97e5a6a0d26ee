import { expect, test } from 'vitest';
import { readFile } from '../../test/read-file.ts';

const node = (id, parentId, role, content) => ({ id, parentId, role, content, timestamp: 1772443805 });
const question = node('q', null, 'user', 'I keep bees.');
const answer = node('a', 'q', 'assistant', '<details type="reasoning" done="true">\nBees.\n</details>\nNoted.');
const history = { currentId: 'a', messages: { a: answer, q: question, old: node('old', 'q', 'assistant', 'Wasps?') } };

test.each([
  ['a tree', { id: 'hive', chat: { history, messages: [] } }],
  ['a list alone', { id: 'hive', chat: { messages: [question, answer] } }],
  ['no envelope', { id: 'hive', history }],
])('a chat with %s gives the branch that is shown, without reasoning', async (_, chat) => {
  const { format, messages } = await readFile(JSON.stringify([chat]));
  expect(format).toBe('open-webui');
  expect(messages).toMatchObject([
    { role: 'user', content: 'I keep bees.', sessionId: 'hive', createdAt: 1772443805000 },
    { role: 'assistant', content: 'Noted.' },
  ]);
});

test('other branches are counted, and a bad message costs no other', async () => {
  const broken = { chat: { messages: [{ ...question, role: 'usr' }, node('b', null, 'user', 'Hello')] } };
  const { contents, problems, omitted } = await readFile(JSON.stringify([{ chat: { history } }, broken]));
  expect(contents).toEqual(['I keep bees.', 'Noted.', 'Hello']);
  expect(problems).toMatchObject([{ item: 2, text: expect.stringContaining('"usr" is not a role') }]);
  expect(omitted).toEqual({ branch: 1 });
});

test('a reply may have its words in its output alone', async () => {
  const item = (type, text) => ({ type, content: [{ type: 'output_text', text }] });
  const output = [item('reasoning', 'Bees.'), item('message', 'Noted.'), item('message', 'How many hives?')];
  const read = async (content) =>
    (await readFile(JSON.stringify({ chat: { messages: [{ ...answer, content, output }] } }))).contents;
  expect(await read('')).toEqual(['Noted.\n\nHow many hives?']);
  expect(await read('Noted, as edited.')).toEqual(['Noted, as edited.']);
});

test('a tree that names no current message gives its newest branch', async () => {
  const messages = { ...history.messages, a: { ...answer, timestamp: answer.timestamp + 1 } };
  expect((await readFile(JSON.stringify({ history: { messages } }))).contents).toEqual(['I keep bees.', 'Noted.']);
});
