import { expect, test } from 'vitest';
import { readFile } from '../../test/read-file.ts';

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
