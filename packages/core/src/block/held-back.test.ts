import { expect, test } from 'vitest';
import { closeAfterTest } from '../../test/stores.ts';
import { openMemory } from '../api/memory.ts';

test('an explained block says where its matches hold words that it may not show, and does not repeat them', async () => {
  const scope = closeAfterTest(openMemory({ database: ':memory:' })).scope({ userId: 'ada' });
  const content = 'We deploy the shop from main only. We deploy the blog from Heron Street.';
  await scope.remember({ id: 'm1', role: 'user', content });
  const ask = () => scope.recall('Where do we deploy the shop from?', { strict: true, explain: true });
  expect((await ask()).explain).not.toHaveProperty('heldBack');

  const { statements } = await scope.statements({ where: { contains: 'Heron' } });
  await scope.updateStatement(statements[0].id, { status: 'withdrawn' });
  const result = await ask();
  expect(result.explain.heldBack).toEqual([{ messageId: 'm1', start: 35, end: content.length, reason: 'withdrawn' }]);
  expect(JSON.stringify(result)).not.toContain('Heron');
});
