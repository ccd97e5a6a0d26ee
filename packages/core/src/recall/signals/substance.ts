import { leaningTo } from '../../search/leanings.ts';
import { logistic } from '../../statements/classifier/linear-model.ts';
import { statesAnything } from '../../statements/shelves.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { has, type Signals, strength } from './signal.ts';

/** In terms. An acknowledgement is no longer, and a reaction such as "Thanks for letting me know!" no longer than that. */
const [SHORT_TURN, REACTION] = [25, 5];

const salienceOf = ({ analysis }: Candidate): number => logistic(leaningTo('salience', analysis.leanings()));
const isShort = ({ analysis }: Candidate): number => Number(analysis.terms <= SHORT_TURN);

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
    (before.match.question > 0 ||
      (outline.role === 'user' && has(before.traits, Trait.question) * before.match.bm25 > 0));
  return !isAnswer && !(traits & Trait.question && after?.match.bm25);
}

/** Whether a turn carries anything of its own, so that being beside a match is not enough. */
export const substance: Signals = {
  salience: salienceOf,
  shortAndIdle: (candidate) => isShort(candidate) * (1 - salienceOf(candidate)),
  idleNeighbour: (candidate) => Number(candidate.match.bm25 === 0) * (1 - salienceOf(candidate)),
  /** The assistant only says back what it was just told. */
  acknowledges: (candidate, comparison) => {
    const { outline, before } = candidate;
    const wasTold =
      outline.role === 'assistant' && !!before && statesAnything(before.outline) && !(before.traits & Trait.question);
    return Number(wasTold) * isShort(candidate) * (1 + strength(before, comparison));
  },
  onlyAsks: ({ traits, outline }) =>
    Number(!statesAnything(outline) && (traits & (Trait.question | Trait.told)) === Trait.question),
};
