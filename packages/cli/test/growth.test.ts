import { Readable } from 'node:stream';
import { readBytes } from '@verbatim-memory/import';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codexHeader, codexItem, gptNode, jsonLines } from '../../import/test/samples.ts';
import { readEvent } from '../src/hooks/event.ts';
import { hookHost } from '../src/hooks/hosts/hook-hosts.ts';
import { countWork } from './count-work.ts';

/** In characters. */
const SIZE = 300;
/** Ten times the size is ten times the work if that is linear, and up to a hundred times if it is quadratic. */
const MOST_GROWTH = 15;

const PIECES = [
  ' ',
  '\n',
  '- ',
  '> ',
  '`',
  '}',
  'a ',
  '<private>',
  '<user_query>',
  '<details type="a" ',
  '<hook_context>',
];
const mixtures = await fc.sample(fc.array(fc.constantFrom(...PIECES), { minLength: 2, maxLength: 4 }), {
  seed: 20260302,
  numRuns: 3,
});
const repeated = (piece, size) => piece.repeat(size / piece.length);
/** Each text is a run of one piece, alone or after the start of a tag, and an end that makes a match fail late. */
const SHAPES = [
  ...[...PIECES, ...mixtures.map((pieces) => pieces.join(''))].map((piece) => (size) => `${repeated(piece, size)}x\``),
  (size) => `Why?${repeated(' ', size)}x`,
  (size) => `<${repeated('a ', size)}`,
];

const ROLES = ['user', 'assistant'];
const roleOf = (index) => ROLES[index % 2];
const parts = (text) => [{ type: 'text', text }];
const chain = (texts) => texts.map((text, n) => gptNode(`n${n}`, `n${n - 1}`, roleOf(n), [text], { id: null }));

/** A file of each format in which these texts are said in turn. */
const FILES = {
  plain: (texts) => jsonLines(texts.map((content, n) => ({ role: roleOf(n), content }))),
  chatgpt: (texts) => JSON.stringify([{ mapping: Object.assign({}, ...chain(texts)) }]),
  'claude-ai': (texts) => JSON.stringify([{ chat_messages: texts.map((text, n) => ({ sender: roleOf(n), text })) }]),
  'open-webui': (texts) =>
    JSON.stringify([{ chat: { messages: texts.map((content, n) => ({ role: roleOf(n), content })) } }]),
  'claude-code': (texts) => jsonLines(texts.map((content, n) => ({ type: roleOf(n), uuid: n, message: { content } }))),
  codex: (texts) => jsonLines([codexHeader({ id: 'a' }), ...texts.map((text, n) => codexItem(roleOf(n), text, null))]),
  gemini: (texts) => jsonLines(texts.map((content, n) => ({ id: n, type: roleOf(n), content }))),
  cursor: (texts) => jsonLines(texts.map((text, n) => ({ role: roleOf(n), message: { content: parts(text) } }))),
  specstory: (texts) => texts.map((text, n) => `_**${roleOf(n)}**_\n\n${text}\n\n---\n\n`).join(''),
  markdown: ([first, ...rest]) => `${first}\n---\n\n${rest.join('\n\n')}`,
  verbatim: (texts) => jsonLines(texts.map((content, n) => ({ type: 'message', role: roleOf(n), content }))),
};

/** Each shape in both mouths, and a long message that many short ones follow. */
const CHATS = [
  ...SHAPES.map((shape) => (size) => [shape(size), shape(size)]),
  (size) => [repeated('word ', size), ...Array.from({ length: size / 20 }, (_, n) => `Note ${n}`)],
];

async function expectLinear(task, label) {
  const small = await countWork(() => task(SIZE));
  const large = await countWork(() => task(10 * SIZE));
  expect.soft(large / small, JSON.stringify(label)).toBeLessThan(MOST_GROWTH);
}

test.each([
  ['a pattern', (size) => ' '.repeat(size / 4).replace(/\s*x/, '')],
  ['a search', (size) => Array.from({ length: size }, (_, n) => n).map((n, _, all) => all.indexOf(n))],
])('the count shows %s to be quadratic', async (_, task) => {
  const small = await countWork(async () => task(SIZE));
  expect(await countWork(async () => task(10 * SIZE))).toBeGreaterThan(50 * small);
});

test.each(Object.keys(FILES))("the %s reader's work and output grow no faster than its input", async (format) => {
  async function read(texts) {
    const entries = await Array.fromAsync(readBytes(Buffer.from(FILES[format](texts)), { format }));
    // This makes the bytes that come out count as work.
    JSON.stringify(entries);
    return entries;
  }
  // It also loads the reader, which would otherwise count.
  expect((await read(['Hello', 'Hi']))[1].kind).toMatch(/message|record/);
  for (const chat of CHATS) await expectLinear((size) => read(chat(size)), chat(40));
});

test.each(['claude-code', 'codex', 'gemini', 'cursor'])("the %s hook's work on its input does too", async (name) => {
  const host = hookHost(name);
  async function read(text) {
    const event = JSON.stringify({ hook_event_name: Object.keys(host.events)[1], prompt: text });
    const pieces = Array.from({ length: Math.ceil(event.length / 100) }, (_, n) => event.slice(n * 100, n * 100 + 100));
    await readEvent(Readable.from(pieces), host);
    for (const line of FILES[name]([text, text]).trim().split('\n')) host.turnIn(JSON.parse(line));
  }
  for (const shape of SHAPES) await expectLinear((size) => read(shape(size)), shape(40));
});
