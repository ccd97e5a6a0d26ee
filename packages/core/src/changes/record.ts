import { isSameStatement } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { claimNotes, lookBack, standingBefore, storedClaims } from './chains.ts';
import type { Change } from './change.ts';
import type { Claim } from './detect/claim.ts';
import { addChallenges, type Challenge, claimsAt, readStandings, relink } from './link.ts';
import { loadDetector } from './load-detector.ts';
import { LINK_KINDS, parseLinks } from './notes.ts';
import { applyVerdicts } from './read.ts';

/** Files what these stored messages claim, links what they change, and returns the changes that touch them. */
export async function recordChanges(tx: WriteTransaction, added: MessageRow[]): Promise<Change[]> {
  const detector = await loadDetector();
  const claims = added.flatMap((row) => detector.claimsOf(row));
  if (claims.length === 0) return [];
  const { before, backdated } = await lookBack(tx.store, claims);
  await tx.store.putNotes(claims.flatMap(claimNotes));

  const challenged = new Map<Claim, Challenge[]>();
  for (const [by, window] of before) {
    for (const earlier of window) {
      const { kind } = detector.judge(earlier, by);
      if (!kind) continue;
      const challenges = challenged.get(earlier);
      if (challenges) challenges.push({ kind, by });
      else challenged.set(earlier, [{ kind, by }]);
    }
  }
  if (challenged.size === 0 && backdated.size === 0) return [];

  // A backdated statement meets what was said after it, and may push an older one out of its successor's sight.
  const pushed = new Set([...backdated.values()].flat());
  const standings = await readStandings(tx.store, [...new Set([...challenged.keys(), ...pushed])]);
  await addChallenges(tx, challenged, standings);
  const stale = [...standings].filter(
    ([claim, { link, verdicts }]) =>
      (pushed.has(claim) && (link || challenged.has(claim))) ||
      // During a rebuild, a claim that was settled may be filed after one that says the same.
      challenged.get(claim)?.some(({ by }) => verdicts.some(({ later }) => isSameStatement(later, by.ref))),
  );
  await relink(tx, [...backdated.keys(), ...stale.map(([claim]) => claim)]);

  const seqs = claims.map(({ ref }) => ref.seq);
  return applyVerdicts(parseLinks(await tx.store.notesFrom(LINK_KINDS, seqs)));
}

/** Call before deleting these messages, and call its result afterwards: it links what they leave behind. */
export async function prepareRemoval(tx: WriteTransaction, rows: MessageRow[]): Promise<() => Promise<void>> {
  const gone = new Set(rows.map(({ seq }) => seq));
  const { links, verdicts } = parseLinks(await tx.store.notesFrom(LINK_KINDS, [...gone]));
  const unlinked = [...links, ...verdicts].map(({ earlier }) => earlier).filter(({ seq }) => !gone.has(seq));
  // With a statement gone, those before it are in sight of claims that were too far away.
  const standing = (await storedClaims(tx.store, [...gone])).filter((claim) => claim.standing);
  const uncovered = (await standingBefore(tx.store, standing)).filter(({ ref }) => !gone.has(ref.seq));
  const stale = [...(await claimsAt(tx.store, unlinked)), ...uncovered];
  return () => relink(tx, stale);
}
