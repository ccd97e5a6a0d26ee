import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test } from 'vitest';
import { createBatchWriter } from './batch-writer.ts';

test('a bad record late in a batch is named by its line, and every other is stored and counted once', async () => {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  const scope = memory.scope({ userId: 'ada' });
  const counts = { stored: 0, skipped: 0 };
  const refused = [];
  const writer = createBatchWriter(
    async (batch) => {
      const { stored, skipped } = await scope.import(batch.map(({ value }) => value));
      counts.stored += stored;
      counts.skipped += skipped;
    },
    ({ at }, error) => refused.push([at.line, error.code]),
  );

  for (let line = 1; line <= 600; line++) {
    const role = line === 550 ? 'wizard' : 'user';
    await writer.add({ type: 'message', id: `m${line}`, role, content: 'ok', createdAt: '2026-01-05' }, { line });
  }
  await writer.flush();
  expect(refused).toEqual([[550, 'INVALID_INPUT']]);
  expect(counts).toEqual({ stored: 599, skipped: 0 });
});
