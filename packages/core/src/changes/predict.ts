import { compareStatements } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { lookBack } from './chains.ts';
import type { Claim } from './detect/claim.ts';
import { readStandings } from './link.ts';
import { loadDetector } from './load-detector.ts';

/**
 * For each row, not stored yet, how surely it contradicts a statement that held when it was said: from 0 to 1, and
 * 0 unless storing it would raise a change. The other rows count as said.
 */
export async function predictionErrors(tx: ReadTransaction, rows: readonly MessageRow[]): Promise<number[]> {
  const detector = await loadDetector();
  const claimsByRow = rows.map((row) => detector.claimsOf(row));
  const claims = claimsByRow.flat().sort((a, b) => compareStatements(a.ref, b.ref));
  if (claims.length === 0) return rows.map(() => 0);

  const { before } = await lookBack(tx.store, claims);
  const clashes = claims.flatMap((later) =>
    [...(before.get(later) ?? [])]
      .map((earlier) => ({ earlier, later, ...detector.judge(earlier, later) }))
      .filter(({ kind }) => kind !== undefined),
  );
  const standings = await readStandings(tx.store, [...new Set(clashes.map(({ earlier }) => earlier))]);

  const errors = new Map<Claim, number>();
  const raisedHere = new Map<Claim, Set<string | undefined>>();
  for (const { earlier, later, kind, probability } of clashes) {
    const { link, verdicts = [], dismissed = [] } = standings.get(earlier) ?? {};
    const raised = raisedHere.get(earlier) ?? new Set();
    for (const change of [...(link ? [link] : []), ...verdicts]) {
      if (compareStatements(change.later, later.ref) < 0) raised.add(change.kind);
    }
    // What was already replaced, disputed or settled is no surprise.
    if (raised.has('replaced') || raised.has(kind) || dismissed.some((claim) => detector.saySame(claim, later)))
      continue;
    raisedHere.set(earlier, raised.add(kind));
    errors.set(later, Math.max(errors.get(later) ?? 0, probability));
  }
  return claimsByRow.map((own) => Math.max(0, ...own.map((claim) => errors.get(claim) ?? 0)));
}
