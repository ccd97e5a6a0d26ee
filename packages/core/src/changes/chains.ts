import { isPauseDue, pause } from '../base/pacer.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { ScopeReader } from '../store/contract.ts';
import { comparePositions, type Position } from '../store/rows.ts';
import type { ReadTransaction, ScopeState, WriteTransaction } from '../store/scope-context.ts';
import type { Key, KeyRange, Tables } from '../store/tables.ts';
import { type Claim, kindOfTopic, packClaim, TOPIC, unpackClaim } from './detect/claim.ts';

// Each topic has two chains in order of speaking: its standing claims, and its passing ones. A claim is compared with
// the last few standing claims before it, so the work is bounded, and a hundred "run npm test" do not push "I use npm"
// out of sight.

const WINDOWS: Record<number, number> = { [TOPIC.word]: 6, [TOPIC.field]: 16, [TOPIC.measure]: 1, [TOPIC.subject]: 5 };
/** When a statement is linked afresh, this many of the first passing claims after it are read, and of the last. */
const MAX_PASSING = 250;
/** Further from 1970 than any date, in milliseconds. */
const END_OF_TIME = 9e15;

export const windowOf = (topic: number): number => WINDOWS[kindOfTopic(topic)] as number;

type TopicRow = Tables['topics'];

const standingChain = (topic: number): number => topic | 1;
const passingChain = (topic: number): number => topic;
const keyOf = (chain: number, { ref, nth }: Claim): Key => [chain, ref.createdAt, ref.seq, nth];
const endOf = (chain: number): Key => [chain, END_OF_TIME, 0, 0];
const byTime = (a: Claim, b: Claim): number => compareStatements(a.ref, b.ref);

function topicRowsOf(claims: readonly Claim[]): TopicRow[] {
  return claims.flatMap(({ ref: { createdAt, seq }, nth, standing, topics }) =>
    topics.map((topic) => ({ chain: standing ? standingChain(topic) : passingChain(topic), createdAt, seq, nth })),
  );
}

export async function fileClaims({ store, state }: WriteTransaction, claims: readonly Claim[]): Promise<void> {
  for (const { ref } of claims) {
    if (!isBackdated(state, ref)) state.latestClaim = { createdAt: ref.createdAt, seq: ref.seq };
  }
  // In order of key, so that each page is visited once.
  await store.put({ claims: claims.map(packClaim), topics: topicRowsOf(claims).sort((a, b) => a.chain - b.chain) });
}

export async function unfileClaims({ store }: WriteTransaction, claims: readonly Claim[]): Promise<void> {
  await store.remove(
    'claims',
    claims.map(({ ref, nth }) => [ref.seq, nth]),
  );
  await store.remove(
    'topics',
    topicRowsOf(claims).map(({ chain, createdAt, seq, nth }) => [chain, createdAt, seq, nth]),
  );
}

export async function storedClaims(store: ScopeReader, seqs: readonly number[]): Promise<Claim[]> {
  return (await store.find('claims', ['seq'], seqs)).map(unpackClaim);
}

/** Each claim is one object, however many of the lists hold it. */
async function claimsOf(store: ScopeReader, lists: readonly TopicRow[][]): Promise<Claim[][]> {
  const bySeq = Map.groupBy(
    await storedClaims(
      store,
      lists.flat().map(({ seq }) => seq),
    ),
    ({ ref }) => ref.seq,
  );
  return lists.map((rows) => rows.flatMap(({ seq, nth }) => bySeq.get(seq)?.find((claim) => claim.nth === nth) ?? []));
}

/** The standing claims on a topic that come just before this claim, or without one, last of all. */
function windowBefore(topic: number, claim?: Claim): KeyRange {
  const chain = standingChain(topic);
  return {
    after: [chain, -END_OF_TIME, 0, 0],
    before: claim ? keyOf(chain, claim) : endOf(chain),
    order: 'desc',
    limit: windowOf(topic),
  };
}

function standingAfter(topic: number, claim: Claim, limit: number): KeyRange {
  return { after: keyOf(standingChain(topic), claim), before: endOf(standingChain(topic)), order: 'asc', limit };
}

