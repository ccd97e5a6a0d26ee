import { expect, test } from 'vitest';
import { newScope, user } from '../../../test/new-scope.ts';

test.each([
  ['Big news', 1],
  ['Quick update', 1],
  ['Customer review', 0],
])('a move that follows the label "%s" makes %i replacements', async (label, count) => {
  const scope = newScope();
  await scope.remember([
    user('I live in Denver.', { sessionId: 'a', createdAt: '2026-01-05' }),
    user(`${label}: I moved to Chicago.`, { sessionId: 'b', createdAt: '2026-04-05' }),
  ]);
  expect(await scope.changes()).toHaveLength(count);
});
