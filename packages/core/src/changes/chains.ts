import { isPauseDue, pause, pauseIfDue } from '../base/pacer.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { ScopeReader } from '../store/contract.ts';
import type { Note, NoteInput, NoteRange } from '../store/rows.ts';
import { type Claim, FIELD_TOPIC, MEASURE_TOPIC, packClaim, unpackClaim } from './detect/claim.ts';
import { PASSING, STANDING } from './notes.ts';

// Each topic has two chains of notes in order of speaking: its standing claims, and its passing ones. A claim is
// compared with the last few standing claims before it, so the work is bounded, and a hundred "run npm test" do not
// push "I use npm" out of sight.

const FIELD_WINDOW = 16;
const WORD_WINDOW = 6;
/** When a statement is linked afresh, this many of the first passing claims after it are read, and of the last. */
const MAX_PASSING = 250;
/** The most that a Date can be from 1970, in milliseconds. */
const TIME_RANGE = 8.64e15;

export function windowOf(topic: string): number {
  if (topic.startsWith(MEASURE_TOPIC)) return 1;
  return topic.startsWith(FIELD_TOPIC) ? FIELD_WINDOW : WORD_WINDOW;
}

const [SEQ_DIGITS, START_DIGITS] = [7, 6];
const digits = (value: number, width: number): string => value.toString(32).padStart(width, '0');

/** Sorts as `compareStatements` does. */
function placeOf({ createdAt, seq, start }: StatementRef): string {
  const time = createdAt < 0 ? `-${digits(TIME_RANGE + createdAt, 11)}` : digits(createdAt, 11);
  return time + digits(seq, SEQ_DIGITS) + digits(start, START_DIGITS);
}

const keyOf = (topic: string, ref: StatementRef): string => `${topic} ${placeOf(ref)}`;
const startOf = (topic: string): string => `${topic} `;
const endOf = (topic: string): string => `${topic}!`;

export function seqInKey(key: string): number {
  return Number.parseInt(key.slice(-SEQ_DIGITS - START_DIGITS, -START_DIGITS), 32);
}

/** The messages that come next in the chains of these standing notes. */
export async function seqsFiledAfter(store: ScopeReader, notes: readonly Note[], limit: number): Promise<number[]> {
  const byTopic = Map.groupBy(notes.map(({ key }) => key).sort(), (key) => key.slice(0, key.indexOf(' ')));
  const ranges = [...byTopic].flatMap(([topic, keys]) =>
    keys.map(
      (from, index): NoteRange => ({ kind: STANDING, from, to: keys[index + 1] ?? endOf(topic), order: 'asc', limit }),
    ),
  );
  return (await store.noteRanges(ranges)).flat().map(({ key }) => seqInKey(key));
}

function lastBefore(kind: string, topic: string, to: string, limit: number): NoteRange {
  return { kind, from: startOf(topic), to, order: 'desc', limit };
}

export function claimNotes(claim: Claim): NoteInput[] {
  const kind = claim.standing ? STANDING : PASSING;
  const value = packClaim(claim);
  return claim.topics.map((topic) => ({ kind, key: keyOf(topic, claim.ref), value, sources: [claim.ref.seq] }));
}

/** Gives the same object for each of a claim's notes. */
export function claimParser(): (note: Note) => Claim {
  const parsed = new Map<string, Claim>();
  return ({ value }) => {
    const claim = parsed.get(value) ?? unpackClaim(value);
    parsed.set(value, claim);
    return claim;
  };
}

export async function storedClaims(store: ScopeReader, seqs: readonly number[]): Promise<Claim[]> {
  if (seqs.length === 0) return [];
  return [...new Set((await store.notesFrom([STANDING, PASSING], seqs)).map(claimParser()))];
}

const byTime = (a: Claim, b: Claim): number => compareStatements(a.ref, b.ref);

export interface LookBack {
  /** For each claim, the standing claims that it may replace. */
  before: Map<Claim, Set<Claim>>;
  /** The standing claims that have something stored after them, each with those it comes just after. */
  backdated: Map<Claim, Claim[]>;
}

