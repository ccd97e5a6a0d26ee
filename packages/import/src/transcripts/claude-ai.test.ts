import { expect, test } from 'vitest';
import { readFile } from '../../test/read-file.ts';
import { digest } from '../digest.ts';

const chatWith = (more) => JSON.stringify([{ uuid: 'c', chat_messages: [{ uuid: 'm', sender: 'human', ...more }] }]);

test('a paste is a message of its own, marked as a paste, and the typed one keeps its id', async () => {
  const attachments = [{ file_name: 'paste.txt', extracted_content: 'We use Yarn.' }, { file_name: 'scan.pdf' }];
  const { contents, ids, omitted } = await readFile(chatWith({ text: 'Reply to this.', attachments, files: [{}] }));
  expect(contents).toEqual(['<pasted_content name="paste.txt">\nWe use Yarn.\n</pasted_content>', 'Reply to this.']);
  expect(ids[1]).toBe((await readFile(chatWith({ text: 'Reply to this.' }))).ids[0]);
  expect(omitted).toEqual({ attachment: 2 });
});

test('a manifest of links says which file to download, and repeats no link', async () => {
  const file = (category) => ({ category, filename: `${category}-000.zip`, export_url: 'https://claude.example/once' });
  const { problems } = await readFile(
    JSON.stringify({ data_files: [file('projects'), file('conversations')] }, null, 2),
  );
  expect(problems).toEqual([{ text: expect.stringContaining('of "conversations-000.zip" in a browser') }]);
  expect(problems[0].text).not.toContain('claude.example');
});

const ROOT = '00000000-0000-4000-8000-000000000000';
const said = (text, parent_message_uuid, sender, minute) => ({
  uuid: text,
  parent_message_uuid,
  sender,
  text,
  created_at: `2026-03-02T09:${minute}:00Z`,
});
const readChat = (...chat_messages) => readFile(JSON.stringify([{ uuid: 'c', chat_messages }]));

test('an export that names no leaf gives its newest branch', async () => {
  const { contents, omitted } = await readChat(
    said('shellfish', ROOT, 'human', 12),
    said('Understood.', 'shellfish', 'assistant', 13),
    said('walnuts', ROOT, 'human', 10),
    said('Noted.', 'walnuts', 'assistant', 11),
  );
  expect({ contents, omitted }).toEqual({ contents: ['shellfish', 'Understood.'], omitted: { branch: 2 } });
});

test.each([
  ['no parents', [undefined, undefined, undefined]],
  ['the root for every parent', [ROOT, ROOT, ROOT]],
  ['a gap', [ROOT, 'a', 'missing']],
])('a chat with %s is read whole', async (_, [a, b, c]) => {
  const { contents } = await readChat(
    said('a', a, 'human', 10),
    said('b', b, 'assistant', 11),
    said('c', c, 'human', 12),
  );
  expect(contents).toEqual(['a', 'b', 'c']);
});

test("an older reply loses its thinking and keeps its id, and an artifact's tool call is counted", async () => {
  const text = '<antThinking>A list will do.</antThinking>\n\nHere it is.';
  const content = [
    { type: 'text', text },
    { type: 'tool_use', name: 'artifacts', input: { content: '- flour' } },
  ];
  expect(await readFile(chatWith({ sender: 'assistant', content }))).toMatchObject({
    contents: ['Here it is.'],
    ids: [`claude-${digest(20, 'c', 'm', 'assistant', text)}`],
    omitted: { artifact: 1 },
  });
});
