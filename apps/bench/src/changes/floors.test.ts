import { openMemory } from '@verbatim-memory/core';
import { expect, test } from 'vitest';
import { outcomesOf } from './outcomes.ts';
import { loadPairs } from './pairs.ts';

test('changes of mind are noticed in pairs that nothing was fitted on', async () => {
  const memory = openMemory({ database: ':memory:' });
  const outcomes = await outcomesOf(memory, loadPairs('test'));
  await memory.close();
  const share = (isChange, ...kinds) => {
    const own = outcomes.filter(({ pair }) => pair.isChange === isChange);
    return own.filter(({ found }) => kinds.includes(found)).length / own.length;
  };
  expect(share(true, 'replaced', 'conflict')).toBeGreaterThan(0.76);
  expect(share(true, 'replaced')).toBeGreaterThan(0.56);
  expect(share(false, 'replaced')).toBeLessThan(0.035);
  expect(share(false, 'replaced', 'conflict')).toBeLessThan(0.1);
}, 120_000);
