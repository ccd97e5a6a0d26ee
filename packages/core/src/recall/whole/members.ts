import { type FeatureGroup, probabilityOf, type Weights } from '../../base/network.ts';
import { sum } from '../../base/sums.ts';
import type { RecallRequest } from '../../block/request.ts';
import { leaningTo } from '../../search/leanings.ts';
import { SORTS, type Sort } from '../../statements/classifier/kinds.ts';
import { type Wants, wantsOf } from '../../statements/classifier/turn.ts';
import { sortBit } from '../../statements/shelves.ts';
import { comparePositions } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { compareCandidates } from '../candidates/comparison.ts';
import type { FoundCandidates } from '../candidates/find.ts';
import { isIdle } from '../candidates/supported.ts';
import { repeatsRequest } from '../need/repeats.ts';
import type { Ranked } from '../ranking/ranked.ts';
import { isNamed } from '../signals/speaker.ts';
import { Company } from './company.ts';
import { describeTold, onlyAsks, questionBefore } from './features.ts';
import { findPool, type Pool, type PoolOptions } from './pool.ts';
import { FIRST_PASS, SECOND_PASS } from './weights.generated.ts';

/** The log of the least odds at which a sort is looked for. "Write the proposal for X" is only sure once X is found. */
export const WORTH_A_LOOK = -2;
/** "What is on this week?" wants tasks and appointments about alike. */
const CLOSE_SECOND = 2;
/**
 * The least chance of belonging at which a message is shown. A part of a list gives a wrong answer, and a line too many
 * only costs its tokens, so it is low for an answer of a few pieces. A long one has too many doubtful lines for that.
 */
const WORTH_SHOWING = { lowest: 0.01, highest: 0.05, fromPieces: 4, perPiece: 0.01 };
/** The most lines for so many expected pieces. */
const mostLinesFor = (pieces: number): number => Math.floor(3 * pieces ** 1.5);

/** The members are taken for the answer if this many are expected to belong. */
const FEWEST_PIECES = 2.5;
/** Smaller chances are not counted. Among hundreds of messages they would add up to several pieces where there is none. */
const SLIGHT = 0.1;
export const SURE_MEMBER = 0.5;
/** A message that is less likely than this only joins an answer that is sure. */
const STANDS_ALONE = 0.2;
/** Nor does one stand alone with less than this log of the odds of being of the sort. */
const UNLIKE_SORT = -2.5;
const WORTH_OF_AN_END = 5;

export interface Member {
  candidate: Candidate;
  sort: Sort;
  /** That it belongs in the answer. */
  chance: number;
  /** The earlier messages that it may finish, change or drop. */
  mayEnd: Candidate[];
}

/** All that a turn needs of one sort or more. */
export interface Whole {
  /** Oldest first. */
  members: Member[];
  /** The times of the messages that may belong too, but were too many to read. */
  unread: number[];
  /** The members are the answer, and come first. If not, they only get the room that the best matches leave. */
  isSure: boolean;
}

/** The user's messages that may be of a sort that the turn wants, each with what it is judged by. */
export interface Sighting extends Omit<Pool, 'candidates'> {
  sort: Sort;
  told: Candidate[];
  features: FeatureGroup[];
  guesses: number[];
  company: Company;
}

/** What the turn's own words found, and the best of that in order. */
export interface Matches {
  found: FoundCandidates;
  ranked: readonly Ranked[];
}

/** `undefined` where no whole answer is looked for. */
export function wholeWanted({ query, isPeriodOnly }: FoundCandidates, { onlyBest }: RecallRequest): Wants | undefined {
  // A day or the last chat is shown as it was, and a follow-up is about the chat under way.
  if (onlyBest || isPeriodOnly || query.borrowed.size > 0) return undefined;
  const wants = wantsOf({ content: query.question });
  return SORTS.some((sort) => wants[sort] >= WORTH_A_LOOK) ? wants : undefined;
}

export async function sight(
  tx: ReadTransaction,
  { found, ranked }: Matches,
  wants: Wants,
  options: PoolOptions,
): Promise<Sighting[]> {
  const { query } = found;
  // A title has so little grammar that it gets the looser forms of another language, which English messages lack.
  const stems = new Set(query.words.map(([stem]) => stem));
  const terms = found.terms.filter((each) => !query.isEnglish || each.isRelated || stems.has(each.terms[0]));
  const sightings: Sighting[] = [];
  const least = Math.max(WORTH_A_LOOK, Math.max(...Object.values(wants)) - CLOSE_SECOND);
  for (const sort of SORTS.filter((each) => wants[each] >= least)) {
    const { candidates, ...rest } = await findPool(tx, found, sort, options);
    const comparison = compareCandidates({ ...found, candidates, terms }, tx.state.index, undefined);
    const isTold = ({ outline }: Candidate): boolean =>
      outline.role === 'user' || (outline.categories & sortBit(sort)) > 0;
    const isWhose = (each: Candidate): boolean => comparison.speakers.size === 0 || isNamed(each, comparison) > 0;
    const told = candidates.filter((each) => isTold(each) && isWhose(each) && !repeatsRequest(each, query));
    const described = describeTold(told, comparison, sort, wants[sort], ranked);
    sightings.push({ sort, told, company: new Company(told), ...described, ...rest });
  }
  return sightings;
}

