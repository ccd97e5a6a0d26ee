import { MemoryError } from '../base/errors.ts';
import type { PruneResult } from '../base/types/upkeep.ts';
import { PIN_SHELF } from '../statements/shelves.ts';
import type { ScopeReader } from '../store/contract.ts';
import { readRows, within } from '../store/read-rows.ts';
import type { RowFilter, ScopeKey } from '../store/rows.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { eraseRows } from '../write/erase.ts';
import { forgetHeldQuestions } from '../write/gate/held-questions.ts';
import { dropEndedSessions, pruneTurnRecords } from './prune-records.ts';

/** One transaction's worth, which other writers wait for. */
const ROWS_PER_STEP = 200;

export interface PruneRequest {
  /** Epoch milliseconds, exclusive. */
  until: number;
  dryRun: boolean;
  signal: AbortSignal | undefined;
}

/** Prunes each scope in turn. One that cannot be read must not keep the others from it, so it is reported at the end. */
export async function pruneScopes(
  scopes: AsyncIterable<ScopeKey>,
  contextFor: (key: ScopeKey) => ScopeContext,
  request: PruneRequest,
): Promise<PruneResult> {
  request.signal?.throwIfAborted();
  let pruned = 0;
  const failures: { key: ScopeKey; cause: MemoryError }[] = [];
  for await (const key of scopes) {
    request.signal?.throwIfAborted();
    try {
      pruned += await pruneScope(contextFor(key), request);
    } catch (cause) {
      if (!MemoryError.isInstance(cause) || !['STORE_TOO_NEW', 'STORE_CORRUPT'].includes(cause.code)) throw cause;
      failures.push({ key, cause });
    }
  }
  const [first] = failures;
  if (!first) return { pruned };
  const named = failures
    .slice(0, 10)
    .map(({ key }) => describeScope(key))
    .join('; ');
  const message = `${pruned} messages were pruned, but ${failures.length} of the scopes could not be: ${named}. ${first.cause.message}`;
  throw new MemoryError(first.cause.code, message, { cause: first.cause });
}

function describeScope({ userId, agentId }: ScopeKey): string {
  return `user ${JSON.stringify(userId)}${agentId === '' ? '' : ` with agent ${JSON.stringify(agentId)}`}`;
}

/** Deletes one scope's old messages, and then what the middleware recorded of their turns. Each step is committed. */
async function pruneScope(context: ScopeContext, { until, dryRun, signal }: PruneRequest): Promise<number> {
  const old = await context.read(({ store }) => unpinnedAmong(store, { until }));
  if (dryRun) return old.length;
  let pruned = 0;
  for (let start = 0; start < old.length; start += ROWS_PER_STEP) {
    signal?.throwIfAborted();
    pruned += await context.write((tx) => pruneStep(tx, old.slice(start, start + ROWS_PER_STEP), until));
  }
  if (pruned > 0) forgetHeldQuestions(context.cacheKey);
  await pruneTurnRecords(context, until, signal);
  return pruned;
}

async function unpinnedAmong(store: ScopeReader, filter: RowFilter): Promise<number[]> {
  const seqs = await store.seqsWhere(filter);
  const pinned = new Set(seqs.length > 0 ? await store.seqsWhere({ ...filter, categories: PIN_SHELF.bits[0] }) : []);
  return seqs.filter((seq) => !pinned.has(seq));
}

async function pruneStep(tx: WriteTransaction, seqs: readonly number[], until: number): Promise<number> {
  let pruned = 0;
  for await (const rows of readRows(within(tx), seqs)) {
    // It may have been pinned or edited since it was found.
    const old = rows.filter(({ pinned, createdAt }) => !pinned && createdAt < until);
    await eraseRows(tx, old);
    await dropEndedSessions(tx, old);
    pruned += old.length;
  }
  if (pruned > 0) markPruned(tx, until);
  return pruned;
}

/** One date stands for the ids of all that was pruned. It is never in the future, or it would bar new messages. */
export function markPruned({ state }: WriteTransaction, until: number): void {
  const passed = Math.min(until, Date.now());
  state.prunedUntil = Math.max(state.prunedUntil ?? passed, passed);
}
