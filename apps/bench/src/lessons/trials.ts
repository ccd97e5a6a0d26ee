import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import { checkRecallOptions } from '../../../../packages/core/src/api/options/recall-options.ts';
import type { RecallResult, Scope } from '../../../../packages/core/src/index.ts';
import type { findLessons } from '../../../../packages/core/src/lessons/candidates.ts';
import type { MatchWeights } from '../../../../packages/core/src/lessons/choose.ts';
import { readPostingsFor, recallLessons } from '../../../../packages/core/src/lessons/recall.ts';
import { type Sought, soughtBy } from '../../../../packages/core/src/lessons/sought.ts';
import { relatedTerms } from '../../../../packages/core/src/recall/query/related.ts';
import { loadWordVectors } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import { type History, holdsAny } from './histories.ts';
import type { Trial } from './match-model.ts';

/** The lessons' share of the prompt hook's budget. */
const BUDGET = 600;
const OTHERS_PROMPTS = 120;

const sought = async (prompt: string): Promise<Sought> => soughtBy(prompt, await loadWordVectors(), relatedTerms);

/** Short prompts that the other people typed, which need nothing of this person's memory. */
export function othersPrompts(histories: readonly History[], person: string, pattern = /./): string[] {
  const prompts = histories
    .filter((history) => history.person !== person)
    .flatMap(({ messages }) => messages)
    .filter(({ role, origin, content }) => role === 'user' && !origin && content.length < 400 && pattern.test(content));
  const step = Math.ceil(prompts.length / OTHERS_PROMPTS);
  return prompts.filter((_, at) => at % step === 0).map(({ content }) => content);
}

export async function trialOf(
  find: typeof findLessons,
  scope: Scope,
  prompt: string,
  evidence: readonly string[],
): Promise<Trial> {
  const words = await sought(prompt);
  const found = await contextOf(scope).read(async (tx) =>
    find(tx, words, await readPostingsFor(tx, words), () => true),
  );
  return found.map(({ features, row, start, end }) => ({
    features,
    isWanted: holdsAny(row.content.slice(start, end), evidence),
  }));
}

export async function blockFor(scope: Scope, prompt: string, weights: MatchWeights): Promise<RecallResult> {
  const context = contextOf(scope);
  return recallLessons(
    context,
    await sought(prompt),
    checkRecallOptions({ budget: BUDGET }, context.settings),
    weights,
  );
}
