import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import type { GateDecision, GateOptions } from './decide.ts';

/** One decision for each row. The rows are not stored yet, and come in the caller's order with provisional seqs. */
export async function applyGate(
  tx: ReadTransaction,
  rows: readonly MessageRow[],
  options: GateOptions,
): Promise<GateDecision[]> {
  // Loaded late, so that a process that only recalls never reads the classifier's weights.
  const { decide } = await import('./decide.ts');
  return decide(tx, rows, options);
}
