import type { Span } from '../../base/spans.ts';
import type { StatementRef } from '../../statements/statement-ref.ts';
import type { MessageRow } from '../../store/rows.ts';

/** The speaker of the assistant's claims, and of a user's rebuttals of them. No name holds NUL. */
export const ASSISTANT = '\0';

/** A clause that may change an earlier statement, or be changed by a later one. */
export interface Claim {
  ref: StatementRef;
  quote: string;
  /** A statement, which can be replaced. The rest can only replace. */
  standing: boolean;
  /** It tells nothing, and only shows something in use: "why is my Pixel so slow?" */
  isUseOnly: boolean;
  speaker: string;
  project: string;
  /** Its chat, or failing that its day. */
  chat: string;
  /** Only claims that share a topic are compared. */
  topics: string[];
  /** The cues of the speaker's clauses next to it, as bits of `Cue`. */
  nearbyCues: number;
  /** The stems of the clause before it, if either announces a change: "I changed my mind about the kitchen". */
  nearbyStems: number[];
}

/** Without field names, which would double the size of every note. */
export function packClaim(claim: Claim): string {
  const { ref, quote, standing, isUseOnly, speaker, project, chat, topics, nearbyCues, nearbyStems } = claim;
  const place = [ref.seq, ref.id, ref.createdAt, ref.start, ref.end];
  return JSON.stringify([place, quote, standing, isUseOnly, speaker, project, chat, topics, nearbyCues, nearbyStems]);
}

export function unpackClaim(packed: string): Claim {
  const fields = JSON.parse(packed);
  const place = fields[0];
  const ref = { seq: place[0], id: place[1], createdAt: place[2], start: place[3], end: place[4] };
  // biome-ignore format: in the order of `packClaim`
  return {
    ref, quote: fields[1], standing: fields[2], isUseOnly: fields[3], speaker: fields[4], project: fields[5],
    chat: fields[6], topics: fields[7], nearbyCues: fields[8], nearbyStems: fields[9],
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

export interface Detector {
  claimsOf(row: MessageRow): Claim[];
  judge(earlier: Claim, later: Claim): Judgement | undefined;
  /** All that a claim puts forward, named as in `Judgement.offer`. */
  offersOf(claim: Claim): string[];
}

/** Starts the topics of a field, such as editors, which many subjects share. */
export const FIELD_TOPIC = 'f';
/** Starts the topics of a measure, such as weekdays, where only the last value given is in sight. */
export const MEASURE_TOPIC = 'm';
export const WORD_TOPIC = 'w';