/** Each network judges every message by how it stands to those that the last one took for the answer. */
export function chancesIn({ features, guesses, company }: Sighting, networks: readonly Weights[]): number[] {
  return networks.reduce(
    (chances, weights) =>
      company
        .featuresGiven(chances, features)
        .map((among, at) => probabilityOf({ own: features[at] ?? {}, among }, weights)),
    guesses,
  );
}

export function leastChanceAmong(chances: readonly number[]): number {
  const { lowest, highest, fromPieces, perPiece } = WORTH_SHOWING;
  const pieces = sum(chances);
  const ofLast = [1, ...chances.toSorted((a, b) => b - a)][mostLinesFor(pieces)] ?? 0;
  return Math.min(highest, Math.max(ofLast, lowest + perPiece * Math.max(0, pieces - fromPieces)));
}

function membersOf(sighting: Sighting): Member[] {
  const { sort, told, company } = sighting;
  const chances = chancesIn(sighting, [FIRST_PASS, SECOND_PASS]);
  const least = leastChanceAmong(chances);
  // Two equal amounts both count. Of anything else that is said again, the newest will do.
  const newest = new Map(told.toReversed().map((each) => [each.analysis.fingerprint, each]));
  return told.flatMap((candidate, at) => {
    const isRepeat = sort !== 'amounts' && newest.get(candidate.analysis.fingerprint) !== candidate;
    // What may have finished or changed a piece needs far less, since the piece would mislead without it.
    const endsPiece = company.mayEnd[at]?.some((place) => (chances[place] as number) >= Math.max(least, STANDS_ALONE));
    if (
      (chances[at] as number) < (endsPiece && sort !== 'amounts' ? least / WORTH_OF_AN_END : least) ||
      (isRepeat && !questionBefore(candidate))
    )
      return [];
    const mayEnd = (company.mayEnd[at] ?? []).map((place) => told[place] as Candidate);
    return { candidate, sort, chance: chances[at] as number, mayEnd };
  });
}

const standsAlone = ({ candidate, sort, chance }: Member): boolean =>
  chance >= STANDS_ALONE &&
  (questionBefore(candidate) !== undefined || leaningTo(sort, candidate.analysis.leanings()) >= UNLIKE_SORT);

const mayTell = ({ candidate }: Member): boolean =>
  questionBefore(candidate) !== undefined || !(isIdle(candidate) || onlyAsks(candidate));

/** With a `cursor`, only what was said before that. */
export async function findWhole(
  tx: ReadTransaction,
  matches: Matches,
  wants: Wants | undefined,
  { allows, cursor }: Pick<PoolOptions, 'allows'> & Pick<RecallRequest, 'cursor'>,
): Promise<Whole> {
  const sightings = wants ? await sight(tx, matches, wants, { allows, latest: cursor?.createdAt }) : [];
  const likely = sightings
    .flatMap(membersOf)
    .filter(({ candidate }) => !cursor || comparePositions(candidate.outline, cursor) < 0)
    .sort((a, b) => comparePositions(a.candidate.outline, b.candidate.outline) || a.chance - b.chance);
  const members = [...new Map(likely.map((member) => [member.candidate.outline.seq, member])).values()];
  const goesOn = ({ fringe }: Sighting): boolean => members.some(({ candidate }) => fringe.has(candidate.outline.seq));
  const pieces = sum(members.map(({ chance }) => (chance >= SLIGHT ? chance : 0)));
  const isSure = pieces >= FEWEST_PIECES || (wants !== undefined && cursor !== undefined);
  return {
    members: members.filter((member) =>
      isSure ? member.chance >= STANDS_ALONE || mayTell(member) : standsAlone(member),
    ),
    isSure,
    unread: sightings.filter(goesOn).flatMap(({ unread }) => unread),
  };
}

/** Those of the members, and of the questions that they answer. */
export function seqsOf({ members }: Whole): number[] {
  return members.flatMap(({ candidate }) =>
    [candidate.outline.seq, questionBefore(candidate)?.outline.seq ?? []].flat(),
  );
}

/** How many pieces of the answer are likely to be in hand. */
export const piecesIn = ({ members }: Whole): number =>
  sum(members.map(({ chance }) => (chance >= SURE_MEMBER ? chance : 0)));

/** A list or a total is in the user's own words, and the assistant's advice on it is filler. A document may be its draft. */
export const isUsersAlone = ({ members, isSure }: Whole): boolean =>
  isSure && members.every(({ sort }) => sort !== 'document');
