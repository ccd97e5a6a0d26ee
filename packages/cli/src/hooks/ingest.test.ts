import fs, { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { openMemory } from '@verbatim-memory/core';
import { claudeCode } from '@verbatim-memory/import/internal/transcripts/claude-code';
import { CodexReader } from '@verbatim-memory/import/internal/transcripts/codex';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { codexEvent, codexHeader, codexItem } from '../../../import/test/samples.ts';
import { jsonLines, transcriptLines } from '../../test/hooks-chat.ts';
import { sandbox } from '../../test/run-cli.ts';
import { Chat } from './chat.ts';
import { ingest } from './ingest.ts';

/** Test files share their modules, so a module mock would miss what another file has already loaded. */
async function bytesReadBy(work) {
  const readSync = vi.spyOn(fs, 'readSync');
  syncBuiltinESMExports();
  try {
    await work();
    return readSync.mock.results.reduce((sum, { value }) => sum + value, 0);
  } finally {
    readSync.mockRestore();
    syncBuiltinESMExports();
  }
}

const { user, reply, toolCall, toolResult, compaction } = transcriptLines();

function setUp() {
  const { home, write } = sandbox();
  const path = write('chat.jsonl', '');
  const problems = [];
  const report = (problem) => problems.push(problem);
  const chat = new Chat(join(home, 'state.json'), report);
  chat.update(() => ({ transcript: path }));
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  const scope = memory.scope({ userId: 'ada' });
  const stored = async () => (await scope.list({ limit: 10_000 })).messages;
  return {
    path,
    chat,
    scope,
    problems,
    stored,
    append: (...records) => appendFileSync(path, jsonLines(records)),
    stop: (lastReply?, more = {}) => ingest(scope, chat, { gate: false, until: Infinity, lastReply, report, ...more }),
    contents: async () => (await stored()).map(({ content }) => content),
  };
}

function asImported(records) {
  const reader = claudeCode.createReader();
  return [...records.flatMap((record) => reader.read(record)), ...reader.end()];
}

test('a last reply is stored before the transcript has it, under the id that import gives', async () => {
  const { append, stop, stored } = setUp();
  const records = [user('Which port?'), reply('Port 8080.')];
  append(records[0]);
  await stop('Port 8080.');
  const early = await stored();
  expect(early.map(({ id }) => id)).toEqual(asImported(records).map(({ id }) => id));
  append(records[1]);
  await stop('Port 8080.');
  expect(await stored()).toEqual(early);
});

test('however the transcript lags, the store ends as one reading of it would leave it', async () => {
  const turn = fc.record({
    tools: fc.boolean(),
    parts: fc.integer({ min: 1, max: 2 }),
    given: fc.constantFrom('whole', 'last part', 'nothing'),
    written: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  const property = fc.asyncProperty(fc.array(turn, { minLength: 1, maxLength: 4 }), async (turns) => {
    const { path, stop, stored, problems } = setUp();
    const records = [];
    for (const [n, { tools, parts, given, written }] of turns.entries()) {
      const before = Buffer.byteLength(jsonLines(records));
      const texts = [`Réponse ${n}.`, `Suite ${n}.`].slice(0, parts);
      records.push(user(`Question ${n}?`));
      if (tools) records.push(reply(`Looking ${n}.`, `t${n}`), toolCall(`t${n}`), toolResult('ok'));
      records.push(...texts.map((text) => reply(text, `m${n}`)));
      const bytes = Buffer.from(jsonLines(records));
      writeFileSync(path, bytes.subarray(0, before + Math.round((bytes.length - before) * written)));
      await stop({ whole: texts.join('\n'), 'last part': texts.at(-1) }[given]);
    }
    writeFileSync(path, jsonLines(records));
    await stop();
    const ids = (messages) => messages.map(({ id }) => id).sort();
    expect(ids(await stored())).toEqual(ids(asImported(records)));
    expect(problems).toEqual([]);
  });
  await fc.assert(property, { seed: 11, numRuns: 80 });
});

test('the reply to a private passage stays out, however late the transcript has it', async () => {
  const { append, stop, contents } = setUp();
  append(user('Draft it. <private>Orla is leaving.</private>'));
  await stop('Orla will be missed.');
  append(reply('Orla will be missed.'));
  await stop();
  append(user('Which port?'), reply('Port 8080.'));
  await stop();
  expect(await contents()).toEqual(['Draft it.', 'Which port?', 'Port 8080.']);
});

test('an early reply that was forgotten does not come back under its final id', async () => {
  const { scope, append, stop, stored, contents } = setUp();
  await stop('The door code is 4711.');
  await scope.forget((await stored())[0].id);
  append(user('What is the code?'), reply('The door code is 4711.'));
  await stop();
  append(user('Thanks'));
  await stop();
  expect(await contents()).toEqual(['What is the code?', 'Thanks']);
});

test.each([
  ['cut short', 0],
  ['rewritten to the same length or more', 3],
])('a transcript that was %s is read from its start', async (_, extra) => {
  const { path, append, stop, contents } = setUp();
  const kept = user('Kept');
  append(kept, reply('Dropped later'), user('Also dropped'));
  await stop();
  writeFileSync(path, jsonLines([kept, user('New'), ...Array.from({ length: extra }, () => toolResult('ok'))]));
  await stop();
  expect(await contents()).toEqual(['Kept', 'Dropped later', 'Also dropped', 'New']);
});

test('a bad line or a message that the store refuses is reported once, and the rest is stored', async () => {
  const { path, append, stop, contents, problems } = setUp();
  append(user('Before'), user('x '.repeat(2_200_000)), user('Between'));
  appendFileSync(path, '{"private words\n');
  await stop();
  append(user('After'));
  await stop();
  expect(await contents()).toEqual(['Before', 'Between', 'After']);
  expect(problems).toEqual([expect.stringContaining('Skipped a message'), expect.stringContaining('the line at byte')]);
  expect(problems.join()).not.toContain('private');
});

test('with no time to spare, every call still gets further through a long transcript', async () => {
  const { path, chat, scope, append, stop } = setUp();
  const chatter = Array.from({ length: 250 }, (_, n) => [user(`Step ${n}`), reply(`Did step ${n}.`)]).flat();
  const output = Array.from({ length: 5 }, () => toolResult('x'.repeat(1_000_000)));
  append(...chatter, ...output, user('The end'));
  const size = readFileSync(path).length;
  let calls = 0;
  for (let readTo = 0; readTo < size; readTo = chat.read().readTo, calls++) {
    await stop(undefined, { until: 0 });
    expect(chat.read().readTo).toBeGreaterThan(readTo);
  }
  expect(calls).toBeGreaterThan(3);
  expect(await scope.count()).toBe(501);
});

test('a failure of the store loses nothing, and what was read is not offered again', async () => {
  const { scope, chat, append, stop, contents } = setUp();
  const offered = [];
  const options = { gate: false, until: Infinity, report: () => {} };
  const watched = (remember) => ingest({ ...scope, remember }, chat, options);
  append(user('One'), reply('Two'));
  await expect(watched(() => Promise.reject(new Error('down')))).rejects.toThrow('down');
  await stop();
  append(user('Three'));
  for (let again = 0; again < 2; again++) {
    await watched((messages, more) => {
      offered.push(messages.map(({ content }) => content));
      return scope.remember(messages, more);
    });
  }
  expect(await contents()).toEqual(['One', 'Two', 'Three']);
  expect(offered).toEqual([['Two', 'Three']]);
});

test("only what follows the last compaction counts as the chat's context", async () => {
  const { chat, append, stop, stored } = setUp();
  append(user('Old'));
  await stop();
  append(reply('Older than the summary'), compaction(), user('New'));
  await stop();
  expect(chat.read().own).toEqual([(await stored()).at(-1).id]);
});

test("Codex's Stop reads little more than the new turn, and still gives words said again the ids that import gives", async () => {
  const { append, chat, path, stop, stored } = setUp();
  chat.update(() => ({ host: 'codex' }));
  const turn = (prompt, answer) => [
    { type: 'turn_context', payload: { model: 'any' } },
    codexItem('user', prompt),
    codexEvent({ type: 'user_message', message: prompt }),
    codexEvent({ type: 'agent_message', message: answer }),
    codexItem('assistant', answer),
  ];
  const long = Array.from({ length: 150 }, (_, at) => turn(`Step ${at}`, `Step ${at} is done. ${'-'.repeat(2000)}`));
  const records = [codexHeader({ id: 'long' }), ...turn('yes', 'Done.'), ...long.flat()];
  append(...records);
  await stop();
  await stop();

  const last = turn('yes', 'Done.');
  append(...last.slice(0, 3));
  const bytesRead = await bytesReadBy(() => stop('Done.'));
  expect(bytesRead).toBeGreaterThan(0);
  expect(bytesRead).toBeLessThan(statSync(path).size / 10);
  const reader = new CodexReader({ omit: () => {}, readTime: Date.parse });
  const imported = [...records, ...last].flatMap((record) => reader.read(record));
  expect((await stored()).map(({ id }) => id)).toEqual(imported.map(({ id }) => id));
});
