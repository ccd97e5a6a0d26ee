import { overlap } from '../base/spans.ts';
import { isSameStatement } from '../statements/statement-ref.ts';
import type { ScopeReader } from '../store/contract.ts';
import type { ReadTransaction, WriteTransaction } from '../store/scope-context.ts';
import { lookAhead, storedClaims } from './chains.ts';
import type { Claim, Detector, Judgement } from './detect/claim.ts';
import { type Link, type Pair, type Pairs, pairsOn } from './pairs.ts';
import { type Challenge, strongestLinks } from './strongest.ts';

/** Statements are linked afresh this many at a time, which bounds the claims held in memory. */
const RELINK_BATCH = 100;

let loading: Promise<Detector> | undefined;

/** The cues and the weights stay out of a process that only recalls. */
export function loadDetector(): Promise<Detector> {
  loading ??= import('./detect/detector.ts').then((module) => module.createDetector());
  return loading;
}

/** What is on record about one earlier statement. */
export interface History extends Pairs {
  /** The claims of the messages that its verdicts of `both` name. */
  dismissed: Claim[];
}

export async function readHistories(tx: ReadTransaction, claims: readonly Claim[]): Promise<Map<Claim, History>> {
  const { links, verdicts } = await pairsOn(
    tx,
    claims.map(({ ref }) => ref.seq),
  );
  const settled = await storedClaims(
    tx.store,
    verdicts.filter(({ kind }) => kind === 'both').map(({ laterSeq }) => laterSeq),
  );
  const linksOf = Map.groupBy(links, ({ earlierSeq }) => earlierSeq);
  const verdictsOf = Map.groupBy(verdicts, ({ earlierSeq }) => earlierSeq);
  return new Map(
    claims.map((claim) => {
      const isAbout = ({ earlier }: Pair): boolean => isSameStatement(earlier, claim.ref);
      const own = verdictsOf.get(claim.ref.seq)?.filter(isAbout) ?? [];
      const dismissed = settled.filter(({ ref }) => own.some(({ laterSeq }) => ref.seq === laterSeq));
      return [claim, { links: linksOf.get(claim.ref.seq)?.filter(isAbout) ?? [], verdicts: own, dismissed }];
    }),
  );
}

/** Whether a person has already let this stand beside the statement: any clause of that message, or the same again. */
export function isDismissed({ part, offer }: Judgement, by: Claim, history: History, detector: Detector): boolean {
  return history.verdicts.some(({ kind, earlier, later }) => {
    if (kind !== 'both' || !overlap(earlier, part)) return false;
    const settled = history.dismissed.filter(({ ref }) => ref.seq === later.seq);
    return later.seq === by.ref.seq || settled.some((claim) => detector.offersOf(claim).includes(offer));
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
  const histories = await readHistories(tx, [...ahead.keys()]);
  const is = [...histories].flatMap(([claim, history]) => {
    const challenges = [...(ahead.get(claim) ?? [])].flatMap((by): Challenge[] => {
      const judgement = detector.judge(claim, by);
      const counts = judgement && (judgement.kind === 'ownUse' || !isDismissed(judgement, by, history, detector));
      return counts ? [{ ...judgement, by }] : [];
    });
    return strongestLinks(claim, challenges);
  });
  const was = [...histories.values()].flatMap(({ links }) => links);
  await tx.store.remove(
    'links',
    apart(was, is).map(({ id }) => [id]),
  );
  await tx.store.put({ links: [...new Map(apart(is, was).map((link) => [link.id, link])).values()] });
}

function apart(own: readonly Link[], others: readonly Link[]): Link[] {
  const known = new Set(others.map((link) => JSON.stringify(link)));
  return own.filter((link) => !known.has(JSON.stringify(link)));
}

/** The filed claims of the earlier statements of these pairs. */
export async function earlierClaims(store: ScopeReader, pairs: readonly Pair[]): Promise<Claim[]> {
  const wanted = Map.groupBy(pairs, ({ earlierSeq }) => earlierSeq);
  const claims = await storedClaims(store, [...wanted.keys()]);
  return claims.filter(
    ({ standing, ref }) => standing && wanted.get(ref.seq)?.some(({ earlier }) => isSameStatement(earlier, ref)),
  );
}
