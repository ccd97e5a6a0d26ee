import { categoryBit } from '../../base/categories.ts';
import { averageLength } from '../../index/bm25.ts';
import { categoryTerm, speakerTag } from '../../index/entries.ts';
import { readPostings } from '../../index/read.ts';
import { searchPostings } from '../../index/search.ts';
import { isAnalysed } from '../../index/update.ts';
import type { RowFilter } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { isWithin, type Period, type Query, TOLD_WITHIN_MS } from '../query/query.ts';
import { addCandidates, type Candidate, newestFirst } from './candidate.ts';
import { mostTelling, type QueryTerm, weighTerms } from './terms.ts';

export interface CandidateOptions {
  budget: number;
  filter: RowFilter | undefined;
  /** A message that fails this is neither a match nor a neighbour. It covers `filter`. */
  allows: ((seq: number) => boolean) | undefined;
  /** Seqs found some other way, which are ranked with the rest. */
  extra?: readonly number[];
}

export interface FoundCandidates {
  /** Newest first. */
  candidates: Candidate[];
  terms: QueryTerm[];
  droppedTerms: boolean;
  /** The question asks for a time and nothing else, and these turns are that time's. */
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

/** Finds the messages worth ranking: the best matches, those of a category or time asked for, and their neighbours. */
export async function findCandidates(
  tx: ReadTransaction,
  query: Query,
  options: CandidateOptions,
): Promise<FoundCandidates> {
  const { allows } = options;
  const { index } = tx.state;
  const { wide, narrow } = reachFor(options.budget, tx.state.messages);
  const limit = wide + narrow;

  const categoryTerms = query.categories.map((category) => categoryTerm(categoryBit(category)));
  const postings = await readPostings(tx, [...query.terms, ...[...query.related.values()].flat(), ...categoryTerms]);
  const held = weighTerms(query, postings, index);
  const terms = mostTelling(held);
  const search = { averageLength: averageLength(index), allows, boost: boostFor(query) };

  const dated = await messagesOfPeriods(tx, query.periods, options.filter, query.isDateOnly ? 4 * limit : limit / 2);
  const isPeriodOnly =
    query.isDateOnly && query.categories.length === 0 && (query.cues.wantsTalk || terms.length === 0);
  const ofCategories = categoryTerms.map((term) => ({ entries: postings.get(term) as Uint8Array, weight: 1 }));
  const matches = isPeriodOnly ? [] : searchPostings(terms, { ...search, limit });
  const others = isPeriodOnly
    ? dated
    : [
        ...ofCategories.flatMap((each) => searchPostings([each], { ...search, limit })),
        ...dated,
        ...(options.extra ?? []),
      ];

  const candidates = new Map<number, Candidate>();
  const admits = (seq: number): boolean => isAnalysed(tx.state, seq) && (allows?.(seq) ?? true);
  const read = async (seqs: number[], radius: number): Promise<void> => {
    if (seqs.length > 0) addCandidates(candidates, await tx.store.surroundings(seqs, radius), radius, admits);
  };
  await read(matches.slice(0, wide), 2);
  await read([...matches.slice(wide), ...others], 1);
  const kept = [...candidates.values()].filter(
    ({ outline }) => !isPeriodOnly || isWithin(outline.createdAt, query.periods),
  );
  return { candidates: kept.sort(newestFirst), terms, droppedTerms: terms.length < held.length, isPeriodOnly };
}

function boostFor({ terms, periods, cues }: Query): (speaker: number, time: number) => number {
  const named = new Uint8Array(128);
  // A tag is a short digest, and among many terms one would always seem to be the speaker's name.
  if (terms.length <= 16) for (const term of terms) named[speakerTag(false, term) >> 1] = 1;
  return (speaker, time) =>
    (named[speaker >> 1] ? SPEAKER_BOOST : 1) *
    (((speaker & 1) === 1) === cues.wantsAssistant ? USER_BOOST : 1) *
    (isWithin(time, periods, TOLD_WITHIN_MS) ? PERIOD_BOOST : 1);
}

/** The newest of each period, where it has too many. */
async function messagesOfPeriods(
  tx: ReadTransaction,
  periods: readonly Period[],
  filter: RowFilter | undefined,
  limit: number,
): Promise<number[]> {
  const seqs: number[] = [];
  for (const { from, to } of periods) {
    const [since, until] = [Math.max(from, filter?.since ?? from), Math.min(to, filter?.until ?? to)];
    const page = {
      filter: { ...filter, since, until },
      order: 'desc',
      limit: Math.ceil(limit / periods.length),
    } as const;
    for (const { seq } of await tx.store.page(page)) seqs.push(seq);
  }
  return seqs;
}
