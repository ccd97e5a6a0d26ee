import { statesAnything } from '../../statements/shelves.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Query } from '../query/query.ts';

/** The share of an earlier request's terms that a turn must have, to be that request again. */
const SAME_REQUEST = 0.75;

/** Whether the user only asked then what they are asking now. That is no answer, though the reply to it may be. */
export function repeatsRequest({ outline, analysis, traits, match }: Candidate, query: Query): boolean {
  if (!query.isRequest || outline.role !== 'user' || traits & Trait.told) return false;
  if (analysis.fingerprint === query.fingerprint) return true;
  // An order that is a statement, such as "use pnpm here", does answer "do we use pnpm here?".
  const isRule = statesAnything(outline) && !(traits & Trait.question);
  return !isRule && match.terms.length >= Math.max(1, SAME_REQUEST * analysis.terms);
}
