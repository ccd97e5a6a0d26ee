import { overlap } from '../base/spans.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { lookBack } from './chains.ts';
import type { Claim } from './detect/claim.ts';
import { type History, isDismissed, loadDetector, readHistories } from './link.ts';

/**
 * For each row, not stored yet, how surely it contradicts a statement that held when it was said: from 0 to 1, and
 * 0 unless storing it would raise a change or add to a silent shift. The other rows count as said.
 */
export async function predictionErrors(tx: ReadTransaction, claimsByRow: readonly Claim[][]): Promise<number[]> {
  const claims = claimsByRow.flat().sort((a, b) => compareStatements(a.ref, b.ref));
  if (claims.length === 0) return claimsByRow.map(() => 0);
  const detector = await loadDetector();
  const before = await lookBack(tx, claims);
  const clashes = claims.flatMap((later) =>
    [...(before.get(later) ?? [])].flatMap((earlier) => {
      const judgement = detector.judge(earlier, later);
      return judgement && judgement.kind !== 'ownUse' ? { earlier, later, judgement } : [];
    }),
  );
  const histories = await readHistories(tx, [...new Set(clashes.map(({ earlier }) => earlier))]);

  const errors = new Map<Claim, number>();
  const raisedHere = new Map<Claim, Set<string>>();
  for (const { earlier, later, judgement } of clashes) {
    const history = histories.get(earlier) as History;
    const raised = new Set(raisedHere.get(earlier));
    for (const change of [...history.links, ...history.verdicts]) {
      const isBefore = compareStatements(change.later, later.ref) < 0;
      if (isBefore && overlap(change.earlier, judgement.part)) raised.add(change.kind);
    }
    // What was already replaced, disputed or settled is no surprise. Each use of a rival adds to the evidence.
    const isKnown = raised.has('replaced') || (judgement.kind === 'conflict' && raised.has('conflict'));
    if (isKnown || isDismissed(judgement, later, history, detector)) continue;
    raisedHere.set(earlier, (raisedHere.get(earlier) ?? new Set<string>()).add(judgement.kind));
    errors.set(later, Math.max(errors.get(later) ?? 0, judgement.probability));
  }
  return claimsByRow.map((own) => Math.max(0, ...own.map((claim) => errors.get(claim) ?? 0)));
}
