import { overlap } from '../base/spans.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import { isSameStatement } from '../statements/statement-ref.ts';
import type { ScopeReader } from '../store/contract.ts';
import { pinnedAmong } from '../store/pins.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { lookAhead, storedClaims } from './chains.ts';
import type { Link, Verdict } from './change.ts';
import type { Claim, Detector, Judgement } from './detect/claim.ts';
import { loadDetector } from './load-detector.ts';
import { CONFLICT, LINK_KINDS, linkNote, parseLinks, REPLACEMENT } from './notes.ts';
import { type Challenge, strongestLinks } from './strongest.ts';

/** Statements are linked afresh this many at a time, which bounds the claims held in memory. */
const RELINK_BATCH = 100;

/** What is on record about one earlier statement. */
export interface Standing {
  links: Link[];
  verdicts: Verdict[];
  /** The claims that its verdicts of `both` name. */
  dismissed: Claim[];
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
      const isAbout = ({ earlier }: Link | Verdict): boolean => isSameStatement(earlier, claim.ref);
      const own = verdictsOf.get(claim.ref.seq)?.filter(isAbout) ?? [];
      const dismissed = settled.filter(({ ref }) => own.some(({ later }) => isSameStatement(ref, later)));
      return [claim, { links: linksOf.get(claim.ref.seq)?.filter(isAbout) ?? [], verdicts: own, dismissed }];
    }),
  );
}

/** Whether a person has already said that what this judgement found may stand beside the statement. */
export function isDismissed({ part, offer }: Judgement, by: Claim, standing: Standing, detector: Detector): boolean {
  return standing.verdicts.some(({ kind, earlier, later }) => {
    if (kind !== 'both' || !overlap(earlier, part)) return false;
    const settled = standing.dismissed.filter(({ ref }) => isSameStatement(ref, later));
    return isSameStatement(later, by.ref) || settled.some((claim) => detector.offersOf(claim).includes(offer));
  });
}

/** Works out the links of these stored statements from scratch. */
export async function relink(tx: WriteTransaction, claims: readonly Claim[]): Promise<void> {
  const distinct = [...new Map(claims.map((claim) => [`${claim.ref.seq} ${claim.ref.start}`, claim])).values()];
  for (let start = 0; start < distinct.length; start += RELINK_BATCH) {
    await linkTo(tx, await lookAhead(tx.store, distinct.slice(start, start + RELINK_BATCH)));
  }
}

/** Sets the links of each statement, given all the later claims that may bear on it. */
export async function linkTo(tx: WriteTransaction, ahead: ReadonlyMap<Claim, Iterable<Claim>>): Promise<void> {
  if (ahead.size === 0) return;
  const detector = await loadDetector();
  const claims = [...ahead.keys()];
  const standings = await readStandings(tx.store, claims);
  const seqs = claims.map(({ ref }) => ref.seq);
  const pinned = await pinnedAmong(tx, seqs);
  const is = [...standings].flatMap(([claim, standing]) => {
    const challenges = [...(ahead.get(claim) ?? [])].flatMap((by): Challenge[] => {
      const judgement = detector.judge(claim, by);
      const counts = judgement && (judgement.kind === 'ownUse' || !isDismissed(judgement, by, standing, detector));
      return counts ? [{ ...judgement, by }] : [];
    });
    const links = strongestLinks(claim.ref, challenges);
    // Only a verdict replaces a pinned message.
    return pinned.has(claim.ref.seq) ? links.map((link): Link => ({ ...link, kind: 'conflict' })) : links;
  });
  const was = [...standings.values()].flatMap(({ links }) => links);
  await swapLinks(tx, was, is);
}

async function swapLinks(tx: WriteTransaction, was: readonly Link[], is: readonly Link[]): Promise<void> {
  const apart = (own: readonly Link[], others: readonly Link[]): Link[] => {
    const known = new Set(others.map((link) => JSON.stringify(link)));
    return own.filter((link) => !known.has(JSON.stringify(link)));
  };
  for (const [kind, gone] of Map.groupBy(apart(was, is), (link) => link.kind)) {
    const keys = gone.map(({ id }) => id);
    await tx.store.deleteNotes(kind === 'replaced' ? REPLACEMENT : CONFLICT, keys);
  }
  const added = new Map(apart(is, was).map((link) => [link.id, linkNote(link)]));
  if (added.size > 0) await tx.store.putNotes([...added.values()]);
}

/** The filed claims of these statements. */
export async function claimsAt(store: ScopeReader, statements: readonly StatementRef[]): Promise<Claim[]> {
  const wanted = Map.groupBy(statements, ({ seq }) => seq);
  const claims = await storedClaims(store, [...wanted.keys()]);
  return claims.filter(({ standing, ref }) => standing && wanted.get(ref.seq)?.some((at) => isSameStatement(at, ref)));
}

/** Call it when these messages were pinned or unpinned. */
export async function relinkMessages(tx: WriteTransaction, seqs: readonly number[]): Promise<void> {
  const statements = (await storedClaims(tx.store, seqs)).filter(({ standing }) => standing);
  await relink(tx, statements);
}
