import { leaningTo } from '../../search/leanings.ts';
import { logistic } from '../../statements/classifier/linear-model.ts';
import { statesAnything } from '../../statements/shelves.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { type Signals, strength } from './signal.ts';

/** In terms. An acknowledgement is no longer. */
const SHORT_TURN = 25;

const salienceOf = ({ analysis }: Candidate): number => logistic(leaningTo('salience', analysis.leanings()));
const isShort = ({ analysis }: Candidate): number => Number(analysis.terms <= SHORT_TURN);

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
