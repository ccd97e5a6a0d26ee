import { leaningTo } from '../../search/leanings.ts';
import { statesAnything } from '../../statements/shelves.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from './candidate.ts';
import type { Comparison } from './comparison.ts';
import type { FoundCandidates } from './find.ts';

/** Something is always nearest by meaning, so with no word in common a turn must come this near. */
const NEAR_ENOUGH = 0.4;
/** What bears on a request for advice is seldom on its very subject: an allergy, for a recipe. */
const NEAR_ENOUGH_FOR_ADVICE = 0.15;

/** In terms. A reaction such as "Thanks for letting me know!" is no longer. */
const REACTION = 5;

/** A turn that could not help whatever its rank: a few words that match nothing, tell nothing, and answer nothing that matches. */
export function isIdle(candidate: Candidate): boolean {
  const { analysis, outline, match, traits, before, after } = candidate;
  if (
    analysis.terms > REACTION ||
    match.bm25 > 0 ||
    statesAnything(outline) ||
    traits & (Trait.name | Trait.number | Trait.code)
  )
    return false;
  const isAnswer =
    !!before &&
    (before.match.question > 0 || (outline.role === 'user' && before.traits & Trait.question && before.match.bm25 > 0));
  return !isAnswer && !(traits & Trait.question && after?.match.bm25);
}

/** The log of the odds. "Fixed the bicycle" may fall short of a statement, and still be what happened that day. */
const MAY_TELL = -3;
const mayTell = ({ analysis }: Candidate): boolean => leaningTo('salience', analysis.leanings()) >= MAY_TELL;

/** The candidates that there is any reason to show: they, or a turn beside them, meet the query in some way. */
export function supported(
  found: FoundCandidates,
  { query }: Comparison,
  byEmbedder: readonly number[] = [],
): Candidate[] {
  // What was asked for is what a day was about.
  if (found.isPeriodOnly)
    return found.candidates.filter(
      (each) => each.traits & (Trait.question | Trait.order) || mayTell(each) || !isIdle(each),
    );
  const { advice, wantsMemory } = query.intent;
  const nearEnoughWhenTold = NEAR_ENOUGH - wantsMemory * advice * (NEAR_ENOUGH - NEAR_ENOUGH_FOR_ADVICE);
  const foundOtherwise = new Set(byEmbedder);
  const meets = (candidate: Candidate | null | undefined): boolean => {
    if (!candidate) return false;
    const { match, nearness, askedCategories, outline } = candidate;
    if (match.bm25 > 0 || nearness.part >= NEAR_ENOUGH || askedCategories !== 0) return true;
    if (nearness.lasting > 0 && nearness.told >= nearEnoughWhenTold) return true;
    return foundOtherwise.has(outline.seq) || candidate.isOfPeriod || candidate.isUpdate;
  };
  return found.candidates.filter((candidate) => {
    if (isIdle(candidate)) return false;
    if (query.intent.work >= 0.5 && candidate.chat.best > 0) return true;
    const { before, after } = candidate;
    return meets(candidate) || meets(before) || meets(after) || meets(before?.before) || meets(after?.after);
  });
}
