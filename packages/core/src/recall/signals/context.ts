import { Trait } from '../../text/english/traits.ts';
import { has, type Signals, strength } from './signal.ts';

/** The answer often sits beside the words that match. */
export const neighbours: Signals = {
  turnBefore: ({ before }, comparison) => strength(before, comparison),
  turnAfter: ({ after }, comparison) => strength(after, comparison),
  twoTurnsBefore: ({ before }, comparison) => strength(before?.before, comparison),
  /** The turn before asked much the same thing. */
  answersIt: ({ before }) => Math.sqrt(before?.match.question ?? 0),
  answersMatch: ({ before }, comparison) => has(before?.traits ?? 0, Trait.question) * strength(before, comparison),
  /** How much of the query it covers with the two turns before it, and with two on each side. */
  leadUp: ({ match, before }, { matcher }) => matcher.coverTogether([match, before?.match, before?.before?.match]),
  window: ({ match, before, after }, { matcher }) =>
    matcher.coverTogether([match, before?.match, after?.match, before?.before?.match, after?.after?.match]),
};

export const chat: Signals = {
  chatCover: (candidate) => candidate.chat.cover,
  chatBest: (candidate, { best }) => candidate.chat.best / best,
  /** People open with their news. */
  opensChat: ({ before }) => Number(before === null),
  answersOpening: ({ before }) => Number(before?.before === null),
  /** A chat ends with what was settled in it. */
  closesChat: ({ after }) => Number(after === null),
  nearsClose: ({ after }) => Number(after?.after === null),
};
