import { isPauseDue, mapPaced, pause } from '../base/pacer.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { claimNotes, lookBack, standingBefore, storedClaims } from './chains.ts';
import type { Change } from './change.ts';
import type { Claim } from './detect/claim.ts';
import { claimsAt, linkTo, readStandings, relink, type Standing } from './link.ts';
import { loadDetector } from './load-detector.ts';
import { LINK_KINDS, parseLinks } from './notes.ts';
import { applyVerdicts } from './read.ts';
import type { Challenge } from './strongest.ts';

const ROWS_PER_STEP = 500;

/** Files what these stored messages claim, links what they change, and returns the changes that touch them. */
export async function recordChanges(tx: WriteTransaction, added: MessageRow[]): Promise<Change[]> {
  if (tx.ignoresChanges) {
    for (const { seq } of added) tx.state.unlinkedFrom = Math.min(seq, tx.state.unlinkedFrom ?? seq);
    return [];
  }
  const detector = await loadDetector();
  const claims = (await mapPaced(added, (row) => detector.claimsOf(row))).flat();
  if (claims.length === 0) return [];
  const { before, backdated } = await lookBack(tx.store, claims);
  await tx.store.putNotes((await mapPaced(claims, claimNotes)).flat());

  const challenged = new Map<Claim, Challenge[]>();
  for (const [by, window] of before) {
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
  const pushed = new Set([...backdated.values()].flat());
  const standings = await readStandings(tx.store, [...new Set([...challenged.keys(), ...pushed])]);
  const stale = [...standings].filter(([claim, standing]) => {
    if (pushed.has(claim) && standing.links.length > 0) return true;
    return challenged.get(claim)?.some((challenge) => mayAlter(standing, challenge));
  });
  await relink(tx, [...backdated.keys(), ...stale.map(([claim]) => claim)]);

  const seqs = claims.map(({ ref }) => ref.seq);
  return applyVerdicts(parseLinks(await tx.store.notesFrom(LINK_KINDS, seqs)));
}

/** False where a new challenge plainly leaves a statement's links as they are, which saves working them out again. */
function mayAlter({ links, verdicts }: Standing, { kind, part, by }: Challenge): boolean {
  const link = links.find(({ earlier }) => earlier.start === part.start);
  if (kind === 'ownUse') return link?.kind === 'replaced' && !link.isFinal;
  if (!link || verdicts.length > 0 || compareStatements(by.ref, link.later) < 0) return true;
  if (kind === 'replaced') return !link.isFinal;
  return kind === 'rivalUse' && link.kind === 'conflict';
}

/** One transaction's worth of the messages that were stored with `changes: false`. */
export async function linkUnlinked(tx: WriteTransaction): Promise<void> {
  const { store, state } = tx;
  if (state.unlinkedFrom === undefined || tx.ignoresChanges) return;
  const rows = await store.messagesAfter(state.unlinkedFrom - 1, ROWS_PER_STEP);
  const seqs = rows.map(({ seq }) => seq);
  const filed = new Set((await storedClaims(store, seqs)).map(({ ref }) => ref.seq));
  const unfiled = rows.filter(({ seq }) => !filed.has(seq));
  await recordChanges(tx, unfiled);
  if (rows.length < ROWS_PER_STEP) delete state.unlinkedFrom;
  else state.unlinkedFrom = Math.max(...seqs) + 1;
}

/** Call before deleting these messages, and call its result afterwards: it links what they leave behind. */
export async function prepareRemoval(tx: WriteTransaction, rows: MessageRow[]): Promise<() => Promise<void>> {
  const gone = new Set(rows.map(({ seq }) => seq));
  const { links, verdicts } = parseLinks(await tx.store.notesFrom(LINK_KINDS, [...gone]));
  const unlinked = [...links, ...verdicts].map(({ earlier }) => earlier).filter(({ seq }) => !gone.has(seq));
  // With a statement gone, those before it are in sight of claims that were too far away. With a passing remark
  // gone, the evidence for or against a silent shift is less.
  const claims = await storedClaims(tx.store, [...gone]);
  const uncovered = (await standingBefore(tx.store, claims)).filter(({ ref }) => !gone.has(ref.seq));
  const stale = [...(await claimsAt(tx.store, unlinked)), ...uncovered];
  return () => relink(tx, stale);
}
