// Fits how the embedder and the scorer are blended into the ranking: node fit.ts --data FOLDER [--write]
// The scorer's weights are refitted only with --reranker.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openMemory } from '../../../../packages/core/src/api/memory.ts';
import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import { readMaterial } from '../../../../packages/core/src/block/door.ts';
import { compareCandidates } from '../../../../packages/core/src/recall/candidates/comparison.ts';
import { findCandidates } from '../../../../packages/core/src/recall/candidates/find.ts';
import {
  blendMeaning,
  embedQuery,
  meaningSignals,
  nearestMessages,
} from '../../../../packages/core/src/recall/models/meaning.ts';
import { poolBudget, scorerSignals } from '../../../../packages/core/src/recall/models/rescore.ts';
import { SCORER_WEIGHTS } from '../../../../packages/core/src/recall/models/weights.generated.ts';
import { fullSize } from '../../../../packages/core/src/recall/need/size.ts';
import { shortlist } from '../../../../packages/core/src/recall/packing/shortlist.ts';
import { parseQuery } from '../../../../packages/core/src/recall/query/query.ts';
import { rankCandidates } from '../../../../packages/core/src/recall/ranking/rank.ts';
import type { Ranked } from '../../../../packages/core/src/recall/ranking/ranked.ts';
import type { ScopeContext } from '../../../../packages/core/src/store/scope-context.ts';
import { endOf, type Question } from '../datasets/history.ts';
import { loadDatasets } from '../datasets/load.ts';
import { type Example, fitSoftmax } from '../weights/softmax.ts';
import { MODEL_FLAGS, MODEL_TIMEOUT_MS, modelsFor } from './models.ts';

const BUDGET = 2000;
const PENALTY = 1;
const WEIGHTS_FILE = new URL('../../../../packages/core/src/recall/models/weights.generated.ts', import.meta.url);

const { values } = parseArgs({ options: { ...MODEL_FLAGS, write: { type: 'boolean' } } });
const { embedder, scorer } = modelsFor(values).cached;
const memory = openMemory({ database: ':memory:', embedder, modelTimeout: MODEL_TIMEOUT_MS });

/** The scorer's example follows the embedder's current weights, so run this twice after a large change. */
async function examplesFor(context: ScopeContext, question: Question, now: number): Promise<Example[]> {
  const query = await parseQuery(question.text, { now, timeZone: 'UTC', chat: [], wordVectors: true });
  const probe = await embedQuery(context, embedder, question.text, undefined);
  if (typeof probe !== 'function') throw new Error(probe.message);
  const { likeness, byWords, pool, material, evidence } = await context.read(async (tx) => {
    const likeness = await probe(tx);
    const extra = nearestMessages(likeness, undefined);
    const found = await findCandidates(tx, query, { budget: BUDGET, filter: undefined, allows: undefined, extra });
    const byWords = rankCandidates(found.candidates, compareCandidates(found, tx.state.index, undefined));
    const pool = shortlist(blendMeaning(byWords, likeness), fullSize(poolBudget(BUDGET)), undefined);
    const material = await readMaterial(
      tx,
      pool.map(({ candidate }) => candidate.outline.seq),
      { audience: { purpose: 'search' }, now: 0 },
    );
    return { likeness, byWords, pool, material, evidence: new Set(await tx.store.seqsById(question.evidence)) };
  });

  const example = (ranked: Ranked[], signalsOf: (each: Ranked) => number[]): Example => ({
    rows: ranked.map((each) => Float64Array.from(signalsOf(each))),
    targets: ranked.map(({ candidate }) => (evidence.has(candidate.outline.seq) ? 1 / evidence.size : 0)),
  });
  const embedded = example(byWords, (each) => meaningSignals(each, likeness));
  if (!values.reranker) return [embedded];
  const options = { scorer, query: question.text, timeout: MODEL_TIMEOUT_MS, signal: undefined };
  const scored = await scorerSignals(pool, material, options);
  if (typeof scored !== 'function') throw new Error(scored.message);
  return [embedded, example(pool, scored)];
}

const examples: Example[][] = [];
for (const history of loadDatasets(values.data).flatMap(({ histories }) => histories)) {
  const scope = memory.scope({ userId: history.id });
  await scope.remember(history.messages);
  for (const question of history.questions)
    examples.push(await examplesFor(contextOf(scope), question, endOf(history)));
}
await memory.close();

const declarations = (['MEANING_WEIGHTS', 'SCORER_WEIGHTS'] as const).map((name, stage) => {
  const own = examples.flatMap((stages) => stages[stage] ?? []).filter(({ targets }) => targets.some(Boolean));
  const weights = own[0] ? fitSoftmax(own, PENALTY, new Float64Array(own[0].rows[0]?.length ?? 0)) : SCORER_WEIGHTS;
  return `export const ${name}: readonly number[] = [${Array.from(weights, (weight) => weight.toFixed(2)).join(', ')}];\n`;
});
const source = `// Written by apps/bench/src/semantic/fit.ts --write.\n${declarations.join('')}`;
if (values.write) writeFileSync(WEIGHTS_FILE, source);
console.log(source);
