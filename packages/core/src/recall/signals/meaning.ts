import type { Candidate } from '../candidates/candidate.ts';
import type { Signals } from './signal.ts';

/** Cosines differ by tenths, so they are scaled to move about as far as the other signals do. */
const SCALE = 3;

const near = (candidate: Candidate | null | undefined): number => SCALE * (candidate?.nearness.part ?? 0);

/** How near the turn is to the query by the word vectors. All are 0 without them. */
export const meaning: Signals = {
  nearWhole: ({ nearness }) => SCALE * nearness.whole,
  nearPart: near,
  nearTold: ({ nearness }) => SCALE * nearness.told,
  nearLasting: ({ nearness }) => SCALE * nearness.told * nearness.lasting,
  lasting: ({ nearness }) => nearness.lasting,
  nearWithoutWords: (candidate) => (candidate.match.count === 0 ? near(candidate) : 0),
  nearBefore: ({ before }) => near(before),
  nearAfter: ({ after }) => near(after),
  nearReply: (candidate) => (candidate.outline.role === 'assistant' ? near(candidate) : 0),
  nearChat: ({ chat }) => SCALE * chat.near,
  /** Whoever says something new is likelier to be wanted than whoever echoes them. */
  likeTurnBefore: ({ analysis, before }, { meaning }) =>
    meaning && analysis.parts > 0 && before?.analysis.parts ? analysis.cosine(0, before.analysis.meaning(0)) : 0,
  /** Near what the chat under way is about. */
  nearContext: ({ nearness }) => SCALE * nearness.context,
  chatNearContext: ({ chat }) => SCALE * chat.nearContext,
};
