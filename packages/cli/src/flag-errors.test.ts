import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test } from 'vitest';
import { inFlagTerms } from './flag-errors.ts';

const hello = { role: 'user', content: 'Hello.' };

test.each([
  ['--session must be a string that is not empty.', (scope) => scope.remember({ ...hello, sessionId: '' })],
  ['--id must be a string that is not empty.', (scope) => scope.remember({ ...hello, id: '' })],
  ['--project must be a string that is not empty.', (scope) => scope.recall('x', { where: { project: '' } })],
  ['--cursor must be one that `verbatim list` returned.', (scope) => scope.list({ cursor: 'x' })],
  ['ids[0] must be a string that is not empty.', (scope) => scope.forget([''])],
  [
    'The message is over 4 MiB; split it, or shorten it with `verbatim fit`.',
    (scope) => scope.remember({ ...hello, content: 'x'.repeat(4 * 2 ** 20 + 1) }),
  ],
  [
    'No message in this scope has the id "see list() fitContext", so nothing was forgotten.',
    (scope) => scope.forget('see list() fitContext'),
  ],
])('%s', async (expected, call) => {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  expect(await call(memory.scope({ userId: 'ada' })).catch(inFlagTerms)).toBe(expected);
});
