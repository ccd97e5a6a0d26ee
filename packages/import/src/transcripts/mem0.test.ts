import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test } from 'vitest';
import { importFiles } from '../index.ts';

const REST = {
  id: 'a1',
  memory: 'User is allergic to peanuts',
  user_id: 'ada',
  agent_id: 'chef',
  run_id: null,
  metadata: { source: 'onboarding' },
  categories: ['health'],
  created_at: '2026-03-02T01:30:00.123456-08:00',
  updated_at: '2026-03-02T01:30:01.000000-08:00',
  expiration_date: null,
};
const CLIENT = { id: 'b1', memory: 'Plays the oboe', userId: 'bob', runId: 'r7', createdAt: '2026-04-01T10:00:00Z' };
const page = (...results) => ({ count: results.length, next: null, previous: null, results });

async function importText(text) {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  const run = () => importFiles(memory, [{ name: 'mem0.json', bytes: Buffer.from(text) }], { byUser: true });
  const notesOf = async (userId) => (await memory.scope({ userId }).list()).messages;
  return { memory, run, notesOf, report: await run() };
}

test.each([
  ['a page', JSON.stringify(page(REST, CLIENT), null, 2)],
  ['a page on each line', [page(REST), page(CLIENT), page()].map((each) => JSON.stringify(each)).join('\n')],
  [
    'indented pages, one after another',
    [page(), page(REST), page(CLIENT)].map((each) => JSON.stringify(each, null, 2)).join('\n'),
  ],
  ['an array of pages', JSON.stringify([page(REST), page(CLIENT)])],
  ['an array of memories', JSON.stringify([REST, CLIENT], null, 2)],
  ['a page with a graph', JSON.stringify({ results: { results: [REST, CLIENT], relations: [] } })],
])('%s gives each user their notes, dated and labelled, and only once', async (_, text) => {
  const { memory, report, run, notesOf } = await importText(text);
  expect(report).toMatchObject({ stored: 2, files: [{ format: 'mem0' }], problems: [] });
  const [note] = await notesOf('ada');
  expect(note).toMatchObject({
    id: 'a1',
    role: 'user',
    origin: 'note',
    createdAt: new Date('2026-03-02T09:30:00.123Z'),
  });
  expect(note.metadata).toEqual({ source: 'onboarding', agent_id: 'chef', categories: ['health'] });
  expect(await notesOf('bob')).toMatchObject([{ content: 'Plays the oboe', sessionId: 'r7' }]);
  expect((await memory.scope({ userId: 'ada' }).profile()).text).toContain(REST.memory);
  expect(await run()).toMatchObject({ stored: 0, problems: [] });
});

test("what is the assistant's is not the user's, what has expired is counted, and a bad memory costs no other", async () => {
  const memories = [
    { ...REST, attributedTo: 'assistant' },
    { ...REST, id: 'a2', expiration_date: '2020-01-01' },
    { ...REST, id: 'a3', memory: null },
    { ...REST, id: 'a4', user_id: null },
  ];
  const { memory, report, notesOf } = await importText(JSON.stringify(page(...memories)));
  expect(await notesOf('ada')).toMatchObject([{ id: 'a1', role: 'assistant' }]);
  expect((await memory.scope({ userId: 'ada' }).profile()).text).toBe('');
  expect(report.omitted).toEqual({ expired: 1 });
  expect(report.problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^memory 3 of this page: .* has no text/),
    expect.stringContaining('1 message of no user'),
  ]);
});
