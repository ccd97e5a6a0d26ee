import { expect, test } from 'vitest';
import { readFile } from '../test/read-file.ts';
import { jsonLines, SAMPLES } from '../test/samples.ts';
import { readJsonLines } from './json/json-lines.ts';
import { readRecords } from './read-records.ts';

const header = { type: 'header', format: 'verbatim', version: 1 };
const message = {
  type: 'message',
  id: 'a',
  role: 'user',
  content: 'Café \0 "one"',
  pinned: true,
  metadata: { n: -1.5 },
};
const saying = (text) => ({ text: expect.stringContaining(text) });

test.each([
  ['a Verbatim export', jsonLines([{ ...header, messages: 2 }, message, message]).trim(), 70],
  ['a ChatGPT export', JSON.stringify(SAMPLES.chatgpt), 1],
  ['an indented Claude.ai export', JSON.stringify(SAMPLES['claude-ai'], undefined, 2), 1],
])('%s says that it is cut off, wherever that was', async (_, whole, shortest) => {
  expect((await readFile(whole)).problems).toEqual([]);
  const step = Math.ceil(whole.length / 300);
  for (let length = shortest; length < whole.length; length += step) {
    expect((await readFile(whole.slice(0, length))).problems[0], `at ${length}`).toMatchObject(saying('cut off'));
  }
});

test('a mistake in the last line is not taken for a cut', async () => {
  const { problems } = await readFile(`${jsonLines([{ ...header, messages: 1 }])}{"type" "message"}`);
  expect(problems).toMatchObject([saying('not valid JSON')]);
});

test.each([[[]], [[header]]])('a record that is nested too deep names the limit, and costs no other', async (start) => {
  const nested = (depth) => `{"role":"user","content":"hi","metadata":${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}}\n`;
  const { entries, problems } = await readFile(jsonLines(start) + nested(20_000) + nested(499));
  expect(problems).toMatchObject([saying('nested over 500 deep')]);
  expect(entries.at(-1).at).toEqual({ line: start.length + 2 });
});

test('a file whose only record is too long names the limit', async () => {
  const entries = await Array.fromAsync(readRecords(readJsonLines([jsonLines([message])], 10), {}));
  expect(entries).toMatchObject([{ kind: 'problem', at: { line: 1 }, ...saying('128 MB') }]);
});
