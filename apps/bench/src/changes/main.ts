// How well changes of mind are noticed, through the public API, and how many are raised in real histories.
// `--show` prints each of those.
import { parseArgs } from 'node:util';
import { openMemory, type Scope } from '@verbatim-memory/core';
import { loadPairs, type Pair, readPairsFile } from './pairs.ts';
import { loadRealHistories, type RealHistory } from './real.ts';
import { kindTable, type Outcome, type RealOutcome, realTable, summaryTable } from './score.ts';

const START = Date.UTC(2026, 0, 1);
const MONTH = 30 * 86_400_000;

const { values } = parseArgs({
  options: { data: { type: 'string' }, pairs: { type: 'string' }, show: { type: 'boolean' } },
});
const memory = openMemory({ database: ':memory:' });
let scopes = 0;
const newScope = (): Scope => memory.scope({ userId: `user ${scopes++}` });

async function outcomesOf(pairs: readonly Pair[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const pair of pairs) {
    const scope = newScope();
    await scope.remember({ id: 'earlier', role: 'user', content: pair.earlier, createdAt: START });
    await scope.remember({ role: 'user', content: pair.later, createdAt: START + MONTH });
    const isReplaced = (await scope.get('earlier'))?.statements.some(({ replacedBy }) => replacedBy);
    const isDisputed = (await scope.conflicts()).length > 0;
    outcomes.push({ pair, found: isReplaced ? 'replaced' : isDisputed ? 'conflict' : undefined });
  }
  return outcomes;
}

async function realOutcomeOf(history: RealHistory): Promise<RealOutcome> {
  const scope = newScope();
  await scope.remember(history.messages);
  const found = [
    ...(await scope.changes()).map((link) => ({ ...link, kind: 'replaced' as const })),
    ...(await scope.conflicts()).map((link) => ({ ...link, kind: 'conflict' as const })),
  ];
  if (values.show) for (const { kind, quotes } of found) console.log(history.dataset, kind, JSON.stringify(quotes));
  const { updated } = history;
  const isUpdateLinked = found.some(({ earlier, later }) => updated.includes(earlier) && updated.includes(later));
  return { history, links: found.map(({ kind }) => kind), isUpdateLinked };
}

if (values.data) {
  const outcomes: RealOutcome[] = [];
  for (const history of await loadRealHistories(values.data)) outcomes.push(await realOutcomeOf(history));
  console.log(realTable(outcomes));
}

const test = await outcomesOf(loadPairs('test'));
const sets: [string, Outcome[]][] = [
  ['Test', test],
  ['Training', await outcomesOf(loadPairs('training'))],
];
if (values.pairs) sets.push(['Given', await outcomesOf(readPairsFile(values.pairs))]);
console.log(summaryTable(sets));
console.log(kindTable(test));
await memory.close();
