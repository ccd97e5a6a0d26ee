import { DAY_MS } from '../../base/calendar.ts';
import { categoryTerm } from '../../search/entries.ts';
import { holdersOf, timesOf } from '../../search/holders.ts';
import { readPostings } from '../../search/read.ts';
import { isAnalysed } from '../../search/update.ts';
import type { Sort } from '../../statements/classifier/kinds.ts';
import { sortBit } from '../../statements/shelves.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { addCandidates, type Candidate, newestFirst } from '../candidates/candidate.ts';
import type { FoundCandidates } from '../candidates/find.ts';
import { isWithin, type Query, TOLD_WITHIN_MS } from '../query/query.ts';

/** The most of a shelf that one recall reads. */
const MOST_READ = 1000;
/** A piece that is dropped in passing may be of no clear sort, so the user's latest messages are all looked at. */
const LATEST_READ = 150;
const FRINGE = 100;

/** The messages that may belong in a whole answer. */
export interface Pool {
  /** Newest first, with the turns beside them. */
  candidates: Candidate[];
  /** The times of those on the shelf that were not read. */
  unread: number[];
  /** The seqs of the last that were. If none of those belongs, the unread ones will not either. */
  fringe: ReadonlySet<number>;
}

export interface PoolOptions {
  allows: ((seq: number) => boolean) | undefined;
  /** Epoch milliseconds. What was said later is on an earlier page. */
  latest: number | undefined;
}

/**
 * Only amounts belong to the period in which they were told: a task from last month is still on this week's list. People
 * differ by a day on when a week begins, and tell of a thing in the days after it.
 */
function mayBeOfPeriod(time: number, sort: Sort, { periods, now }: Query): boolean {
  const past = sort === 'amounts' ? periods.filter(({ from }) => from <= now) : [];
  return past.length === 0 || isWithin(time + DAY_MS, past, TOLD_WITHIN_MS);
}

/** Reads the sort's shelf, the latest messages, and what the turn's own words and meaning found. Of a long shelf, the likeliest and newest. */
export async function findPool(
  tx: ReadTransaction,
  found: FoundCandidates,
  sort: Sort,
  { allows, latest = Infinity }: PoolOptions,
): Promise<Pool> {
  const admits = (seq: number): boolean => isAnalysed(tx.state, seq) && (allows?.(seq) ?? true);
  const isInTime = (seq: number, time: number): boolean =>
    time <= latest && (mayBeOfPeriod(time, sort, found.query) || found.happened.has(seq));
  const [entries = new Uint8Array()] = (await readPostings(tx, [categoryTerm(sortBit(sort))])).values();
  const shelf = [...timesOf(entries)].filter(([seq, time]) => admits(seq) && isInTime(seq, time));
  const matches = shelf.length > MOST_READ ? weightsOfMatches(found) : new Map<number, number>();
  shelf.sort(([seqA, a], [seqB, b]) => (matches.get(seqB) ?? 0) - (matches.get(seqA) ?? 0) || b - a);

  const met = found.candidates.flatMap(({ outline }) => (outline.role === 'user' ? outline.seq : []));
  const recent = await tx.store.page({
    filter: { role: 'user', until: latest === Infinity ? undefined : latest + 1 },
    order: 'desc',
    limit: LATEST_READ,
  });
  const seqs = [...met, ...recent.map(({ seq }) => seq), ...shelf.slice(0, MOST_READ).map(([seq]) => seq)];
  const candidates = new Map<number, Candidate>();
  // A chat names its document once, and the parts follow in its next turns.
  const radius = sort === 'document' ? 2 : 1;
  addCandidates(candidates, await tx.store.surroundings([...new Set(seqs.filter(admits))], radius), radius, admits);
  return {
    candidates: [...candidates.values()]
      .filter(({ outline }) => isInTime(outline.seq, outline.createdAt))
      .sort(newestFirst),
    unread: shelf.flatMap(([seq, time]) => (candidates.has(seq) ? [] : time)),
    fringe: new Set(shelf.slice(MOST_READ - FRINGE, MOST_READ).map(([seq]) => seq)),
  };
}

/** By seq, the weight of the query's terms that a message holds. */
function weightsOfMatches({ terms }: FoundCandidates): Map<number, number> {
  const weights = new Map<number, number>();
  for (const { entries, weight } of terms) {
    for (const seq of entries.flatMap((list) => [...holdersOf(list)]))
      weights.set(seq, (weights.get(seq) ?? 0) + weight);
  }
  return weights;
}
