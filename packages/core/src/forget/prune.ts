import { withPins } from '../store/pins.ts';
import type { MessageRow, Position } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { eraseRows } from '../write/erase.ts';
import { forgetHeldQuestions } from '../write/gate/held-questions.ts';

/** One transaction's worth, which other writers wait for. */
const ROWS_PER_STEP = 200;

export interface PruneRequest {
  /** Epoch milliseconds, exclusive. */
  until: number;
  dryRun: boolean;
  signal: AbortSignal | undefined;
}

/** More work for the transaction that deletes these rows. */
export type AlsoPrune = (tx: WriteTransaction, rows: MessageRow[]) => Promise<void>;

interface Step {
  doomed: MessageRow[];
  /** Where to go on from, if there may be more. */
  next: Position | undefined;
}

/** Deletes one scope's old messages, oldest first, and gives their number. Each step is committed. */
export async function pruneScope(context: ScopeContext, request: PruneRequest, alsoPrune: AlsoPrune): Promise<number> {
  const { until, dryRun, signal } = request;
  // Most scopes have nothing to prune, and are spared the lock.
  const oldest = await context.read(({ store }) => store.page({ filter: { until }, order: 'asc', limit: 1 }));
  if (oldest.length === 0) return 0;

  const deleteStep = async (tx: WriteTransaction, after: Position | undefined): Promise<Step> => {
    const step = await findStep(tx, until, after);
    if (step.doomed.length === 0) return step;
    await eraseRows(tx, step.doomed);
    markPruned(tx, until);
    await alsoPrune(tx, step.doomed);
    return step;
  };

  let pruned = 0;
  let after: Position | undefined;
  do {
    signal?.throwIfAborted();
    const step: Step = dryRun
      ? await context.read((tx) => findStep(tx, until, after))
      : await context.write((tx) => deleteStep(tx, after));
    pruned += step.doomed.length;
    after = step.next;
  } while (after);
  if (!dryRun) forgetHeldQuestions(context.cacheKey);
  return pruned;
}

async function findStep(tx: ReadTransaction, until: number, after: Position | undefined): Promise<Step> {
  const rows = await tx.store.page({ filter: { until }, order: 'asc', after, limit: ROWS_PER_STEP });
  await withPins(tx, rows);
  return {
    doomed: rows.filter((row) => !row.pinned),
    next: rows.length === ROWS_PER_STEP ? rows.at(-1) : undefined,
  };
}

/** One date stands for the ids of all that was pruned. It is never in the future, or it would bar new messages. */
export function markPruned({ state }: WriteTransaction, until: number): void {
  const passed = Math.min(until, Date.now());
  state.prunedUntil = Math.max(state.prunedUntil ?? passed, passed);
}
