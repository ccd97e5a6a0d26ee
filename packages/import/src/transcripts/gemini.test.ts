import { expect, test } from 'vitest';
import { temporaryHome } from '../../test/home.ts';
import { readAll, readFile } from '../../test/read-file.ts';
import { ASKED_AT, jsonLines } from '../../test/samples.ts';
import { projectOf } from '../project.ts';

const header = { sessionId: 'chat', projectHash: 'abc', kind: 'main' };
const user = (id, ...texts) => ({ id, timestamp: ASKED_AT, type: 'user', content: texts.map((text) => ({ text })) });
const model = (id, content) => ({ id, timestamp: ASKED_AT, type: 'gemini', content });
const read = (...records) => readFile(jsonLines([header, ...records]));

const CHAT = [
  user('c', '<session_context>\nThe OS is Linux.\n</session_context>'),
  user('q', 'Which port?', '<hook_context>&lt;memory&gt;We deploy on Tuesdays.&lt;/memory&gt;</hook_context>'),
  model('a', 'Let me look.'),
  { id: 'r', type: 'user', content: [{ functionResponse: { name: 'grep', response: { output: 'PORT=80' } } }] },
  { id: 'i', type: 'info', content: 'An update is available.' },
  model('b', [{ text: 'It must be HTTP.', thought: true }, { text: 'Port 80.' }]),
];

test('gives what was typed and each whole reply, from lines or from one object', async () => {
  const lines = await read(...CHAT, { ...CHAT[2], tokens: { total: 9 } }, { $set: { lastUpdated: ASKED_AT } });
  expect(lines).toMatchObject({
    format: 'gemini',
    problems: [],
    contents: ['Which port?', 'Let me look.\n\nPort 80.'],
    dates: [ASKED_AT, ASKED_AT],
    omitted: { clutter: 3 },
  });
  expect((await readFile(JSON.stringify({ ...header, messages: CHAT }, undefined, 2))).messages).toEqual(
    lines.messages,
  );
});

test('what was rewound is left out, and changes no later id', async () => {
  const [first, second] = [[user('a', 'yes'), model('b', 'Done.')], [user('c', 'yes')]];
  const rewound = await read(...first, { $rewindTo: 'a' }, ...second);
  expect(rewound).toMatchObject({ ids: (await read(...first, ...second)).ids.slice(2), omitted: { branch: 2 } });
});

test.each([
  ['one line', (messages) => [{ $set: { messages } }]],
  ['many', (messages) => [...messages, { $patch: { removeIds: ['q'] } }]],
])('a compression in %s loses nothing, and adds only what is new', async (_, linesOf) => {
  const messages = [
    user('s', 'So far:\n<state_snapshot>A port.</state_snapshot>'),
    model('t', 'Got it. Thanks for the additional context!'),
    model('new id', 'Port 80.'),
    user('u', 'And for TLS?'),
  ];
  const { contents } = await read(...CHAT, ...linesOf(messages), model('v', 'Port 80.'));
  expect(contents).toEqual(['Which port?', 'Let me look.\n\nPort 80.', 'And for TLS?', 'Port 80.']);
});

test("a subagent's prompts are a model's", async () => {
  expect((await readFile(jsonLines([{ ...header, kind: 'subagent' }, ...CHAT]))).messages).toEqual([]);
});

test('a chat belongs to the project that its folder names, which may opt out', async () => {
  const { home, write } = temporaryHome();
  write('tmp/api/.project_root', `${home}/api\n`);
  write('api/index.ts', '');
  const path = write('tmp/api/chats/session-1.jsonl', jsonLines([header, CHAT[1]]));
  expect((await readAll(path))[0].entries[1].message.project).toBe(projectOf(`${home}/api`));
  write('api/.verbatim-off', '');
  expect((await readAll(path))[0].entries.slice(1)).toEqual([{ kind: 'omitted', counts: { optedOut: 1 } }]);
});
