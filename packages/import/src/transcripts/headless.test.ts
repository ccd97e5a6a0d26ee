import { expect, test } from 'vitest';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';

const context = { omit() {}, readTime: () => undefined };

function originsIn(format, records) {
  const reader = format.createReader(context);
  return [...records.flatMap((record) => reader.read(record)), ...reader.end()].map(({ origin }) => origin);
}

/** Turns that alternate from the user's, at these seconds. */
const chat = (entrypoint, seconds, more) =>
  seconds.map((second, at) => {
    const role = at % 2 === 0 ? 'user' : 'assistant';
    const timestamp = new Date(second * 1000).toISOString();
    return { type: role, uuid: `u${at}`, entrypoint, timestamp, message: { role, content: `Turn ${at}` }, ...more };
  });

test.each([
  ['a terminal', chat('cli', [0, 5, 5.1]), [undefined, undefined, undefined]],
  ['claude -p', chat('sdk-cli', [0, 5, 60]), ['program', 'program', 'program']],
  ['a program that answers at once', chat('sdk-py', [0, 5, 5.1]), ['program', 'program', 'program']],
  ['an editor in which a person types', chat('sdk-ts', [0, 5, 60]), ['program', 'program', undefined]],
  ['an editor that says so', chat('sdk-ts', [0], { origin: { kind: 'human' } }), [undefined]],
])('Claude Code, run from %s', (_, records, origins) => {
  expect(originsIn(claudeCode, records)).toEqual(origins);
});

test.each([
  ['exec', 'program'],
  ['cli', undefined],
])('Codex, run as %s', (source, origin) => {
  const records = [
    { type: 'session_meta', payload: { id: 'thread', source } },
    { type: 'event_msg', payload: { type: 'user_message', message: 'Never use markdown.' } },
  ];
  expect(originsIn(codex, records)).toEqual([origin]);
});
