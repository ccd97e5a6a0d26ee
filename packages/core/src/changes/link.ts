import type { StatementRef } from '../statements/statement-ref.ts';
import { compareStatements, isSameStatement } from '../statements/statement-ref.ts';
import type { ScopeReader } from '../store/contract.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { lookAhead, storedClaims } from './chains.ts';
import type { Change, Link, Verdict } from './change.ts';
import { changeId } from './change-id.ts';
import type { Claim, Detector } from './detect/claim.ts';
import { loadDetector } from './load-detector.ts';
import { CONFLICT, LINK_KINDS, linkNote, parseLinks, REPLACEMENT } from './notes.ts';

// A statement has one link at most: to the first statement that replaces it, failing that to the first passing
// remark that does, and failing that to the first claim in conflict with it. Whatever a person said may stand beside
// it is passed over. That depends only on what is stored, never on the order in which it came.

/** Statements are linked afresh this many at a time, which bounds the claims held in memory. */
const RELINK_BATCH = 100;

export interface Challenge {
  kind: Change['kind'];
  by: Claim;
}

/** What is on record about one earlier statement. */
export interface Standing {
  link: Link | undefined;
  verdicts: Verdict[];
  /** The claims that were settled as `both`. */
  dismissed: Claim[];
}

export function challengesTo(earlier: Claim, rivals: Iterable<Claim>, detector: Detector): Challenge[] {
  const challenges: Challenge[] = [];
  for (const by of rivals) {
    const { kind } = detector.judge(earlier, by);
    if (kind) challenges.push({ kind, by });
  }
  return challenges;
}

export async function readStandings(store: ScopeReader, claims: readonly Claim[]): Promise<Map<Claim, Standing>> {
  if (claims.length === 0) return new Map();
  const seqs = claims.map(({ ref }) => ref.seq);
  const { links, verdicts } = parseLinks(await store.notesFrom(LINK_KINDS, seqs));
  const both = verdicts.filter(({ kind }) => kind === 'both').map(({ later }) => later.seq);
  const settled = await storedClaims(store, both);
  const linksOf = Map.groupBy(links, ({ earlier }) => earlier.seq);
  const verdictsOf = Map.groupBy(verdicts, ({ earlier }) => earlier.seq);
  return new Map(
    claims.map((claim) => {
      const isAbout = ({ earlier }: { earlier: StatementRef }): boolean => isSameStatement(earlier, claim.ref);
      const own = verdictsOf.get(claim.ref.seq)?.filter(isAbout) ?? [];
      const dismissed = own.flatMap(({ kind, later }) =>
        kind === 'both' ? settled.filter(({ ref }) => isSameStatement(ref, later)) : [],
      );
      return [claim, { link: linksOf.get(claim.ref.seq)?.find(isAbout), verdicts: own, dismissed }];
    }),
  );
}

type LinkOffer = Pick<Link, 'kind' | 'later' | 'stated'>;

function isStronger(a: LinkOffer, b: LinkOffer): boolean {
  if (a.kind !== b.kind) return a.kind === 'replaced';
  return a.stated === b.stated || a.kind === 'conflict' ? compareStatements(a.later, b.later) < 0 : a.stated;
}

function strongest(
  earlier: Claim,
  challenges: readonly Challenge[],
  dismissed: readonly Claim[],
  detector: Detector,
): Link | undefined {
  let best: LinkOffer | undefined;
  for (const { kind, by } of challenges) {
    if (dismissed.some((claim) => detector.saySame(claim, by))) continue;
    const candidate = { kind, later: by.ref, stated: by.standing };
    if (!best || isStronger(candidate, best)) best = candidate;
  }
  return best && { id: changeId(earlier.ref, best.later), earlier: earlier.ref, ...best };
}

async function swapLinks(
  tx: WriteTransaction,
  swaps: readonly { from: Link | undefined; to: Link | undefined }[],
): Promise<void> {
  const real = swaps.filter(({ from, to }) => from?.id !== to?.id || from?.kind !== to?.kind);
  for (const [noteKind, kind] of [
    [REPLACEMENT, 'replaced'],
    [CONFLICT, 'conflict'],
  ] as const) {
    const keys = real.flatMap(({ from }) => (from?.kind === kind ? [from.id] : []));
    if (keys.length > 0) await tx.store.deleteNotes(noteKind, keys);
  }
  const notes = real.flatMap(({ to }) => (to ? [linkNote(to)] : []));
  if (notes.length > 0) await tx.store.putNotes(notes);
}

/** Weighs new challenges against the link that each statement already has. */
export async function addChallenges(
  tx: WriteTransaction,
  challenged: Map<Claim, Challenge[]>,
  standings: Map<Claim, Standing>,
): Promise<void> {
  const detector = await loadDetector();
  const swaps = [...challenged].flatMap(([claim, challenges]) => {
    const { link, dismissed = [] } = standings.get(claim) ?? {};
    const to = strongest(claim, challenges, dismissed, detector);
    return to && (!link || isStronger(to, link)) ? [{ from: link, to }] : [];
  });
  await swapLinks(tx, swaps);
}

/** Works out the links of these stored statements from scratch. */
export async function relink(tx: WriteTransaction, claims: readonly Claim[]): Promise<void> {
  const distinct = [...new Map(claims.map((claim) => [`${claim.ref.seq} ${claim.ref.start}`, claim])).values()];
  for (let start = 0; start < distinct.length; start += RELINK_BATCH) {
    const detector = await loadDetector();
    const batch = distinct.slice(start, start + RELINK_BATCH);
    const ahead = await lookAhead(tx.store, batch);
    const swaps = [...(await readStandings(tx.store, batch))].map(([claim, { link, dismissed }]) => {
      const challenges = challengesTo(claim, ahead.get(claim) ?? [], detector);
      return { from: link, to: strongest(claim, challenges, dismissed, detector) };
    });
    await swapLinks(tx, swaps);
  }
}

/** The filed claims of these statements. */
export async function claimsAt(store: ScopeReader, statements: readonly StatementRef[]): Promise<Claim[]> {
  const wanted = Map.groupBy(statements, ({ seq }) => seq);
  const claims = await storedClaims(store, [...wanted.keys()]);
  return claims.filter(({ standing, ref }) => standing && wanted.get(ref.seq)?.some((at) => isSameStatement(at, ref)));
}