/** Whether something that was said after it may be filed already. */
export function isBackdated({ latestClaim }: ScopeState, said: Position): boolean {
  return latestClaim !== undefined && comparePositions(said, latestClaim) <= 0;
}

/** For each of these claims, which are not filed yet, the standing claims that it may replace. Two trips. */
export async function lookBack(
  { store, state }: ReadTransaction,
  claims: readonly Claim[],
): Promise<Map<Claim, Set<Claim>>> {
  const inOrder = claims.toSorted(byTime);
  const ranges: KeyRange[] = [];
  const tails = new Map<number, number>();
  const rangeFor = (topic: number, claim: Claim): number => {
    if (isBackdated(state, claim.ref)) return ranges.push(windowBefore(topic, claim)) - 1;
    if (!tails.has(topic)) tails.set(topic, ranges.push(windowBefore(topic)) - 1);
    return tails.get(topic) as number;
  };
  const places = inOrder.map((claim) => claim.topics.map((topic) => rangeFor(topic, claim)));
  const stored = state.latestClaim ? await claimsOf(store, await store.ranges('topics', ranges)) : [];

  const windows = new Map<Claim, Set<Claim>>();
  const unfiled = new Map<number, Claim[]>();
  for (const [at, claim] of inOrder.entries()) {
    const seen = claim.topics.flatMap((topic, nth) => {
      const fresh = unfiled.get(topic) ?? [];
      if (claim.standing) unfiled.set(topic, [...fresh, claim].slice(-windowOf(topic)));
      return [...(stored[places[at]?.[nth] as number] ?? []), ...fresh].sort(byTime).slice(-windowOf(topic));
    });
    windows.set(claim, new Set(seen));
    if (isPauseDue()) await pause();
  }
  return windows;
}

/** The stored standing claims that come just before any of these. */
export async function standingBefore(store: ScopeReader, claims: readonly Claim[]): Promise<Claim[]> {
  const ranges = claims.flatMap((claim) => claim.topics.map((topic) => windowBefore(topic, claim)));
  return [...new Set((await claimsOf(store, await store.ranges('topics', ranges))).flat())];
}

/** The messages whose standing claims come next on the topics of these. */
export async function seqsFiledAfter(store: ScopeReader, claims: readonly Claim[], limit: number): Promise<number[]> {
  const ranges = claims.flatMap((claim) => claim.topics.map((topic) => standingAfter(topic, claim, limit)));
  return (await store.ranges('topics', ranges)).flat().map(({ seq }) => seq);
}

/** The mirror of `lookBack`: for each standing claim, the stored claims that may replace it. Three trips, as a rule. */
export async function lookAhead(store: ScopeReader, claims: readonly Claim[]): Promise<Map<Claim, Set<Claim>>> {
  const places = claims.flatMap((claim) => claim.topics.map((topic) => ({ claim, topic })));
  const standing = await store.ranges(
    'topics',
    places.map(({ claim, topic }) => standingAfter(topic, claim, windowOf(topic))),
  );
  const inSight = places.map(({ claim, topic }, at): KeyRange => {
    const chain = passingChain(topic);
    const last = standing[at]?.[windowOf(topic) - 1];
    const before = last ? [chain, last.createdAt, last.seq, last.nth] : endOf(chain);
    return { after: keyOf(chain, claim), before, order: 'asc', limit: MAX_PASSING };
  });
  const passing = await store.ranges('topics', inSight);
  const crowded = [...inSight.entries()].filter(([at]) => passing[at]?.length === MAX_PASSING);
  const latest = await store.ranges(
    'topics',
    crowded.map(([, range]) => ({ ...range, order: 'desc' })),
  );
  for (const [nth, [at]] of crowded.entries()) passing[at]?.push(...(latest[nth] ?? []));

  const found = await claimsOf(
    store,
    standing.map((rows, at) => rows.concat(passing[at] ?? [])),
  );
  const ahead = new Map(claims.map((claim) => [claim, new Set<Claim>()]));
  for (const [at, { claim }] of places.entries()) for (const later of found[at] ?? []) ahead.get(claim)?.add(later);
  return ahead;
}
