import { expect, test } from 'vitest';
import { readFile } from '../test/read-file.ts';
import { chatGptConversation, jsonLines, QUESTION, SAMPLES } from '../test/samples.ts';

test.each(Object.keys(SAMPLES))('%s gives no private text, nor the reply to it, and counts both', async (format) => {
  const text = jsonLines(SAMPLES[format]).replaceAll(QUESTION, 'Book it. <private>Orla is broke.</private>');
  const { contents, omitted } = await readFile(text);
  expect(contents).toEqual(['Book it.']);
  expect(omitted.private).toBe(2);
});

test('only the replies of the private turn are left out, and only in its chat', async () => {
  const records = [
    { role: 'user', content: 'Word it kindly. <private>Orla is broke.</private>', sessionId: 'a' },
    { role: 'assistant', content: 'Tabs it is.', sessionId: 'b' },
    { role: 'assistant', content: 'Sorry that she is short of money.', sessionId: 'a' },
    { role: 'user', content: 'Which port?', sessionId: 'a' },
    { role: 'assistant', content: '8080.', sessionId: 'a' },
  ];
  expect((await readFile(jsonLines(records))).contents).toEqual([
    'Word it kindly.',
    'Tabs it is.',
    'Which port?',
    '8080.',
  ]);
});

test('a message that is all private gives nothing, and metadata is cleaned too', async () => {
  const records = [
    { role: 'user', content: '<private>Orla</private>' },
    { role: 'user', content: 'Hello', metadata: { about: ['<private>Orla</private>'] } },
  ];
  expect((await readFile(jsonLines(records))).messages).toMatchObject([
    { content: 'Hello', metadata: { about: [''] } },
  ]);
});

test('a private passage of a notes file may span headings and notes', async () => {
  const notes = '- Tabs.\n\n<private>\n\n# Orla\n\n- Broke.\n\n</private>\n\n- Vim <private>for now</private>always.\n';
  const { contents, entries, omitted } = await readFile(notes, { name: 'notes.md' });
  expect(contents).toEqual(['Tabs.', 'Vim always.']);
  expect(entries[2].at).toEqual({ line: 11 });
  expect(omitted).toEqual({ private: 2 });
});

test('a ChatGPT chat that is not to be remembered is counted, message by message', async () => {
  const { contents, omitted } = await readFile(JSON.stringify([{ ...chatGptConversation, is_do_not_remember: true }]));
  expect(contents).toEqual([]);
  expect(omitted).toEqual({ doNotRemember: 3, branch: 1, clutter: 2 });
});
