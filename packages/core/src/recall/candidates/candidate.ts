import { DAY_MS } from '../../base/calendar.ts';
import { Analysis } from '../../search/layout.ts';
import type { Outline, Surroundings } from '../../store/rows.ts';
import { Trait } from '../../text/english/traits.ts';
import { type Match, NO_MATCH } from './match.ts';

/** A candidate message in its place in the conversation. */
export interface Candidate {
  outline: Outline;
  analysis: Analysis;
  /** Its neighbours in its chat: `null` where the chat has none, and `undefined` where none was read. */
  before: Candidate | null | undefined;
  after: Candidate | null | undefined;
  match: Match;
  /** Of all its sentences together, and of those that are not questions. */
  traits: number;
  statedTraits: number;
  /** Those of its category bits that the query asks for. */
  askedCategories: number;
  /** It was said in a period that the query names, or tells of what happened then. */
  isOfPeriod: boolean;
  /** How many newer turns say much the same and match as well. */
  newerVersions: number;
  /** It is the user's later word on the subject of one of the best matches. */
  isUpdate: boolean;
  wording: Wording;
  nearness: Nearness;
  chat: Chat;
}

/** How the candidates of one chat meet the query together. */
export interface Chat {
  cover: number;
  /** The best BM25 among them. */
  best: number;
  /** The mean of their nearness to the query, and to the chat under way. */
  near: number;
  nearContext: number;
}

/** How near a message is to the query by the word vectors. Each is a cosine, and 0 where there is no vector. */
export interface Nearness {
  whole: number;
  /** Of its nearest passage or sentence. */
  part: number;
  /** Of the thing that the user told in it which is nearest and likeliest to last; and that likelihood. */
  told: number;
  lasting: number;
  /** Which part that is. */
  toldPart: number | undefined;
  /** Of the whole, to the chat under way. */
  context: number;
}

export const FAR: Nearness = { whole: 0, part: 0, told: 0, lasting: 0, toldPart: undefined, context: 0 };

/** Without a chat's id, a day's messages stand in for one. */
export function chatOf({ sessionId, createdAt }: Outline): string | number {
  return sessionId || Math.floor(createdAt / DAY_MS);
}

const UNMATCHED_CHAT: Chat = { cover: 0, best: 0, near: 0, nearContext: 0 };

function toCandidate(outline: Outline): Candidate {
  const analysis = new Analysis(outline.analysis);
  let traits = 0;
  let statedTraits = 0;
  for (let sentence = 0; sentence < analysis.sentences; sentence++) {
    const own = analysis.traits(sentence);
    traits |= own;
    if (!(own & Trait.question)) statedTraits |= own;
  }
  return {
    outline,
    analysis,
    before: undefined,
    after: undefined,
    match: NO_MATCH,
    traits,
    statedTraits,
    askedCategories: 0,
    isOfPeriod: false,
    newerVersions: 0,
    isUpdate: false,
    wording: blankWording(),
    nearness: FAR,
    chat: UNMATCHED_CHAT,
  };
}

/** Adds the turns that `admits` lets in, linked to each other. */
export function addCandidates(
  candidates: Map<number, Candidate>,
  { outlines, neighbours }: Surroundings,
  radius: number,
  admits: (seq: number) => boolean,
): void {
  for (const outline of outlines) {
    if (!candidates.has(outline.seq) && admits(outline.seq)) candidates.set(outline.seq, toCandidate(outline));
  }
  neighbours.forEach(({ before, after }, seq) => {
    const centre = candidates.get(seq);
    let first = centre;
    for (let step = 0; step < before.length; step++) {
      const earlier = candidates.get(before[step] as number);
      link(earlier, first);
      first = earlier;
    }
    if (first && before.length < radius) first.before = null;
    let last = centre;
    for (let step = 0; step < after.length; step++) {
      const later = candidates.get(after[step] as number);
      link(last, later);
      last = later;
    }
    if (last && after.length < radius) last.after = null;
  });
}

function link(earlier: Candidate | undefined, later: Candidate | undefined): void {
  if (!earlier || !later) return;
  earlier.after = later;
  later.before = earlier;
}

export function newestFirst(a: Candidate, b: Candidate): number {
  return b.outline.createdAt - a.outline.createdAt || b.outline.seq - a.outline.seq;
}

/** How a turn's words compare with those of the other candidates. */
export interface Wording {
  /** Roughly, how many of its terms few others use. */
  rarity: number;
  /** The share of its terms that no earlier candidate used. */
  novelty: number;
  /** The weight of the terms that it repeats from the turn before. */
  echo: number;
  /** The weight of the terms, the query's aside, that it shares with the best matches. */
  feedback: number;
  /** The share of the query that it is the first in its chat to mention. */
  raised: number;
}

export const blankWording = (): Wording => ({ rarity: 0, novelty: 0, echo: 0, feedback: 0, raised: 0 });
