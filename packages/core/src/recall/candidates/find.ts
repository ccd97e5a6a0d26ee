import { categoryBit } from '../../base/categories.ts';
import { BEARING_TERMS, type Bearing, bearingIn } from '../../block/bearing.ts';
import { averageLength } from '../../search/bm25.ts';
import { dayTerms } from '../../search/day-terms.ts';
import { categoryTerm, SPEAKER_TAGS, speakerTag } from '../../search/entries.ts';
import { holdersOf } from '../../search/holders.ts';
import type { Boost } from '../../search/passage-scores.ts';
import { readPostingLists } from '../../search/read.ts';
import { searchPostings } from '../../search/search.ts';
import { searchSketches, sketchTerms } from '../../search/sketches.ts';
import { isAnalysed } from '../../search/update.ts';
import type { RowFilter } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import type { Meaning } from '../../text/meaning.ts';
import { meaningOf } from '../../text/meaning.ts';
import { isTalk, isTopical, isVague } from '../../text/topical.ts';
import { isName } from '../query/cues.ts';
import { isWithin, type Query, TOLD_WITHIN_MS } from '../query/query.ts';
import { messagesOfLastChat, messagesOfPeriods } from './by-time.ts';
import { addCandidates, type Candidate, newestFirst } from './candidate.ts';
import { respell } from './respell.ts';
import { statementsOf } from './same-subject.ts';
import { mostTelling, type QueryTerm, weighTerms } from './terms.ts';

export interface CandidateOptions {
  /** It is for a turn, and not a search. */
  isUnasked?: boolean;
  /** It reads as few as in a large scope. */
  isHurried?: boolean;
  budget: number;
  filter: RowFilter | undefined;
  /** A message that fails this is neither a match nor a neighbour. It covers `filter`. */
  allows: ((seq: number) => boolean) | undefined;
  /** Seqs that an embedder found, which are ranked with the rest. */
  extra?: readonly number[];
}

export interface FoundCandidates {
  bearing: Bearing;
  /** The query as it was searched for, with its misspellings put right. */
  query: Query;
  /** Newest first. */
  candidates: Candidate[];
  /** The seqs of those that tell of a day in the query's periods. */
  happened: ReadonlySet<number>;
  terms: QueryTerm[];
  droppedTerms: boolean;
  /** The question asks for a time or for the last chat, and nothing else. These are its turns. */
  isPeriodOnly: boolean;
}

/** How many of the best matches are read with two turns on each side, and how many more with one. */
interface Reach {
  wide: number;
  narrow: number;
}

/**
 * In a small scope a question has few good matches, so weak ones and their neighbours are worth a look. Past this
 * size that gives way to speed: reading rows is most of a recall's time.
 */
const SMALL_SCOPE_MESSAGES = 1500;
const WIDE_IN_SMALL_SCOPE = 60;
const WIDE_IN_LARGE_SCOPE = 16;
/** A short message with its label takes a little less, so the matches alone could fill the budget. */
const TOKENS_PER_MATCH = 50;
const MAX_MATCHES = 5000;

function reachFor(budget: number, messages: number): Reach {
  const forBudget = Math.min(MAX_MATCHES, Math.ceil(budget / TOKENS_PER_MATCH));
  const smallness = Math.min(1, SMALL_SCOPE_MESSAGES / messages);
  const wide = Math.max(WIDE_IN_LARGE_SCOPE, Math.floor((WIDE_IN_SMALL_SCOPE + forBudget) * smallness));
  return { wide, narrow: Math.max(0, WIDE_IN_LARGE_SCOPE + forBudget - wide) };
}

/** Rough stand-ins for the signals of the same names, which only have to get a message past the cut. */
const PERIOD_BOOST = 2.5;
const SPEAKER_BOOST = 1.4;
const USER_BOOST = 1.2;

/** How many of the things that the user told are read for their meaning alone. */
const NEAREST_TOLD = 24;
/** A request for advice depends on those more than on anything else, and most on the ones that last. */
const NEAREST_TOLD_FOR_ADVICE = 60;
const LASTING_BONUS_FOR_ADVICE = 0.2;
const NEAREST_TO_BEST = 3;
/** Work that is taken up again mostly stopped a short while ago. */
const LATEST_FOR_WORK = 100;
/** In days, each of which costs a read of the index. Most of what happens in a longer period is also told in it. */
const LONGEST_PERIOD = 31;

/**
 * Finds the messages worth ranking: the best matches by words and by meaning, those of a category or time asked for,
 * and their neighbours.
 */
