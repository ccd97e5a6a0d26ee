import { type Signals, strength } from './signal.ts';

/** How the turn's own words meet the query. */
export const words: Signals = {
  words: strength,
  /** The first matching word tells the most. */
  anyWords: (candidate, comparison) => Math.sqrt(strength(candidate, comparison)),
  /** The user's short turns and the assistant's long ones match on different scales. */
  bestOfRole: ({ match, outline }, { bestByRole }) => match.bm25 / bestByRole[outline.role],
  wordCount: ({ match }) => Math.log1p(match.count),
  sameSentence: ({ match }) => match.statement,
  wordPairs: ({ match }) => match.pairs,
  /** Whoever brings a subject up says the most about it. */
  raisesSubject: ({ wording }) => wording.raised,
  /** Shares other words with the best matches. */
  likeBestMatches: ({ wording }) => Math.log1p(wording.feedback),
};
