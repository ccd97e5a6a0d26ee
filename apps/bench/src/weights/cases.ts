import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import { openMemory } from '../../../../packages/core/src/api/memory.ts';
import type { Candidate } from '../../../../packages/core/src/retrieval/candidates/candidate.ts';
import { type Comparison, compareCandidates } from '../../../../packages/core/src/retrieval/candidates/comparison.ts';
import { findCandidates } from '../../../../packages/core/src/retrieval/candidates/find.ts';
import { fillBlock, shortlist } from '../../../../packages/core/src/retrieval/packing/choose.ts';
import { type Material, readMaterial } from '../../../../packages/core/src/retrieval/packing/material.ts';
import { parseQuery, type Query } from '../../../../packages/core/src/retrieval/query/query.ts';
import { type Model, rankCandidates } from '../../../../packages/core/src/retrieval/ranking/rank.ts';
import type { ReadTransaction } from '../../../../packages/core/src/store/scope-context.ts';
import { evidenceScorer, type Shown } from '../datasets/evidence.ts';
import { type Dataset, endOf, type Question } from '../datasets/history.ts';

export const FOLDS = 5;
/** Candidates are chosen once, as for the default budget. */
const BUDGET = 2000;

/** One question with its candidates, ready to be ranked by any weights. */
export interface Case {
  dataset: string;
  /** All of a conversation's questions are in one fold. */
  fold: number;
  question: Question;
  candidates: Candidate[];
  comparison: Comparison;
  material: Material;
  score: (shown: readonly Shown[]) => number;
}

/** `alter` changes each query before it is searched for. */
export async function collectCases(
  datasets: readonly Dataset[],
  alter = (query: Query): Query => query,
): Promise<Case[]> {
  const memory = openMemory({ database: ':memory:' });
  const cases: Case[] = [];
  for (const { name, histories } of datasets) {
    for (const [place, history] of histories.entries()) {
      const scope = memory.scope({ userId: history.id });
      await scope.remember(history.messages);
      const context = contextOf(scope);
      const material = await context.read(readEverything);
      const scorer = evidenceScorer(history);
      for (const question of history.questions) {
        const query = alter(await parseQuery(question.text, endOf(history), 'UTC'));
        const { candidates, comparison } = await context.read((tx) => readCandidates(tx, query));
        const score = (shown: readonly Shown[]): number => scorer(question, shown);
        cases.push({ dataset: name, fold: place % FOLDS, question, candidates, comparison, material, score });
      }
    }
  }
  await memory.close();
  return cases;
}

/** The evidence recall at each budget, through the product's own ranking and packing. */
export function recallOf(
  { candidates, comparison, material, score }: Case,
  model: Model,
  budgets: readonly number[],
): number[] {
  const ranked = rankCandidates(candidates, comparison, model);
  return budgets.map((budget) => {
    const options = { budget, timeZone: 'UTC', project: undefined, showIds: false };
    return score(fillBlock(shortlist(ranked, budget), material, options).finish().messages);
  });
}

async function readCandidates(tx: ReadTransaction, query: Query): Promise<Pick<Case, 'candidates' | 'comparison'>> {
  const found = await findCandidates(tx, query, { budget: BUDGET, filter: undefined, allows: undefined });
  return { candidates: found.candidates, comparison: compareCandidates(query, found, tx.state.index, undefined) };
}

function readEverything(tx: ReadTransaction): Promise<Material> {
  return readMaterial(
    tx,
    Array.from({ length: tx.state.lastSeq }, (_, i) => i + 1),
  );
}
