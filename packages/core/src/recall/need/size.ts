import type { Comparison } from '../candidates/comparison.ts';
import { allOddsOf, type Ranked } from '../ranking/ranked.ts';
import type { Need } from './need.ts';

/** How far a block is filled. */
export interface Size {
  tokens: number;
  /** The log of the least odds per token that earn a place. */
  leastDensity: number;
  /** Only each message's best sentence, and not the passage around it. */
  isTerse: boolean;
  /** Even in a terse block, a user's message with this score keeps its passage: a preference may take several sentences. */
  likelyScore?: number;
}

/** Room for a dozen statements, of which the right one is nearly always one. */
const TOKENS_FOR_STATEMENTS = 500;
/** The least chance of being needed, for each token that it costs, at which a text is worth showing. */
const WORTH_A_TOKEN = { advice: 6e-4, statements: 2e-4, question: 1e-5, work: 5e-5 };

/** Few messages of one block can each be this likely to be the one that is needed. */
const LIKELY = 0.03;

/** The more of a whole answer is in hand, the less likely it is that anything else is needed: by this power of its size. */
const CROWDING = 2;

/** The log of the value that lies this share of the way from one to the other. */
const between = (from: number, to: number, share: number): number =>
  (1 - share) * Math.log(from) + share * Math.log(to);

export function fullSize(tokens: number): Size {
  return { tokens, leastDensity: Number.NEGATIVE_INFINITY, isTerse: false };
}

/**
 * The budget is a ceiling: a block stops where the rest is too unlikely to be needed. `ranked` is best first, and
 * `gathered` is how many pieces of a whole answer are in hand.
 */
export function sizeFor(
  need: Need,
  budget: number,
  ranked: readonly Ranked[],
  { query }: Comparison,
  gathered: number,
): Size {
  const { advice, work } = query.intent;
  const allOdds = allOddsOf(ranked);
  const crowding = CROWDING * Math.log1p(gathered);
  if (need !== 'full') {
    const tokens = Math.min(budget, TOKENS_FOR_STATEMENTS);
    return {
      tokens,
      leastDensity: allOdds + crowding + between(WORTH_A_TOKEN.statements, WORTH_A_TOKEN.advice, advice),
      isTerse: true,
      likelyScore: allOdds + Math.log(LIKELY),
    };
  }
  const worth = between(WORTH_A_TOKEN.question, WORTH_A_TOKEN.work, work);
  return { tokens: budget, leastDensity: allOdds + crowding + worth, isTerse: false };
}
