import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import { checkRecallOptions } from '../../../../packages/core/src/api/options/recall-options.ts';
import type { RecallResult, Scope } from '../../../../packages/core/src/index.ts';
import {
  findCandidates,
  holdersIn,
  type Sought,
  termsToRead,
} from '../../../../packages/core/src/lessons/candidates.ts';
import { recallLessons } from '../../../../packages/core/src/lessons/recall.ts';
import { soughtBy } from '../../../../packages/core/src/lessons/sought.ts';
import { relatedTerms } from '../../../../packages/core/src/recall/query/related.ts';
import { categoryTerm } from '../../../../packages/core/src/search/entries.ts';
import { readPostingLists } from '../../../../packages/core/src/search/read.ts';
import { LESSON_BIT } from '../../../../packages/core/src/statements/shelves.ts';
import { loadWordVectors } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import { type History, holdsAny } from './histories.ts';
import type { Match } from './match-model.ts';

/** The lessons' share of the prompt hook's budget. */
const BUDGET = 600;
const OTHERS_PROMPTS = 40;

const sought = async (prompt: string): Promise<Sought> => soughtBy(prompt, await loadWordVectors(), relatedTerms);

/** Short prompts that the other people typed, which need nothing of this person's memory. */
export function othersPrompts(histories: readonly History[], person: string): string[] {
  const prompts = histories
    .filter((history) => history.person !== person)
    .flatMap(({ messages }) =>
      messages.filter(({ role, origin, content }) => role === 'user' && !origin && content.length < 400),
    );
  const step = Math.ceil(prompts.length / OTHERS_PROMPTS);
  return prompts.filter((_, at) => at % step === 0).map(({ content }) => content);
}

export async function matchesFor(scope: Scope, prompt: string, evidence: readonly string[]): Promise<Match[]> {
  const words = await sought(prompt);
  return contextOf(scope).read(async (tx) => {
    const postings = await readPostingLists(tx, termsToRead(words));
    const shelved = holdersIn(postings, categoryTerm(LESSON_BIT));
    const candidates = await findCandidates(tx, words, postings, (seq) => shelved.has(seq));
    return candidates.map(({ features, row, start, end }) => ({
      features,
      isWanted: holdsAny(row.content.slice(start, end), evidence),
    }));
  });
}

export async function blockFor(scope: Scope, prompt: string, weights: Record<string, number>): Promise<RecallResult> {
  const context = contextOf(scope);
  const words = await sought(prompt);
  return context.read((tx) =>
    recallLessons(tx, words, checkRecallOptions({ budget: BUDGET }, context.settings), weights),
  );
}
