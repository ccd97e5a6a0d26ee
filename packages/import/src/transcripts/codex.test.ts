import { expect, test } from 'vitest';
import { temporaryHome } from '../../test/home.ts';
import { readFile } from '../../test/read-file.ts';
import { ASKED_AT, codexEvent, codexHeader, codexItem, codexRecords, jsonLines } from '../../test/samples.ts';

const read = (...records) => readFile(jsonLines(records));
const header = codexHeader({ id: 'thread' });
const typed = (message) => codexEvent({ type: 'user_message', message });
const completed = (text) =>
  codexEvent({ type: 'item_completed', item: { type: 'UserMessage', content: [{ type: 'text', text }] } });

test('merges the copies of a message, and keeps a repeated one', async () => {
  const yes = codexItem('user', 'yes');
  expect((await read(header, yes, typed('yes'), typed('yes'), yes)).contents).toEqual(['yes', 'yes']);
  expect((await read(header, yes, completed('yes'), yes)).contents).toEqual(['yes', 'yes']);
  expect((await read(header, completed('yes'))).contents).toEqual(['yes']);
});

test('keeps only what was typed', async () => {
  const fromEditor = '# Context from my IDE setup:\n\n## Open tabs:\n- a.ts\n\n## My request for Codex:\nRename it.\n';
  const markup = '<my_tag>Is this valid?</my_tag>';
  const { contents } = await read(
    header,
    codexItem('user', '<some_new_context>injected</some_new_context>'),
    codexItem('user', fromEditor),
    typed(fromEditor),
    codexItem('user', markup),
    typed(markup),
  );
  expect(contents).toEqual(['Rename it.', markup]);
});

test('a fork gives copied history the ids of its parent', async () => {
  const fork = await read(
    codexHeader({ id: 'fork', forked_from_id: 'delivery-codex' }),
    ...codexRecords,
    typed('More'),
  );
  expect(fork.ids.slice(0, 2)).toEqual((await read(...codexRecords)).ids);
  expect(fork.messages[2]).toMatchObject({ content: 'More', sessionId: 'fork' });
});

test("a subagent's thread holds nothing that a person said", async () => {
  const subagent = codexHeader({ id: 'child', forked_from_id: 'delivery-codex', source: { subagent: 'review' } });
  expect((await read(subagent, ...codexRecords, typed('Review'), header, typed('Mine'))).contents).toEqual(['Mine']);
});

test('leaves out a project that has opted out', async () => {
  const { home, write } = temporaryHome();
  const records = [codexHeader({ id: 'thread', cwd: home }), typed('Hello')];
  expect((await read(...records)).contents).toEqual(['Hello']);
  write('.verbatim-off', '');
  expect((await read(...records)).contents).toEqual([]);
});

test('reads the earliest layout, which has no envelopes', async () => {
  const first = { id: 'early', timestamp: ASKED_AT, instructions: null };
  const { messages } = await read(first, { record_type: 'state' }, codexItem('user', 'Hello').payload);
  expect(messages).toMatchObject([{ content: 'Hello', sessionId: 'early', createdAt: Date.parse(ASKED_AT) }]);
});

test.each(['Context from my IDE setup', 'In app browser', 'Diff comments'])('%s is not typed', async (heading) => {
  const fromEditor = `# ${heading}:\n\n## Open tabs:\n- a.ts\n\n## My request:\nRename it.\n`;
  expect((await read(header, codexItem('user', fromEditor), typed('Rename it.'))).contents).toEqual(['Rename it.']);
});

test("a compaction's summary is no reply", async () => {
  const compacted = { type: 'compacted', payload: { message: 'Another model wrote this summary:\nWe renamed it.' } };
  const records = [typed('Go'), codexItem('assistant', 'Done.'), codexItem('assistant', 'We renamed it.'), compacted];
  expect((await read(header, ...records)).contents).toEqual(['Go', 'Done.']);
});
