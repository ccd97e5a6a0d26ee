import type { RecallRequest } from '../../block/request.ts';
import { leaningTo } from '../../search/leanings.ts';
import { SORTS, type Sort } from '../../statements/classifier/kinds.ts';
import { logistic } from '../../statements/classifier/linear-model.ts';
import { type Wants, wantsOf } from '../../statements/classifier/turn.ts';
import { sortBit } from '../../statements/shelves.ts';
import { comparePositions } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { compareCandidates } from '../candidates/comparison.ts';
import type { FoundCandidates } from '../candidates/find.ts';
import { isIdle } from '../candidates/supported.ts';
import { repeatsRequest } from '../need/repeats.ts';
import type { Weights } from '../ranking/weights.ts';
import { isNamed } from '../signals/speaker.ts';
import { withStragglers } from './amounts.ts';
import { endingsAmong } from './endings.ts';
import { featuresOfMembers, isPlainQuestion, questionBefore } from './features.ts';
import { findPool, type Pool, type PoolOptions } from './pool.ts';
import { MEMBER_WEIGHTS } from './weights.generated.ts';

/** The log of the least odds at which a sort is looked for. "Write the proposal for X" is only sure once X is found. */
export const WORTH_A_LOOK = -1.5;
/** "What is on this week?" wants tasks and appointments about alike. */
const CLOSE_SECOND = 2;
/** A part of a list gives a wrong answer, and a line too many only costs its tokens. */
export const WORTH_SHOWING = 0.12;

/** The members are taken for the answer if the turn has these log odds, and so many of them have this chance. */
const [SURE_TURN, FEWEST_SURE] = [1, 3];
export const SURE_MEMBER = 0.5;

/** How many times likelier. Like words say most in a list, and least among documents, which resemble each other. */
const ENDING_GAIN: Record<Sort, number> = { amounts: 1, tasks: 50, appointments: 50, document: 3, tastes: 6 };

/** In the log of the odds of being of the sort: what one message at least must reach, and what is plainly unlike it. */
const [ANCHORS, UNLIKE_SORT] = [-1.5, -2.5];
const SURELY_LASTS = 0.7;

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
  features: Record<string, number>[];
}

export async function sight(
  tx: ReadTransaction,
  found: FoundCandidates,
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
    sightings.push({ sort, told, features: featuresOfMembers(told, comparison, sort, wants[sort]), ...rest });
  }
  return sightings;
}

/** Each feature has a weight that all sorts share, and then what each sort adds to it. */
export function chanceOfMember(
  features: Record<string, number>,
  sort: Sort,
  weights: Weights = MEMBER_WEIGHTS,
): number {
  const own = 1 + SORTS.indexOf(sort);
  let logit = 0;
  for (const name in features)
    logit += (features[name] as number) * ((weights[name]?.[0] ?? 0) + (weights[name]?.[own] ?? 0));
  return logistic(logit);
}

/** It tells where the user lives, say, and nothing of the sort. */
function isOtherFact({ analysis, nearness }: Candidate, sort: Sort): boolean {
  return (
    analysis.sentences === 1 && nearness.lasting >= SURELY_LASTS && leaningTo(sort, analysis.leanings()) < UNLIKE_SORT
  );
}

/** Whatever may end a member is likelier to belong, up to that member's own chance. */
function membersOf({ sort, told, features }: Sighting, wants: Wants): Member[] {
  // A piece of no clear sort only joins an answer. It cannot be one.
  if (!told.some(({ analysis }) => leaningTo(sort, analysis.leanings()) >= ANCHORS)) return [];
  const isWanted = logistic(wants[sort] - WORTH_A_LOOK - 1);
  const chances = new Map(told.map((each, at) => [each, isWanted * chanceOfMember(features[at] ?? {}, sort)]));
  const endings = sort === 'amounts' ? undefined : endingsAmong(told);
  // Two equal amounts both count. Of anything else that is said again, the newest will do.
  const newest = new Map(told.toReversed().map((each) => [each.analysis.fingerprint, each]));
  const adds = (each: Candidate): boolean =>
    questionBefore(each) !== undefined ||
    (!isIdle(each) &&
      !isPlainQuestion(each) &&
      !isOtherFact(each, sort) &&
      (sort === 'amounts' || newest.get(each.analysis.fingerprint) === each));
  const members = told.filter(adds).map((candidate) => {
    const mayEnd = endings?.get(candidate) ?? [];
    const own = chances.get(candidate) as number;
    const ofEnded = mayEnd.reduce((most, each) => Math.max(most, chances.get(each) as number), 0);
    const chance = Math.max(own, Math.min(ofEnded, own * ENDING_GAIN[sort]));
    return { candidate, sort, chance, mayEnd };
  });
  return sort === 'amounts' ? withStragglers(members) : members;
}

/** With a `cursor`, only what was said before that. */
export async function findWhole(
  tx: ReadTransaction,
  found: FoundCandidates,
  allows: PoolOptions['allows'],
  { cursor, onlyBest }: RecallRequest,
): Promise<Whole> {
  // A day or the last chat is shown as it was, and a follow-up is about the chat under way.
  if (onlyBest || found.isPeriodOnly || found.query.borrowed.size > 0)
    return { members: [], unread: [], isSure: false };
  const wants = wantsOf({ content: found.query.question });
  const sightings = await sight(tx, found, wants, {
    allows,
    latest: cursor?.createdAt,
  });
  const judged = sightings.flatMap((sighting) => membersOf(sighting, wants));
  const likely = judged
    .filter(
      ({ chance, candidate }) =>
        chance >= WORTH_SHOWING && (!cursor || comparePositions(candidate.outline, cursor) < 0),
    )
    .sort((a, b) => comparePositions(a.candidate.outline, b.candidate.outline) || a.chance - b.chance);
  const members = [...new Map(likely.map((member) => [member.candidate.outline.seq, member])).values()];
  const goesOn = ({ fringe }: Sighting): boolean => members.some(({ candidate }) => fringe.has(candidate.outline.seq));
  const sure = members.filter(({ sort, chance }) => wants[sort] >= SURE_TURN && chance >= SURE_MEMBER);
  return {
    members,
    isSure: sure.length >= FEWEST_SURE || cursor !== undefined,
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
  members.reduce((sum, { chance }) => sum + (chance >= SURE_MEMBER ? chance : 0), 0);

/** A list or a total is in the user's own words, and the assistant's advice on it is filler. A document may be its draft. */
export const isUsersAlone = ({ members, isSure }: Whole): boolean =>
  isSure && members.every(({ sort }) => sort !== 'document');
