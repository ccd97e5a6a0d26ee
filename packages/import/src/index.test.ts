import { join } from 'node:path';
import { openMemory } from '@verbatim-memory/core';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryHome } from '../test/home.ts';
import { readAll } from '../test/read-file.ts';
import { ANSWER, jsonLines, QUESTION, SAMPLES } from '../test/samples.ts';
import { readBytes, readPath } from './index.ts';

const bytesOf = (format) => new TextEncoder().encode(jsonLines(SAMPLES[format]));
const contentsOf = (entries) => entries.flatMap((entry) => entry.message?.content ?? []);

test('an upload goes into memory, and a second one adds nothing', async () => {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  const scope = memory.scope({ userId: 'ada' });
  const upload = new File([bytesOf('chatgpt')], 'conversations.json');
  for (const bytes of [upload.stream(), await upload.bytes()]) {
    for await (const entry of readBytes(bytes, { name: upload.name })) {
      if (entry.kind === 'message') await scope.remember(entry.message, { onConflict: 'skip' });
    }
    expect((await scope.list()).messages.map(({ content }) => content)).toEqual([QUESTION, ANSWER]);
  }
});

test('entries come before the stream ends, and leaving early closes it', async () => {
  const { promise: closed, resolve } = Promise.withResolvers();
  let pieces = 0;
  async function* endless() {
    try {
      for (; ; pieces++) yield Buffer.from(jsonLines([{ role: 'user', content: `Parcel ${pieces}.` }]));
    } finally {
      resolve(true);
    }
  }
  const entries = [];
  for await (const entry of readBytes(endless())) if (entries.push(entry) === 2) break;
  expect(contentsOf(entries)).toEqual(['Parcel 0.']);
  expect(await closed).toBe(true);
});

test('a stream that breaks is a problem of the whole file', async () => {
  async function* broken() {
    yield bytesOf('plain');
    throw new Error('the upload was cut off');
  }
  const entries = await Array.fromAsync(readBytes(broken()));
  expect(entries.at(-1)).toEqual({ kind: 'problem', text: 'the upload was cut off' });
});

test('a folder gives its files and those of its archives, and a missing path one problem', async () => {
  const { home, write } = temporaryHome();
  write('a.jsonl', bytesOf('plain'));
  write('b.zip', zipSync({ 'conversations.json': bytesOf('claude-ai'), 'photo.png': new Uint8Array(9) }));
  const counts = [];
  const files = await readAll(home, { onBytes: (count) => counts.push(count) });
  expect(files.map(({ name }) => name)).toEqual([join(home, 'a.jsonl'), `${join(home, 'b.zip')}/conversations.json`]);
  for (const { entries } of files) expect(contentsOf(entries)).toEqual([QUESTION, ANSWER]);
  expect(counts).toEqual(files.map(({ size }) => size));
  expect(await readAll(join(home, 'missing'))).toMatchObject([
    { isDiscovered: false, entries: [{ kind: 'problem', text: 'no such file or folder; check the path' }] },
  ]);
});

test.each([
  ['format', 'csv'],
  ['encoding', 'klingon'],
  ['timeZone', 'Paris'],
  ['dateOrder', 'ymd'],
  ['timezone', 'UTC'],
])('%s: %s is refused by name', async (key, value) => {
  const refusal = { code: 'INVALID_INPUT', message: expect.stringContaining(`options.${key} `) };
  await expect(readBytes(bytesOf('plain'), { [key]: value }).next()).rejects.toMatchObject(refusal);
  await expect(readPath('.', { [key]: value }).next()).rejects.toMatchObject(refusal);
});

test('a path given as bytes is refused', async () => {
  await expect(readBytes('chat.json').next()).rejects.toThrow('use readPath');
});