/** For claims that are not filed yet. One trip, and a second if some are backdated. */
export async function lookBack(store: ScopeReader, claims: readonly Claim[]): Promise<LookBack> {
  const byTopic = new Map<string, Claim[]>();
  for (const claim of claims.toSorted(byTime)) {
    for (const topic of claim.topics) {
      const group = byTopic.get(topic);
      if (group) group.push(claim);
      else byTopic.set(topic, [claim]);
    }
  }
  const groups = [...byTopic];
  const tails = await store.noteRanges(
    groups.flatMap(([topic]) => [
      lastBefore(STANDING, topic, endOf(topic), windowOf(topic)),
      lastBefore(PASSING, topic, endOf(topic), 1),
    ]),
  );

  const places = groups.flatMap(([topic, group], index) => {
    const [standing = [], passing = []] = [tails[2 * index], tails[2 * index + 1]];
    const said = group.filter((claim) => claim.standing);
    let saidBefore = 0;
    return group.map((claim) => {
      const key = keyOf(topic, claim.ref);
      const fresh = said.slice(Math.max(0, saidBefore - windowOf(topic)), saidBefore);
      if (claim.standing) saidBefore++;
      const isAmongStanding = (standing[0]?.key ?? '') > key;
      const isBackdated = isAmongStanding || (passing[0]?.key ?? '') > key;
      return { topic, claim, key, fresh, stored: standing, isAmongStanding, isBackdated };
    });
  });
  await pauseIfDue();
  const inside = places.filter((place) => place.isAmongStanding);
  if (inside.length > 0) {
    const found = await store.noteRanges(
      inside.map(({ topic, key }) => lastBefore(STANDING, topic, key, windowOf(topic))),
    );
    for (const [index, place] of inside.entries()) place.stored = found[index] ?? [];
  }

  const parse = claimParser();
  const result: LookBack = { before: new Map(claims.map((claim) => [claim, new Set()])), backdated: new Map() };
  for (const { topic, claim, fresh, stored, isBackdated } of places) {
    const window = [...stored.map(parse).reverse(), ...fresh].sort(byTime).slice(-windowOf(topic));
    for (const earlier of window) result.before.get(claim)?.add(earlier);
    if (isBackdated && claim.standing) result.backdated.set(claim, [...(result.backdated.get(claim) ?? []), ...window]);
    if (isPauseDue()) await pause();
  }
  return result;
}

/** The stored standing claims that come just before any of these. */
export async function standingBefore(store: ScopeReader, claims: readonly Claim[]): Promise<Claim[]> {
  const ranges = claims.flatMap(({ topics, ref }) =>
    topics.map((topic) => lastBefore(STANDING, topic, keyOf(topic, ref), windowOf(topic))),
  );
  return ranges.length === 0 ? [] : [...new Set((await store.noteRanges(ranges)).flat().map(claimParser()))];
}

/** The mirror of `lookBack`: for each standing claim, the stored claims that may replace it. Two trips, as a rule. */
export async function lookAhead(store: ScopeReader, claims: readonly Claim[]): Promise<Map<Claim, Set<Claim>>> {
  const places = claims.flatMap((claim) =>
    claim.topics.map((topic) => ({ claim, topic, from: `${keyOf(topic, claim.ref)}!` })),
  );
  const standing = await store.noteRanges(
    places.map(({ topic, from }) => ({ kind: STANDING, from, to: endOf(topic), order: 'asc', limit: windowOf(topic) })),
  );
  const inSight = places.map(({ topic, from }, index): NoteRange => {
    const to = standing[index]?.[windowOf(topic) - 1]?.key ?? endOf(topic);
    return { kind: PASSING, from, to, order: 'asc', limit: MAX_PASSING };
  });
  const passing = await store.noteRanges(inSight);
  const crowded = [...inSight.entries()].filter(([index]) => passing[index]?.length === MAX_PASSING);
  if (crowded.length > 0) {
    const latest = await store.noteRanges(crowded.map(([, range]) => ({ ...range, order: 'desc' })));
    for (const [at, [index]] of crowded.entries()) passing[index]?.push(...(latest[at] ?? []));
  }
  const parse = claimParser();
  const ahead = new Map(claims.map((claim) => [claim, new Set<Claim>()]));
  for (const [index, { claim }] of places.entries()) {
    for (const note of [...(standing[index] ?? []), ...(passing[index] ?? [])]) ahead.get(claim)?.add(parse(note));
  }
  return ahead;
}
