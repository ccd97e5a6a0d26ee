import { expect, it } from 'vitest';
import { newScope, user } from '../../test/new-scope.ts';

const exported = (scope) => Array.fromAsync(scope.export());

it('round-trips messages, labels, forgotten ids and verdicts through JSON', async () => {
  const extractor = ({ content }) => (content.includes('prefer') ? [{ quote: content, category: 'preference' }] : []);
  const source = newScope({ extractor });
  await source.remember([
    user('I prefer npm.', { id: 'npm', createdAt: '2026-03-02', name: 'Ada', project: 'shop', metadata: { a: [1] } }),
    user('Actually, I prefer pnpm now, not npm.', {
      id: 'pnpm',
      createdAt: '2026-05-11',
      name: 'Ada',
      project: 'shop',
    }),
    ...Array.from({ length: 1300 }, (_, n) => user(`line\0${n}`, { id: `m${n}`, createdAt: 5, sessionId: 's' })),
  ]);
  await source.forget(Array.from({ length: 250 }, (_, n) => `m${n}`));
  await source.resolve({ id: 'npm', verdict: 'both' });
  const records = JSON.parse(JSON.stringify(await exported(source)));
  expect(records[0]).toEqual({ type: 'header', format: 'verbatim', version: 2 });

  const target = newScope();
  expect(await target.import(records)).toEqual({ stored: 1052, forgotten: 250, verdicts: 1, skipped: 0, warnings: [] });
  expect(await exported(target)).toEqual(records);
  expect(await target.list({ limit: 2000 })).toEqual(await source.list({ limit: 2000 }));
  expect(await target.import(records)).toMatchObject({ stored: 0, forgotten: 0, verdicts: 0, skipped: 1052 });
});

it('neither deletes nor edits what is already there', async () => {
  const scope = newScope();
  await scope.remember(user('mine', { id: 'a' }));
  const result = await scope.import([
    { type: 'forgotten', id: 'a' },
    { type: 'message', ...user('theirs', { id: 'a' }) },
  ]);
  expect(result).toMatchObject({ forgotten: 0, skipped: 1, warnings: [{ code: 'ID_TAKEN', index: 1 }] });
  expect((await scope.get('a')).content).toBe('mine');
});

it.each([
  [[{ type: 'header', format: 'verbatim', version: 3 }], 'Upgrade'],
  [[{ type: 'note' }], 'records[0].type'],
  [[{ type: 'message', ...user('ab'), labels: [{ start: 0, end: 3, category: 'personal' }] }], 'labels[0].end'],
  [[{ type: 'verdict', earlier: { id: 'a', start: 4, end: 2 } }], 'earlier.start'],
  ['{"type":"header"}', 'records must be'],
])('refuses %j', async (records, reason) => {
  await expect(newScope().import(records)).rejects.toThrow(reason);
});
