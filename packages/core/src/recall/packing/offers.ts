import { categoryBit } from '../../base/categories.ts';
import type { Span } from '../../base/spans.ts';
import type { Admitted } from '../../block/door.ts';
import type { Meaning } from '../../text/meaning.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { nearSentences } from '../candidates/nearness.ts';
import type { Size } from '../need/size.ts';
import type { Ranked } from '../ranking/ranked.ts';
import { type Portion, portionsOf } from './portions.ts';
import { OVERHEAD_TOKENS } from './shortlist.ts';

/** Sentences of one message that are offered to a block together, the most wanted first. */
export interface Offer {
  seq: number;
  sentences: number[];
  /** The log of the odds that it is needed, per token. */
  density: number;
}

export interface OfferOptions {
  size: Size;
  /** What the query means. */
  meaning: Meaning | undefined;
  /** By id, the parts of messages that the prompt shows already. */
  shown: ReadonlyMap<string, readonly Span[]>;
}

/** Beside holding all of a query's words, which is 1, what being near it in meaning does for a sentence. */
const NEARNESS_WORTH = 0.6;
/** In a terse block, another sentence comes along if it matches nearly as well as the best. */
const NEARLY_BEST = 0.8;
const MOST_TERSE_SENTENCES = 2;
/** A reply's answer seldom lies in one sentence, so even a terse block shows a short one whole. */
const SHORT_MESSAGE_TOKENS = 40;

export function offersOf({ candidate, score }: Ranked, message: Admitted, options: OfferOptions): Offer[] {
  const { analysis, outline } = candidate;
  const matches = sentenceMatches(candidate, message, options.meaning);
  const seen = new Set(
    options.shown.get(message.row.id)?.flatMap(({ start, end }) => analysis.sentencesWithin(start, end)),
  );
  const { isTerse, likelyScore = Number.POSITIVE_INFINITY } = options.size;
  const isKeptWhole = analysis.tokens <= SHORT_MESSAGE_TOKENS || (outline.role === 'user' && score >= likelyScore);
  const portions =
    isTerse && !isKeptWhole ? bestSentences(matches) : portionsOf(analysis, matches, options.size.tokens);
  const all = isTerse ? portions.slice(0, 1) : portions;
  let ceiling = Number.POSITIVE_INFINITY;
  return (seen.size > 0 ? unseenMatches(all, matches, seen) : all).map(({ sentences, worth }) => {
    const tokens = sentences.reduce((sum, sentence) => sum + analysis.following(sentence), OVERHEAD_TOKENS);
    // A short last portion must not come before the ones it continues.
    ceiling = Math.min(ceiling, score + Math.log(worth / tokens));
    return { seq: outline.seq, sentences, density: ceiling };
  });
}

/** How well each sentence meets the query. A statement of a category that is asked for counts as a full match. */
function sentenceMatches(
  candidate: Candidate,
  { statements }: Admitted,
  meaning: Meaning | undefined,
): Map<number, number> {
  const { analysis, match, askedCategories } = candidate;
  const matches = new Map(match.sentences);
  const add = (sentence: number, worth: number): void =>
    void matches.set(sentence, worth + (matches.get(sentence) ?? 0));
  if (meaning) for (const [sentence, near] of nearSentences(analysis, meaning)) add(sentence, NEARNESS_WORTH * near);
  for (const { start, end, category } of askedCategories ? statements : []) {
    if (!(categoryBit(category) & askedCategories)) continue;
    for (const sentence of analysis.sentencesWithin(start, end)) add(sentence, 1);
  }
  return matches;
}

function bestSentences(matches: ReadonlyMap<number, number>): Portion[] {
  const ordered = [...matches].sort(([a, matchA], [b, matchB]) => matchB - matchA || a - b);
  const [, best] = ordered[0] ?? [0, 0];
  const sentences = ordered.filter(([, match]) => match >= NEARLY_BEST * best).map(([sentence]) => sentence);
  return [{ sentences: sentences.length > 0 ? sentences.slice(0, MOST_TERSE_SENTENCES) : [0], worth: 1 }];
}

/** More of a message that the model has seen in part is offered only if this turn asks about a part that it lacks. */
function unseenMatches(
  portions: Portion[],
  matches: ReadonlyMap<number, number>,
  seen: ReadonlySet<number>,
): Portion[] {
  const [first] = portions;
  const best = first?.sentences[0];
  if (!first || best === undefined || seen.has(best) || !matches.has(best)) return [];
  return [{ sentences: first.sentences.filter((sentence) => !seen.has(sentence)), worth: first.worth }];
}
