import { chat, neighbours } from './context.ts';
import { dates } from './dates.ts';
import { meaning } from './meaning.ts';
import { answerKind, priors } from './priors.ts';
import type { Signal, Signals } from './signal.ts';
import { role, speaker } from './speaker.ts';
import { substance } from './substance.ts';
import { words } from './words.ts';

/** Their weights are fitted, by `apps/bench/src/weights`. */
export const FITTED_SIGNALS: Readonly<Record<string, Signals>> = {
  words,
  meaning,
  neighbours,
  chat,
  speaker,
  role,
  dates,
  answerKind,
  priors,
  substance,
};

/** The public data sets have no projects and hardly ask for a category, so these weights are set by reasoning. */
export const FIXED_SIGNALS: Readonly<Record<string, { signal: Signal; weight: number }>> = {
  /** Outweighs the priors' say between two like matches, and stays well short of a better match. */
  project: { signal: ({ outline }, { project }) => Number(outline.project === project), weight: 1.5 },
  /** Among equal matches the newer wins, and the tenth version of a thing does not fill the budget. */
  newer: { signal: ({ newerVersions }) => -Math.log1p(newerVersions), weight: 1.5 },
  /** It need share no word with the query, and must come close behind the statement that it updates. */
  update: { signal: ({ isUpdate, match }, { best }) => Number(isUpdate) * (1 - match.bm25 / best), weight: 4 },
  /** About as much as a full match of words, since the question's own words say little. */
  category: { signal: ({ askedCategories }) => Number(askedCategories !== 0), weight: 6 },
  /** Of a whole category, the latest statements are the likeliest to hold still. It halves by the tenth. */
  latestOfCategory: {
    signal: (candidate, { ofCategory }) => 10 / (10 + (ofCategory.get(candidate) ?? Number.POSITIVE_INFINITY)),
    weight: 4,
  },
  /** A question may only sound like one for a category. What holds its own words must not drown in that. */
  ownSubject: {
    signal: ({ match }, { ofCategory }) => Number(ofCategory.size > 0 && match.distinctCount > 1),
    weight: 8,
  },
};
