import type { Span } from '../../base/spans.ts';
import { KINDS, type Kind } from '../../statements/classifier/kinds.ts';
import type { Findings } from '../../statements/find.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { StatementRef, Tables } from '../../store/tables.ts';

/** The speaker of the assistant's claims, and of a user's rebuttals of them. No name holds NUL. */
export const ASSISTANT = '\0';

/** A clause that may change an earlier statement, or be changed by a later one. */
export interface Claim {
  ref: StatementRef;
  /** Its place among its message's claims. */
  nth: number;
  quote: string;
  /** A statement, which can be replaced. The rest can only replace. */
  standing: boolean;
  /** It tells nothing, and only shows something in use: "why is my Pixel so slow?" */
  isUseOnly: boolean;
  /** Its message is pinned, so only a verdict replaces it. */
  isPinned: boolean;
  speaker: string;
  project: string;
  /** Its chat, or failing that its day. */
  chat: string;
  /** What the classifier makes of its clause. */
  kind: Kind;
  subjects: number;
  tellsOfChange: boolean;
  /** In percent. */
  lasting: number;
  /** The length of its message, as the whole part of the log to base 2. */
  setting: number;
  /** Only claims that share a topic are compared. */
  topics: number[];
  /** The cues of the speaker's clauses next to it, as bits of `Cue`. */
  nearbyCues: number;
  /** The stems of the clause before it, if either announces a change: "I changed my mind about the kitchen". */
  nearbyStems: number[];
}

// biome-ignore format: in three lines
type PackedClaim = [
  id: string, createdAt: number, start: number, quote: string, flags: number,
  speaker: string, project: string, chat: string, topics: number[], nearbyCues: number, nearbyStems: number[],
  kind: number, subjects: number, lasting: number, setting: number,
];

/** Without field names, which would double its size. */
export function packClaim(claim: Claim): Tables['claims'] {
  const { ref, nth, quote, speaker, project, chat, topics, nearbyCues, nearbyStems } = claim;
  const flags =
    Number(claim.standing) |
    (Number(claim.isUseOnly) << 1) |
    (Number(claim.isPinned) << 2) |
    (Number(claim.tellsOfChange) << 3);
  const packed: PackedClaim = [
    ref.id,
    ref.createdAt,
    ref.start,
    quote,
    flags,
    speaker,
    project,
    chat,
    topics,
    nearbyCues,
    nearbyStems,
    KINDS.indexOf(claim.kind),
    claim.subjects,
    claim.lasting,
    claim.setting,
  ];
  return { seq: ref.seq, nth, claim: packed };
}

export function unpackClaim({ seq, nth, claim }: Tables['claims']): Claim {
  const [id, createdAt, offset, quote, flags, speaker, project, chat, topics, nearbyCues, nearbyStems, ...ratings] =
    claim as PackedClaim;
  const start = offset | 0;
  const ref = { seq, id, createdAt, start, end: start + quote.length };
  const [standing, isUseOnly, isPinned] = [(flags & 1) > 0, (flags & 2) > 0, (flags & 4) > 0];
  const [kind, subjects, lasting, setting] = ratings;
  const rated = { kind: KINDS[kind] as Kind, subjects, lasting, setting, tellsOfChange: (flags & 8) > 0 };
  return {
    ref,
    nth,
    quote,
    standing,
    isUseOnly,
    isPinned,
    speaker,
    project,
    chat,
    topics,
    nearbyCues,
    nearbyStems,
    ...rated,
  };
}

/** How a later claim bears on an earlier one. */
export interface Judgement {
  /**
   * `rivalUse` and `ownUse` are evidence for and against a silent shift: the speaker is seen to use a rival of what
   * the earlier claim names, or that thing itself.
   */
  kind: 'replaced' | 'conflict' | 'rivalUse' | 'ownUse';
  /** That the later claim replaces the earlier, from 0 to 1. */
  probability: number;
  /** The stretch of the earlier message that it bears on: the statement, or one item that it lists. */
  part: Span;
  /** Names what the later claim puts forward, the same each time that it is said. */
  offer: string;
}

export type Claimant = Pick<
  MessageRow,
  'seq' | 'id' | 'createdAt' | 'role' | 'origin' | 'name' | 'sessionId' | 'project' | 'content' | 'pinned'
>;

export interface Detector {
  claimsOf(message: Claimant, findings: Pick<Findings, 'statements' | 'clauses'>): Claim[];
  judge(earlier: Claim, later: Claim): Judgement | undefined;
  /** All that a claim puts forward, named as in `Judgement.offer`. */
  offersOf(claim: Claim): string[];
}

/**
 * A topic is a hash, with its kind in the second and third lowest bits. A field, such as editors, is shared by many
 * subjects. Of a measure, such as weekdays, only the last value given is in sight. A subject is the classifier's, such as
 * home or work.
 */
export const TOPIC = { word: 0, field: 2, measure: 4, subject: 6 } as const;
export const kindOfTopic = (topic: number): number => topic & 6;
