import { expect, test } from 'vitest';
import { readBytes } from '../index.ts';

const [CATS, SHORT] = ['Has two cats.', 'The user prefers short answers.'];
const read = (text, options) => Array.fromAsync(readBytes(Buffer.from(text), options));
const notesIn = (entries) => entries.flatMap(({ message }) => message ?? []);

test.each([
  `${CATS}\n${SHORT}`,
  `\ufeff${CATS}\r\n\r\n${SHORT}\r\n`,
  `**Personal context**\n\n• ${CATS}\n• ${SHORT}\n\n---\n`,
  `\`\`\`\n[date unknown] - ${CATS}\n[no date] - ${SHORT}\n\`\`\``,
  `Saved memories\n# Home\n1. ${CATS}\n2) ${SHORT}`,
])('%j is two notes, with the same ids however it is laid out', async (text) => {
  const entries = await read(text, { name: 'memories.txt', modifiedAt: 5 });
  expect(entries[0]).toEqual({ kind: 'format', format: 'memories' });
  const ids = notesIn(await read(`${CATS}\n${SHORT}`)).map(({ id }) => id);
  expect(notesIn(entries)).toMatchObject(
    [CATS, SHORT].map((content, at) => ({ id: ids[at], content, role: 'user', origin: 'note', createdAt: 5 })),
  );
});

test.each(['1. [2026-03-02]. ', '[2026-03-02] - ', '- 2026-03-02: ', '[March 2, 2026] ', '[saved 2 Mar 2026] – '])(
  '%j dates a memory',
  async (lead) => {
    expect(notesIn(await read(lead + CATS))).toMatchObject([{ content: CATS, createdAt: Date.UTC(2026, 2, 2) }]);
  },
);

test('a list that was copied with no-break spaces is the same list', async () => {
  const idsOf = async (text) => notesIn(await read(text)).map(({ id }) => id);
  expect(await idsOf(SHORT.replaceAll(' ', '\u00a0'))).toEqual([(await idsOf(SHORT))[0]]);
});

test('a date in doubt is a problem, private text is left out, and other brackets stay', async () => {
  const entries = await read(`[01/02/2026] ${CATS}\n[Work] ${SHORT}\n<private>\nOwes Bob money.\n</private>`, {
    format: 'memories',
  });
  expect(entries.slice(1)).toMatchObject([
    { kind: 'problem', at: { line: 1 }, text: expect.stringContaining('ambiguous') },
    { message: { content: `[Work] ${SHORT}` } },
    { kind: 'omitted', counts: { private: 1 } },
  ]);
});

test.each([
  `User: Hello\nIs that you?\nAssistant: Yes\n${CATS}`,
  'name,age\nAda,36',
  'This is no list.',
  'Dear Bob,\nIt was good to see you.',
])('%j is not taken for such a list', async (text) => expect(await read(text)).toMatchObject([{ kind: 'unknown' }]));
