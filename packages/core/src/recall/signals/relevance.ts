import { leaningTo } from '../../search/leanings.ts';
import { statesAnything } from '../../statements/shelves.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { has, type Signals } from './signal.ts';

type Neighbour = Candidate | null | undefined;

const cover = (candidate: Neighbour): number => 2 * Math.sqrt(candidate?.match.passage ?? 0);
const near = (candidate: Neighbour): number => 3 * (candidate?.nearness.part ?? 0);
const states = (candidate: Neighbour): number => Number(!!candidate && statesAnything(candidate.outline));
const isReply = ({ outline }: Candidate): number => Number(outline.role === 'assistant');
/** In terms. Past this, a message is no more likely to carry something. */
const AMPLE = 30;

/**
 * Whether a message has anything to do with the turn. The ranking's signals measure it against the best there is, which
 * may be nothing much. These measure it against the query alone.
 */
export const RELEVANCE_SIGNALS: Signals = {
  bias: () => 1,
  cover,
  mostOfIt: ({ match }) => 3 * match.passage ** 2,
  severalWords: ({ match }) => Math.log(Math.max(1, match.distinctCount)),
  near,
  nearTold: ({ nearness }) => 3 * nearness.told * Math.sqrt(nearness.lasting),
  lasting: ({ nearness }) => nearness.lasting,
  states,
  salience: ({ analysis }) => leaningTo('salience', analysis.leanings()) / 3,
  length: ({ analysis }) => Math.log1p(Math.min(analysis.terms, AMPLE)),
  particulars: ({ traits }) => Number((traits & (Trait.name | Trait.number | Trait.code)) !== 0),
  asks: ({ traits }) => has(traits, Trait.question),
  reply: isReply,
  replyCovers: (candidate) => isReply(candidate) * cover(candidate),
  answersIt: ({ before }) => 2 * Math.sqrt(before?.match.question ?? 0),
  coverBefore: ({ before }) => Math.max(cover(before), cover(before?.before)),
  coverAfter: ({ after }) => cover(after),
  nearBeside: ({ before, after }) => Math.max(near(before), near(after)),
  statedBeside: ({ before, after }) => Math.max(states(before), states(after)),
  chatCover: ({ chat }) => 2 * chat.cover,
  nearContext: ({ nearness }) => 3 * nearness.context,
};
