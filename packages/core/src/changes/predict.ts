import { overlap } from '../base/spans.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { lookBack } from './chains.ts';
import type { Claim } from './detect/claim.ts';
import { isDismissed, readStandings, type Standing } from './link.ts';
import { loadDetector } from './load-detector.ts';

/**
 * For each row, not stored yet, how surely it contradicts a statement that held when it was said: from 0 to 1, and
 * 0 unless storing it would raise a change or add to a silent shift. The other rows count as said.
 */
export async function predictionErrors(tx: ReadTransaction, rows: readonly MessageRow[]): Promise<number[]> {
  if (tx.ignoresChanges) return rows.map(() => 0);
  const detector = await loadDetector();
  const claimsByRow = rows.map((row) => detector.claimsOf(row));
  const claims = claimsByRow.flat().sort((a, b) => compareStatements(a.ref, b.ref));
  if (claims.length === 0) return rows.map(() => 0);

  const { before } = await lookBack(tx.store, claims);
  const clashes = claims.flatMap((later) =>
    [...(before.get(later) ?? [])].flatMap((earlier) => {
      const judgement = detector.judge(earlier, later);
      return judgement && judgement.kind !== 'ownUse' ? { earlier, later, judgement } : [];
    }),
  );
  const standings = await readStandings(tx.store, [...new Set(clashes.map(({ earlier }) => earlier))]);

  const errors = new Map<Claim, number>();
  const raisedHere = new Map<Claim, Set<string>>();
  for (const { earlier, later, judgement } of clashes) {
    const standing = standings.get(earlier) as Standing;
    const raised = new Set(raisedHere.get(earlier));
    for (const change of [...standing.links, ...standing.verdicts]) {
      const isBefore = compareStatements(change.later, later.ref) < 0;
      if (isBefore && overlap(change.earlier, judgement.part)) raised.add(change.kind);
    }
    // What was already replaced, disputed or settled is no surprise. Each use of a rival adds to the evidence.
    const isKnown = raised.has('replaced') || (judgement.kind === 'conflict' && raised.has('conflict'));
    if (isKnown || isDismissed(judgement, later, standing, detector)) continue;
    raisedHere.set(earlier, (raisedHere.get(earlier) ?? new Set<string>()).add(judgement.kind));
    errors.set(later, Math.max(errors.get(later) ?? 0, judgement.probability));
  }
  return claimsByRow.map((own) => Math.max(0, ...own.map((claim) => errors.get(claim) ?? 0)));
}
