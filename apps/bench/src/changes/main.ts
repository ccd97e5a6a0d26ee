// How well changes of mind are noticed, through the public API, and how many are raised in real histories.
// `--show` prints each of those.
import { parseArgs } from 'node:util';
import { openMemory, type Scope } from '@verbatim-memory/core';
import { outcomesOf } from './outcomes.ts';
import { loadPairs, readPairsFile, TEST_FILES } from './pairs.ts';
import { loadRealHistories, type RealHistory } from './real.ts';
import { kindTable, type Outcome, type RealOutcome, realTable, summaryTable } from './score.ts';

const { values } = parseArgs({
  options: { data: { type: 'string' }, pairs: { type: 'string' }, show: { type: 'boolean' } },
});
const BATCH = 5000;
const memory = openMemory({ database: ':memory:' });
let scopes = 0;
const newScope = (): Scope => memory.scope({ userId: `user ${scopes++}` });

async function realOutcomeOf(history: RealHistory): Promise<RealOutcome> {
  const scope = newScope();
  for (let at = 0; at < history.messages.length; at += BATCH)
    await scope.remember(history.messages.slice(at, at + BATCH));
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

const plain = await outcomesOf(memory, loadPairs('test', TEST_FILES.plain));
const everyday = await outcomesOf(memory, loadPairs('test', TEST_FILES.everyday));
const sets: [string, Outcome[]][] = [
  ['Test, plain', plain],
  ['Test, everyday', everyday],
  ['Training', await outcomesOf(memory, loadPairs('training'))],
];
if (values.pairs) sets.push(['Given', await outcomesOf(memory, readPairsFile(values.pairs))]);
console.log(summaryTable(sets));
console.log(kindTable([...plain, ...everyday]));
await memory.close();
