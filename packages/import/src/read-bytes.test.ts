import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile } from '../test/read-file.ts';
import { ANSWER, ANSWERED_AT, ASKED_AT, jsonLines, QUESTION, SAMPLES } from '../test/samples.ts';
import { readJsonDocument } from './json/json-document.ts';
import { readJsonLines } from './json/json-lines.ts';

const seeded = { seed: 20260302, numRuns: 150 };

const LAYOUTS = {
  lines: jsonLines,
  'blank lines': (records) => `\n \n${jsonLines(records).replaceAll('\n', '\n\n')}`,
  array: (records) => JSON.stringify(records),
  indented: (records) => JSON.stringify(records, undefined, 2),
  'indented objects': (records) => records.map((record) => JSON.stringify(record, undefined, 2)).join('\n'),
};
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const ENCODINGS = [(text) => text, (text) => `\ufeff${text}`, utf16, (text) => utf16(text).swap16()];

const savedForm = fc.record({
  layout: fc.constantFrom(...Object.values(LAYOUTS)),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encode: fc.constantFrom(...ENCODINGS),
  chunkSize: fc.integer({ min: 1, max: 300 }),
});
const readSaved = (records, { layout, lineEnd, encode, chunkSize }) =>
  readFile(encode(layout(records).replaceAll('\n', lineEnd)), { chunkSize });

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

describe.each(Object.entries(SAMPLES))('%s', (format, records) => {
  test('gives what was said, with its dates, and nothing else', async () => {
    expect(await readFile(jsonLines(records))).toMatchObject({
      format,
      problems: [],
      contents: [QUESTION, ANSWER],
      dates: [ASKED_AT, ANSWERED_AT],
      messages: [{ role: 'user' }, { role: 'assistant' }],
    });
  });

  test('gives the same messages however the file was saved', async () => {
    const { messages } = await readFile(jsonLines(records));
    const property = fc.asyncProperty(savedForm, async (form) => {
      expect(await readSaved(records, form)).toMatchObject({ messages, problems: [] });
    });
    await fc.assert(property, { ...seeded, numRuns: 60 });
  });

  test('gives the same messages with Human and AI for roles, and epoch seconds for dates', async () => {
    const converted = jsonLines(records)
      .replace(/:"(user|human)"/g, ':"Human"')
      .replaceAll(':"assistant"', ':"AI"')
      .replace(/"(2026-[^"]+)"/g, (_, date) => String(Date.parse(date) / 1000));
    expect((await readFile(converted)).entries).toEqual((await readFile(jsonLines(records))).entries);
  });

  test('reports a bad line by its number, and reads the rest', async () => {
    const { messages } = await readFile(jsonLines(records));
    const junk = fc.constantFrom('{"role": "us', '[INFO] started', '42', '```json', '{"a":1,');
    const property = fc.asyncProperty(fc.nat(records.length), junk, async (index, text) => {
      const lines = records.map((record) => JSON.stringify(record)).toSpliced(index, 0, text);
      expect(await readFile(`${lines.join('\r\n')}\r\n`)).toMatchObject({ messages, problems: [{ line: index + 1 }] });
    });
    await fc.assert(property, { ...seeded, numRuns: 40 });
  });

  test('answers any value in any field with sound messages or a plain report', async () => {
    const property = fc.asyncProperty(fc.constantFrom(...pathsIn(records)), fc.jsonValue(), async (path, value) => {
      const damaged = structuredClone(records);
      path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = value;
      const { messages, problems } = await readFile(jsonLines(damaged));
      const sound = {
        id: expect.any(String),
        role: expect.stringMatching(/^(user|assistant)$/),
        content: expect.any(String),
      };
      for (const message of messages) expect(message).toMatchObject(sound);
      for (const { text } of problems) expect(text).not.toMatch(/Cannot |is not a function|is not iterable/);
    });
    await fc.assert(property, { ...seeded, numRuns: 400 });
  });
});

const conversation = fc.array(
  fc.record({
    role: fc.constantFrom('user', 'assistant'),
    content: fc.oneof(
      fc.constantFrom('yes', '<meta charset="koi8-r">', 'a\u2028b', '"\\', '\ufeffa\n\ufeffb', 'cut \ud83d'),
      fc.string({ unit: 'binary' }).filter((text) => text.trim() !== ''),
    ),
  }),
  { minLength: 1 },
);

test('any text comes through unchanged, with distinct ids that a longer file keeps', async () => {
  const property = fc.asyncProperty(conversation, conversation, savedForm, async (first, more, form) => {
    const grown = await readSaved([...first, ...more], form);
    expect(grown.messages).toMatchObject([...first, ...more]);
    expect(new Set(grown.ids).size).toBe(grown.ids.length);
    expect((await readFile(jsonLines(first))).ids).toEqual(grown.ids.slice(0, first.length));
  });
  await fc.assert(property, seeded);
});

test('escapes do not shift where the items of an array start and end', async () => {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const property = fc.asyncProperty(conversation, fc.integer({ min: 1, max: 50 }), async (records, chunkSize) => {
    const padded = records.map((record) => ({
      ...record,
      more: [-1.5e-7, true, null, '\udc00\ud800\ud800', 'x'.repeat(900)],
    }));
    const text = JSON.stringify(padded).replace(/[^ -~]/g, escaped);
    expect(await readFile(text, { chunkSize })).toMatchObject({ messages: records, problems: [] });
  });
  await fc.assert(property, { ...seeded, numRuns: 60 });
});

test('a file cut short gives its whole records, and says so', async () => {
  const property = fc.asyncProperty(conversation, fc.nat(), async (records, at) => {
    const text = JSON.stringify(records, undefined, 1);
    const { messages, entries } = await readFile(text.slice(0, 1 + (at % (text.length - 1))));
    expect(messages).toMatchObject(records.slice(0, messages.length));
    expect(['problem', 'unknown']).toContain(entries.at(-1).kind);
  });
  await fc.assert(property, seeded);
});

test('random bytes are of no known format, and can be read as notes', async () => {
  const property = fc.asyncProperty(fc.uint8Array({ minLength: 20, size: 'medium' }), async (bytes) => {
    expect((await readFile(bytes)).entries).toMatchObject([{ kind: 'unknown' }]);
    const { ids } = await readFile(bytes, { format: 'markdown' });
    expect(new Set(ids).size).toBe(ids.length);
  });
  await fc.assert(property, seeded);
});

test('places a fault in an array by line and item', async () => {
  const text =
    '[\n {"role": "user",\n  "content": "a"},\n {"role": "x", "content": "b"},\n {"role" "user"},\n {"role": "ai", "content": "c"},\n {"role": user}\n]';
  expect(await readFile(text)).toMatchObject({
    contents: ['a', 'c'],
    problems: [{ line: 4, item: 2 }, { line: 5, item: 3 }, { line: 7 }],
  });
});

test('a record over the limit is reported, not held', async () => {
  const chunks = (...texts) => ReadableStream.from(texts);
  const long = 'x'.repeat(30);
  expect(await Array.fromAsync(readJsonLines(chunks('"', long, '"\n{}'), 20))).toMatchObject([
    { line: 1, problem: expect.stringContaining('is over') },
    { line: 2, value: {} },
  ]);
  expect(await Array.fromAsync(readJsonDocument(chunks('[{},\n{"a":"', long, '"}]'), 20))).toMatchObject([
    { item: 1, value: {} },
    { line: 2, problem: expect.stringContaining('is over') },
  ]);
});
