import { expect, it } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';

const history = [
  user('The vault code is 4417.', { id: 'a', sessionId: 'one' }),
  user('The gate code is 9021.', { id: 'b', sessionId: 'two' }),
];

async function filledScope() {
  const scope = newScope();
  await scope.remember(history);
  return scope;
}

it('deletes a message and keeps its id out until the scope is cleared', async () => {
  const scope = await filledScope();
  expect(await scope.forget(['a', 'a'])).toEqual({ forgotten: ['a'] });
  expect(await scope.get('a')).toBeUndefined();
  expect((await scope.recall('vault 4417')).text).not.toMatch(/vault|4417/);
  expect((await scope.remember(history[0], { onConflict: 'replace' })).skipped).toMatchObject([
    { reason: 'forgotten' },
  ]);
  await scope.clear();
  expect((await scope.remember(history)).stored).toHaveLength(2);
});

it('deletes nothing when one id is unknown', async () => {
  const scope = await filledScope();
  await expect(scope.forget(['a', 'z'])).rejects.toMatchObject({ code: 'NOT_FOUND', message: /"z"/ });
  expect(await scope.count()).toBe(2);
});

it('deletes by filter, however many match', async () => {
  const scope = await filledScope();
  await scope.remember(Array.from({ length: 2100 }, (_, n) => user(`line ${n}`, { sessionId: 'one' })));
  expect((await scope.forget({ where: { sessionId: 'one' } })).forgotten).toHaveLength(2101);
  expect(idsOf(await scope.list())).toEqual(['b']);
  expect(await scope.check()).toEqual({ problems: [] });
});

it.each([
  undefined,
  {},
  { where: {} },
  { where: { metadata: {} } },
  { where: { sessionId: undefined } },
  { where: { role: 'user', sessionId: undefined } },
  { where: { role: 'user', metadata: { ticket: undefined } } },
])('refuses target %#, which could delete more than was meant', async (target) => {
  const scope = await filledScope();
  await expect(scope.forget(target)).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  expect(await scope.count()).toBe(2);
});