export async function findCandidates(
  tx: ReadTransaction,
  asked: Query,
  options: CandidateOptions,
): Promise<FoundCandidates> {
  const { allows, filter } = options;
  const { index, lastSeq, messages } = tx.state;
  const { wide, narrow } = reachFor(options.budget, options.isHurried ? Number.POSITIVE_INFINITY : messages);
  const limit = wide + narrow;

  const categoryTerms = asked.intent.categories.map((category) => categoryTerm(categoryBit(category)));
  // An embedder finds what is near better than the sketches do, but knows nothing of what lasts.
  const usesSketches = asked.meaning !== undefined && (options.extra === undefined || asked.intent.advice > 0.5);
  const meaningTerms = usesSketches ? sketchTerms(lastSeq) : [];
  const relatedTerms = [...asked.related.values()].flat();
  const days = asked.periods.flatMap((period) => dayTerms(period, LONGEST_PERIOD));
  const postings = await readPostingLists(tx, [
    ...asked.terms,
    ...relatedTerms,
    ...categoryTerms,
    ...meaningTerms,
    ...days,
    ...(options.isUnasked ? BEARING_TERMS : []),
  ]);
  const entriesOf = (term: number): Uint8Array[] => postings.get(term) ?? [];
  const query = await respell(tx, asked, postings);
  const held = weighTerms(query, postings, index);
  const terms = mostTelling(held);

  const { wantsLastChat } = query.intent;
  const happened = new Set(days.flatMap(entriesOf).flatMap((entries) => [...holdersOf(entries)]));
  const said =
    wantsLastChat && query.periods.length === 0
      ? await messagesOfLastChat(tx, filter, allows, limit)
      : await messagesOfPeriods(tx, query.periods, filter, query.isDateOnly ? 4 * limit : limit / 2);
  const dated = [...new Set([...said, ...[...happened].slice(-limit)])];
  const wantsTalk = query.terms.some((term) => isTalk(term) || isVague(term));
  const isDateOnly = query.isDateOnly && categoryTerms.length === 0 && (wantsTalk || terms.length === 0);
  const isPeriodOnly = isDateOnly || (wantsLastChat && query.isTopicless);

  const candidates = new Map<number, Candidate>();
  const inPeriod = isPeriodOnly ? new Set(dated) : undefined;
  const admits = (seq: number): boolean =>
    isAnalysed(tx.state, seq) && (allows?.(seq) ?? true) && (inPeriod?.has(seq) ?? true);
  const read = async (seqs: number[], radius: number): Promise<void> => {
    if (seqs.length > 0) addCandidates(candidates, await tx.store.surroundings(seqs, radius), radius, admits);
  };

  if (isPeriodOnly) await read(dated, 1);
  else {
    const search = { averageLength: averageLength(index), allows, boost: boostFor(query), limit };
    const matches = searchPostings(terms, search);
    const ofCategories = categoryTerms.flatMap((term) =>
      searchPostings([{ entries: entriesOf(term), weight: 1 }], search),
    );
    const sketches = meaningTerms.flatMap(entriesOf);
    const near = usesSketches ? nearestTold(query, sketches, allows) : [];
    const latest = matches.length > 0 ? await latestFor(tx, query) : [];
    const widely = matches.slice(0, wide);
    await read(widely, 2);
    const best = candidates.get(matches[0] ?? 0);
    const subjects = best && usesSketches ? subjectsOf(best) : [];
    const isOther = (seq: number): boolean => seq !== matches[0] && admits(seq);
    const alike = subjects.flatMap((meaning) =>
      searchSketches(sketches, { meaning, limit: NEAREST_TO_BEST, lastingBonus: 0, allows: isOther }),
    );
    const others = new Set([
      ...matches,
      ...ofCategories,
      ...dated,
      ...near,
      ...latest,
      ...alike,
      ...(options.extra ?? []),
    ]);
    await read([...others].slice(widely.length), 1);
  }
  const droppedTerms = terms.length < held.length;
  return {
    query,
    candidates: [...candidates.values()].sort(newestFirst),
    happened,
    terms,
    droppedTerms,
    isPeriodOnly,
    bearing: bearingIn(entriesOf),
  };
}

/** What the best match states, if it states one thing. Of several, which of them matched is not known yet. */
function subjectsOf({ analysis }: Candidate): Meaning[] {
  const statements = statementsOf(analysis);
  return statements.length === 1 ? statements.map((part) => analysis.meaning(part)) : [];
}

function nearestTold({ meaning, intent }: Query, sketches: Uint8Array[], allows: CandidateOptions['allows']): number[] {
  if (!meaning) return [];
  // A name is found by its letters, and would draw in everything said to or of that person.
  const unnamed = meaning.words.filter((word, at) => !isName(word, meaning.words[at - 1]));
  const wanted = meaningOf(unnamed.some(isTopical) ? unnamed : meaning.words, meaning.vectors);
  if (!wanted) return [];
  const limit = Math.round(NEAREST_TOLD + intent.advice * (NEAREST_TOLD_FOR_ADVICE - NEAREST_TOLD));
  return searchSketches(sketches, {
    meaning: wanted,
    limit,
    lastingBonus: intent.advice * LASTING_BONUS_FOR_ADVICE,
    allows,
  });
}

/** Every second one, since each brings its neighbours. */
async function latestFor(tx: ReadTransaction, { intent, now }: Query): Promise<number[]> {
  if (intent.work < 0.5) return [];
  const seqs = await messagesOfPeriods(tx, [{ from: 0, to: now + 1 }], undefined, LATEST_FOR_WORK);
  return seqs.filter((_, back) => back % 2 === 0);
}

function boostFor({ terms, periods, cues }: Query): Boost {
  // A tag is a short digest, and among many terms one would always seem to be the speaker's name.
  const named = new Set(terms.length <= 16 ? terms.map((term) => speakerTag(false, term) >> 1) : []);
  const bySpeaker = new Float64Array(SPEAKER_TAGS);
  for (let tag = 0; tag < SPEAKER_TAGS; tag++) {
    const isWantedRole = (tag % 2 === 1) === cues.wantsAssistant;
    bySpeaker[tag] = (named.has(tag >> 1) ? SPEAKER_BOOST : 1) * (isWantedRole ? USER_BOOST : 1);
  }
  const byTime = (time: number): number => (isWithin(time, periods, TOLD_WITHIN_MS) ? PERIOD_BOOST : 1);
  return { bySpeaker, byTime: periods.length > 0 ? byTime : undefined };
}
