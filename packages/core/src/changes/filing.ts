import { isPauseDue, pause } from '../base/pacer.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { fileClaims, isBackdated, lookBack, standingBefore, storedClaims, unfileClaims } from './chains.ts';
import type { Claim } from './detect/claim.ts';
import { earlierClaims, type History, linkTo, loadDetector, readHistories, relink } from './link.ts';
import { type Change, pairsOn } from './pairs.ts';
import { applyVerdicts } from './read.ts';
import type { Challenge } from './strongest.ts';

/** Files the claims of these stored messages, links what they change, and returns the changes that touch them. */
export async function recordChanges(
  tx: WriteTransaction,
  added: readonly { row: MessageRow; claims: Claim[] }[],
): Promise<Change[]> {
  if (tx.ignoresChanges) {
    for (const { row } of added) tx.state.unlinkedFrom = Math.min(row.seq, tx.state.unlinkedFrom ?? row.seq);
    return [];
  }
  const claims = added.flatMap((each) => each.claims);
  if (claims.length === 0) return [];
  const detector = await loadDetector();
  const backdated = new Set(claims.filter(({ standing, ref }) => standing && isBackdated(tx.state, ref)));
  const windows = await lookBack(tx, claims);
  await fileClaims(tx, claims);

  const challenged = new Map<Claim, Challenge[]>();
  for (const [by, window] of windows) {
    for (const earlier of window) {
      const judgement = detector.judge(earlier, by);
      if (!judgement) continue;
      const challenges = challenged.get(earlier) ?? [];
      challenges.push({ ...judgement, by });
      challenged.set(earlier, challenges);
    }
    if (isPauseDue()) await pause();
  }
  if (challenged.size === 0 && backdated.size === 0) return [];

  // Nothing is stored after a new statement, so all that challenges it is at hand.
  const newest = claims.filter((claim) => challenged.has(claim) && !backdated.has(claim));
  await linkTo(tx, new Map(newest.map((claim) => [claim, challenged.get(claim)?.map(({ by }) => by) ?? []])));
  for (const claim of newest) challenged.delete(claim);

  // A backdated statement meets what was said after it, and may push an older one out of its successor's sight.
  const pushed = new Set([...backdated].flatMap((claim) => [...(windows.get(claim) ?? [])]));
  const histories = await readHistories(tx, [...new Set([...challenged.keys(), ...pushed])]);
  const stale = [...histories].filter(([claim, history]) => {
    if (pushed.has(claim) && history.links.length > 0) return true;
    return challenged.get(claim)?.some((challenge) => mayAlter(history, challenge));
  });
  await relink(tx, [...backdated, ...stale.map(([claim]) => claim)]);
  return applyVerdicts(
    await pairsOn(
      tx,
      claims.map(({ ref }) => ref.seq),
    ),
  );
}

/** False where a new challenge plainly leaves a statement's links as they are, which saves working them out again. */
function mayAlter({ links, verdicts }: History, { kind, part, by }: Challenge): boolean {
  const link = links.find(({ earlier }) => earlier.start === part.start);
  if (kind === 'ownUse') return link?.kind === 'replaced' && !link.isFinal;
  if (!link || verdicts.length > 0 || compareStatements(by.ref, link.later) < 0) return true;
  if (kind === 'replaced') return !link.isFinal;
  return kind === 'rivalUse' && link.kind === 'conflict';
}

/** Takes these messages' claims and links away. Call its result afterwards, to link what they leave behind. */
export async function unrecordChanges(tx: WriteTransaction, seqs: readonly number[]): Promise<() => Promise<void>> {
  const gone = new Set(seqs);
  const { links, verdicts } = await pairsOn(tx, seqs);
  const unlinked = [...links, ...verdicts].filter(({ earlierSeq }) => !gone.has(earlierSeq));
  // With a statement gone, those before it are in sight of claims that were too far away. With a passing remark
  // gone, the evidence for or against a silent shift is less.
  const claims = await storedClaims(tx.store, seqs);
  const uncovered = (await standingBefore(tx.store, claims)).filter(({ ref }) => !gone.has(ref.seq));
  const stale = [...(await earlierClaims(tx.store, unlinked)), ...uncovered];
  await unfileClaims(tx, claims);
  await tx.store.remove(
    'links',
    links.map(({ id }) => [id]),
  );
  return () => relink(tx, stale);
}
