import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import type { Memory } from '../../../../packages/core/src/base/types/scope.ts';
import type { Material } from '../../../../packages/core/src/block/door.ts';
import { readMaterial } from '../../../../packages/core/src/block/door.ts';
import type { Candidate } from '../../../../packages/core/src/recall/candidates/candidate.ts';
import type { Comparison } from '../../../../packages/core/src/recall/candidates/comparison.ts';
import { compareCandidates } from '../../../../packages/core/src/recall/candidates/comparison.ts';
import { findCandidates } from '../../../../packages/core/src/recall/candidates/find.ts';
import { needFeatures } from '../../../../packages/core/src/recall/need/features.ts';
import { fullSize } from '../../../../packages/core/src/recall/need/size.ts';
import { fillBlock } from '../../../../packages/core/src/recall/packing/choose.ts';
import { shortlist } from '../../../../packages/core/src/recall/packing/shortlist.ts';
import { parseQuery } from '../../../../packages/core/src/recall/query/query.ts';

import { rankCandidates } from '../../../../packages/core/src/recall/ranking/rank.ts';
import type { Weights } from '../../../../packages/core/src/recall/ranking/weights.ts';
import type { ReadTransaction } from '../../../../packages/core/src/store/scope-context.ts';
import { evidenceScorer, type Shown } from '../datasets/evidence.ts';
import type { HeldOutIntent } from './intent/model.ts';
import type { Ask, Situation } from './situations.ts';

/** Candidates are chosen once, as for the default budget. */
const BUDGET = 2000;

/** One turn or question, with what the memory offers for it. */
export interface Case {
  ask: Ask;
  /** All that is asked of one person's memory is in one fold. */
  fold: number;
  /** `undefined` where the need is not fitted: another language, or a question for a time or a whole category. */
  needFeatures: Record<string, number> | undefined;
  /** Kept only where the evidence is known. */
  ranking: Ranking | undefined;
}

export interface Ranking {
  candidates: Candidate[];
  comparison: Comparison;
  material: Material;
  score: (shown: readonly Shown[]) => number;
}

export interface CaseOptions {
  memory: Memory;
  wordVectors: boolean;
  /** In place of the fitted one. */
  intent?: HeldOutIntent;
  /** Keeps the ranking where no evidence is known too. */
  ranksAll?: boolean;
}

export async function collectCases(situations: readonly Situation[], options: CaseOptions): Promise<Case[]> {
  const cases: Case[] = [];
  for (const { id, fold, messages, asks } of situations) {
    const scope = options.memory.scope({ userId: id });
    if ((await scope.count()) === 0) await scope.remember(messages);
    const context = contextOf(scope);
    const material = await context.read(readEverything);
    const scorer = evidenceScorer({ id, messages, questions: [] });
    for (const ask of asks) {
      const { text, now, chat, known, evidence } = ask;
      const parsed = await parseQuery(text, { now, timeZone: 'UTC', chat, wordVectors: options.wordVectors });
      const query = parsed.isEnglish && options.intent ? { ...parsed, intent: options.intent(text, fold) } : parsed;
      const { found, index } = await context.read(async (tx) => {
        // As the memory was when the chat began, but for how rare its words are.
        const earlier = { ...tx, state: { ...tx.state, lastSeq: known } };
        const allows = (seq: number): boolean => seq <= known;
        return {
          found: await findCandidates(earlier, query, { budget: BUDGET, filter: undefined, allows }),
          index: tx.state.index,
        };
      });
      const comparison = compareCandidates(found, index, undefined);
      const isFitted = query.isEnglish && !query.isSmallTalk && !found.isPeriodOnly && comparison.ofCategory.size === 0;
      const score = (shown: readonly Shown[]): number => scorer({ text, kind: '', evidence }, shown);
      cases.push({
        ask,
        fold,
        needFeatures: isFitted ? needFeatures(found, comparison, index) : undefined,
        ranking:
          evidence.length > 0 || options.ranksAll
            ? { candidates: found.candidates, comparison, material, score }
            : undefined,
      });
    }
  }
  return cases;
}

/** The evidence recall at each budget, through the product's own ranking and packing. */
export function recallOf(
  { candidates, comparison, material, score }: Ranking,
  weights: Weights,
  budgets: readonly number[],
): number[] {
  const ranked = rankCandidates(candidates, comparison, weights);
  const best = ranked[0]?.candidate.outline.seq;
  const common = {
    now: 0,
    timeZone: 'UTC',
    project: undefined,
    showIds: false,
    shown: new Map(),
    due: [],
    secretsLeftOut: 0,
    meaning: comparison.meaning,
    best,
  };
  return budgets.map((budget) => {
    const size = fullSize(budget);
    return score(fillBlock(shortlist(ranked, size, best), material, { ...common, budget, size }).finish().messages);
  });
}

function readEverything(tx: ReadTransaction): Promise<Material> {
  return readMaterial(
    tx,
    Array.from({ length: tx.state.lastSeq }, (_, i) => i + 1),
    { audience: { purpose: 'search' }, now: 0 },
  );
}
