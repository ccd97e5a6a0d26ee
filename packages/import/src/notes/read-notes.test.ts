import { expect, test } from 'vitest';
import { readFile } from '../../test/read-file.ts';
import { digest } from '../digest.ts';

const read = (text, options = {}) => readFile(text, { name: 'notes.md', ...options });

const NOTES = `I bake *sourdough*
on weekends.

## Things I dislike

- tabs
- long builds
  - above all in CI

<!-- tidy this -->

---

## Deploys
Always run:

\`\`\`sh
# not a heading

make ship
\`\`\`
`;

test('stores each paragraph and list item as typed, under its heading', async () => {
  expect((await read(NOTES)).contents).toEqual([
    'I bake *sourdough*\non weekends.',
    'Things I dislike\ntabs',
    'Things I dislike\nlong builds\n  - above all in CI',
    'Deploys\nAlways run:\n```sh\n# not a heading\n\nmake ship\n```',
  ]);
});

test('adding a note, moving the file or changing its line ends keeps the other ids', async () => {
  const edited = await read(`New.\n\n${NOTES}`.replaceAll('\n', '\r\n'), { name: 'moved.md', modifiedAt: Date.now() });
  expect(edited.ids.slice(1)).toEqual((await read(NOTES)).ids);
});

test('spaces at line ends change no id, and an empty file has nothing to announce', async () => {
  const spaced = await read(NOTES.replaceAll('\n', ' \n'));
  expect(spaced.ids).toEqual((await read(NOTES)).ids);
  expect(spaced.contents[1]).toBe('Things I dislike\ntabs');
  expect((await read('\n')).entries).toEqual([]);
});

test('takes dates from a heading, front matter, the name or the file, in that order', async () => {
  const text = 'a\n\n# Monday, 2 March 2026\n\nb\n\n## Launch on 2026-09-01\n\nc\n\n# Later\n\nd\n';
  const days = async (...args) => (await read(...args)).dates.map((date) => date.slice(0, 10));
  const file = { modifiedAt: Date.UTC(2025, 0, 1) };
  expect(await days(text, file)).toEqual(['2025-01-01', '2026-03-02', '2026-03-02', '2025-01-01']);
  const named = { ...file, name: 'diary/2025-06-07.md' };
  expect(await days('a', named)).toEqual(['2025-06-07']);
  expect(await days('---\ntitle: Diary\ndate: "2025-08-09"\n---\na', named)).toEqual(['2025-08-09']);
});

test('holds back the notes under an ambiguous date', async () => {
  const { contents, problems } = await read('# 01/02/2026\n\na\n\n# 2026-02-03\n\nb\n');
  expect(contents).toEqual(['b']);
  expect(problems).toEqual([{ line: 3, text: expect.stringContaining('ambiguous') }]);
});

test('a long file gives the same notes and lines wherever its windows fall', async () => {
  const text = Array.from({ length: 250 }, (_, index) => `# Part ${index}\n\n${NOTES}`).join('\n');
  const whole = await read(text, { chunkSize: 1e6 });
  expect(whole.messages).toHaveLength(1000);
  expect((await read(text.replaceAll('\n', '\r\n'), { chunkSize: 997 })).entries).toEqual(whole.entries);
});

test.each(['we *deploy* from [main] _only `x` <a &b. ', 'a line that ends in spaces  \n', '\tx  \n'])(
  'a long paragraph of %j is one note, as it was typed',
  async (piece) => {
    const paragraph = `Start ${piece.repeat(5000)}end.`;
    const { messages } = await read(`-\tfirst  \n\n${paragraph}  \n`);
    expect(messages.map(({ content }) => content)).toEqual(['first', paragraph]);
  },
);

test('each note says that it is one', async () => {
  const { messages } = await readFile('- I prefer tabs.\n\nWe deploy on Tuesdays.', { name: 'notes.md' });
  expect(messages.map(({ origin }) => origin)).toEqual(['note', 'note']);
});

test('a paragraph that a rule makes into a heading is stored once, and the notes under it keep their ids', async () => {
  const paragraph = 'word '.repeat(50).trim();
  const { contents, ids } = await read(`# Bakery\n\n${paragraph}\n---\n\nOpen at six.`);
  expect(contents).toEqual([`Bakery\n${paragraph}`, 'Bakery\nOpen at six.']);
  expect(ids[1]).toBe(`note-${digest(20, '', `${paragraph} Open at six.`)}`);
});

test('deep nesting is kept as typed, and a long rule is still a rule', async () => {
  const nested = `${'- > 1. '.repeat(20)}deep`;
  expect((await read(`- ${nested}\n\n${'- '.repeat(40)}\n\nlast`)).contents).toEqual([nested, 'last']);
});
