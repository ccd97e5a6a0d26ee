import { expect, onTestFinished, test } from 'vitest';
import { openMemory } from '../index.ts';
import { postgresStore } from '../postgres.ts';

const hello = { role: 'user', content: 'Hello.' };

test.each([
  ['messages[1].role', (scope) => scope.remember([hello, { ...hello, role: 'system' }])],
  ['message.id', (scope) => scope.remember({ ...hello, id: 'x'.repeat(100_000) })],
  ['options.bugdet', (scope) => scope.recall('x', { bugdet: 1 })],
  ['database', async () => openMemory({ database: 'port=5432 password=secret' })],
  ['options.url', async () => postgresStore({ url: 'postgres://ada:a/b@db.invalid' })],
  ['options.url', async () => postgresStore({ url: 'postgres://db.invalid/m?schema=pg_temp' })],
  [undefined, (scope) => scope.forget('unknown')],
])('the field at fault is %s', async (field, call) => {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  await expect(call(memory.scope({ userId: 'ada' }))).rejects.toMatchObject({ name: 'MemoryError', field });
});
