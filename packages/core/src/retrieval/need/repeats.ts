import { Trait } from '../../language/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Query } from '../query/query.ts';

/** The share of an earlier request's terms that a turn must have, to be that request again. */
const SAME_REQUEST = 0.75;

/** Whether the user only asked then what they are asking now. That is no answer, though the reply to it may be. */
export function repeatsRequest({ outline, analysis, traits, match }: Candidate, query: Query): boolean {
  const isRequest = outline.role === 'user' && !(traits & Trait.told) && outline.categories === 0;
  return query.isRequest && isRequest && match.terms.length >= Math.max(1, SAME_REQUEST * analysis.terms);
}
