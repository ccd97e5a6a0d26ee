import type { Memory } from '@verbatim-memory/core';
import type { Pair } from './pairs.ts';
import type { Outcome } from './score.ts';

const START = Date.UTC(2026, 0, 1);
const MONTH = 30 * 86_400_000;

/** What becomes of each pair when it is said a month apart, in a scope of its own. */
export async function outcomesOf(memory: Memory, pairs: readonly Pair[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const pair of pairs) {
    const scope = memory.scope({ userId: crypto.randomUUID() });
    await scope.remember({ id: 'earlier', role: 'user', content: pair.earlier, createdAt: START });
    await scope.remember({ role: 'user', content: pair.later, createdAt: START + MONTH });
    const isReplaced = (await scope.get('earlier'))?.statements.some(({ replacedBy }) => replacedBy);
    const isDisputed = (await scope.conflicts()).length > 0;
    outcomes.push({ pair, found: isReplaced ? 'replaced' : isDisputed ? 'conflict' : undefined });
  }
  return outcomes;
}
