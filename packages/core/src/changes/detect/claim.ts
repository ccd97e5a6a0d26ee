import type { StatementRef } from '../../statements/statement-ref.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { Gist } from './gist.ts';

/** The speaker of the assistant's claims, and of a user's rebuttals of them. No name holds NUL. */
export const ASSISTANT = '\0';

/** A sentence or clause that gives something a value, or takes one back. */
export interface Claim {
  ref: StatementRef;
  /** A statement, which can be replaced. The rest can only replace. */
  standing: boolean;
  speaker: string;
  project: string;
  /** Only claims that share a topic are compared. */
  topics: string[];
  gist: Gist;
}

/** Without field names, which would double the size of every note. */
export function packClaim({ ref, standing, speaker, project, topics, gist }: Claim): string {
  const { values, words, focus, subject, compounds, parts, ended, denied, owner, personal, cues, around } = gist;
  // biome-ignore format: in the order of `unpackClaim`
  return JSON.stringify([
    ref.seq, ref.id, ref.createdAt, ref.start, ref.end, standing, speaker, project, topics,
    values, words, focus, subject, compounds, parts, ended, denied, owner, personal, cues, around,
  ]);
}

export function unpackClaim(packed: string): Claim {
  // biome-ignore format: in the order of `packClaim`
  const [
    seq, id, createdAt, start, end, standing, speaker, project, topics,
    values, words, focus, subject, compounds, parts, ended, denied, owner, personal, cues, around,
  ] = JSON.parse(packed);
  const gist = { values, words, focus, subject, compounds, parts, ended, denied, owner, personal, cues, around };
  return { ref: { seq, id, createdAt, start, end }, standing, speaker, project, topics, gist };
}

export interface Judgement {
  /** That the later claim replaces the earlier, from 0 to 1. */
  probability: number;
  kind: 'replaced' | 'conflict' | undefined;
}

export interface Detector {
  claimsOf(row: MessageRow): Claim[];
  judge(earlier: Claim, later: Claim): Judgement;
  /** Whether two later claims put the same thing forward. */
  saySame(a: Claim, b: Claim): boolean;
}

/** Starts the topics of a kind of thing, which many subjects share. */
export const KIND_TOPIC = 'k';
/** Starts the topics of a kind of quantity, where only the last one given is in sight. */
export const LATEST_TOPIC = 'l';
