import { openMemory } from '@verbatim-memory/core';
import { expect, test } from 'vitest';
import { outcomesOf } from './outcomes.ts';
import { loadPairs, TEST_FILES } from './pairs.ts';

test.each([
  ['plain', 0.68, 0.5],
  ['everyday', 0.2, 0.02],
])(
  'changes of mind are noticed in %s pairs that nothing was fitted on',
  async (style, noticed, replaced) => {
    const memory = openMemory({ database: ':memory:' });
    const outcomes = await outcomesOf(memory, loadPairs('test', TEST_FILES[style]));
    await memory.close();
    const share = (isChange, ...kinds) => {
      const own = outcomes.filter(({ pair }) => pair.isChange === isChange);
      return own.filter(({ found }) => kinds.includes(found)).length / own.length;
    };
    expect(share(true, 'replaced', 'conflict')).toBeGreaterThan(noticed);
    expect(share(true, 'replaced')).toBeGreaterThan(replaced);
    expect(share(false, 'replaced')).toBeLessThan(0.035);
    expect(share(false, 'replaced', 'conflict')).toBeLessThan(0.1);
  },
  120_000,
);
