import type { Kind } from './kinds.ts';

/** The likelihood from which each of the classifier's judgements is acted on. */
export const LIKELY = {
  /** A statement that is wrongly private still comes to a turn on its subject. A secret that is missed opens every chat. */
  private: 0.35,
  /** Beside a private clause, far less will do: it tends to tell the rest of the story. */
  privateBeside: 0.02,
  /** A turn that is wrongly taken to be on a private subject is given the statements on it. */
  sensitive: 0.45,
  /** The profile is paid for in every chat, so a statement must be about as likely to belong as not. */
  inProfile: 0.45,
  /** News is only ever shown beside what it may outdate, so a false alarm costs a line. */
  news: 0.25,
  /** So is what may take a statement back. Only a sure retraction replaces it. */
  retracts: 0.15,
  over: 0.4,
  handsOver: 0.5,
  frames: 0.6,
  forgetsAsAWhole: 0.1,
} as const;

/** One clause seldom shows whose it is. */
const SURENESS: Partial<Record<Kind, number>> = { borrowed: 0.7 };

/** The likeliest kind, and its likelihood. */
interface Guess {
  kind: Kind;
  sureness: number;
}

export const isSurely = (kind: Kind, rating: Guess): boolean =>
  rating.kind === kind && rating.sureness >= (SURENESS[kind] ?? 0.5);

/** Words that are somebody else's, or are meant for the moment. They say nothing that holds of the speaker. */
export const isNotMeant = (rating: Guess): boolean =>
  isSurely('borrowed', rating) || isSurely('one-off', rating) || isSurely('forget', rating);
