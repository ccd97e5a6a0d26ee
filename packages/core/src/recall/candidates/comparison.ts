import { categoryBit } from '../../base/categories.ts';
import type { Role } from '../../base/types/messages.ts';
import { averageLength } from '../../search/bm25.ts';
import type { IndexState } from '../../store/scope-context.ts';
import type { Meaning } from '../../text/meaning.ts';
import { meaningOf } from '../../text/meaning.ts';
import { isWithin, type Query } from '../query/query.ts';
import type { Candidate } from './candidate.ts';
import { chatOf } from './candidate.ts';
import type { FoundCandidates } from './find.ts';
import { Matcher, type Place } from './match.ts';
import { nearnessOf } from './nearness.ts';
import { markUpdates } from './same-subject.ts';
import type { QueryTerm } from './terms.ts';
import { countVersions } from './versions.ts';
import { compareWording } from './wording.ts';

/** What the signals know besides the turn they are judging. */
export interface Comparison {
  query: Query;
  project: string | undefined;
  matcher: Matcher;
  /** What the query means, speakers' names aside, and the nearest that any turn comes to it. */
  meaning: Meaning | undefined;
  nearest: number;
  /** The best BM25 of any turn. */
  best: number;
  bestByRole: Record<Role, number>;
  /** The terms of the query that are a speaker's name, and the first of them. */
  speakers: ReadonlySet<number>;
  firstSpeaker: number | undefined;
  /** The turns of a category that is asked for, each with the number of them that are newer. */
  ofCategory: ReadonlyMap<Candidate, number>;
}

/** In a chat between named people, a name in the text is mostly the other one being addressed. */
const SPEAKER_AS_WORD = 0.15;

/** Also sets all that a turn knows about the query. */
export function compareCandidates(found: FoundCandidates, index: IndexState, project: string | undefined): Comparison {
  const { query, candidates, terms } = found;
  const names = new Set<number>();
  for (const { outline, analysis } of candidates) {
    if (outline.name !== '') names.add(analysis.speakerTerm(0)).add(analysis.speakerTerm(1));
  }
  const speakers = new Set(query.terms.filter((term) => names.has(term)));
  const matcher = new Matcher(placesOf(terms, speakers), averageLength(index));
  const categories = query.intent.categories.reduce((bits, category) => bits | categoryBit(category), 0);

  const topical = query.meaning?.words.filter(({ terms: [stem = 0] }) => !speakers.has(stem));
  const meaning = query.meaning && meaningOf(topical ?? [], query.meaning.vectors);
  let nearest = 0;
  const bestByRole = { user: Number.MIN_VALUE, assistant: Number.MIN_VALUE };
  for (const candidate of candidates) {
    candidate.match = matcher.match(candidate.analysis);
    if (meaning) candidate.nearness = nearnessOf(candidate.analysis, meaning, query.meaning?.context);
    nearest = Math.max(nearest, candidate.nearness.part);
    candidate.askedCategories = candidate.outline.categories & categories;
    candidate.isOfPeriod =
      isWithin(candidate.outline.createdAt, query.periods) || found.happened.has(candidate.outline.seq);
    bestByRole[candidate.outline.role] = Math.max(bestByRole[candidate.outline.role], candidate.match.bm25);
  }
  const best = Math.max(bestByRole.user, bestByRole.assistant);
  compareWording(candidates, matcher, best);
  readChats(candidates, matcher);
  countVersions(candidates, matcher, project);
  markUpdates(candidates, best);
  const ofCategory = new Map(
    candidates.filter((candidate) => candidate.askedCategories).map((candidate, age) => [candidate, age]),
  );
  return {
    query,
    project,
    matcher,
    meaning,
    nearest,
    best,
    bestByRole,
    speakers,
    firstSpeaker: [...speakers][0],
    ofCategory,
  };
}

function placesOf(queryTerms: readonly QueryTerm[], speakers: ReadonlySet<number>): Place[] {
  const places = queryTerms.map(({ terms, weight }) => {
    const isSpeaker = terms.some((term) => speakers.has(term));
    return { terms, isSpeaker, share: isSpeaker ? weight * SPEAKER_AS_WORD : weight };
  });
  const total = places.reduce((sum, { share }) => sum + share, 0);
  // Names alone must not add up to a whole query.
  for (const place of places) place.share /= Math.max(1, total);
  return places;
}

function readChats(candidates: readonly Candidate[], matcher: Matcher): void {
  const chats = Map.groupBy(candidates, ({ outline }) => chatOf(outline));
  for (const own of chats.values()) {
    const chat = { cover: 0, best: 0, near: 0, nearContext: 0 };
    const mentioned: number[] = [];
    for (const candidate of own.reverse()) {
      for (const place of candidate.match.terms) {
        if (mentioned.includes(place)) continue;
        mentioned.push(place);
        candidate.wording.raised += matcher.shares[place] as number;
      }
      chat.cover += candidate.wording.raised;
      chat.best = Math.max(chat.best, candidate.match.bm25);
      chat.near += candidate.nearness.whole / own.length;
      chat.nearContext += candidate.nearness.context / own.length;
      candidate.chat = chat;
    }
  }
}
