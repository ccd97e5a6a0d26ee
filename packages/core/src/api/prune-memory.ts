import type { PruneResult } from '../base/types/upkeep.ts';
import { dropEndedSessions, pruneTurnRecords } from '../chat/prune-records.ts';
import { type PruneRequest, pruneScope } from '../forget/prune.ts';
import type { Store } from '../store/contract.ts';
import type { ScopeKey } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { everyScope } from './list-scopes.ts';

/** Prunes each scope in turn: its messages, and then what the middleware recorded of their turns. */
export async function pruneMemory(
  store: Store,
  contextFor: (key: ScopeKey) => ScopeContext,
  request: PruneRequest,
): Promise<PruneResult> {
  request.signal?.throwIfAborted();
  let pruned = 0;
  for await (const key of everyScope(store)) {
    request.signal?.throwIfAborted();
    const context = contextFor(key);
    pruned += await pruneScope(context, request, dropEndedSessions);
    if (!request.dryRun) await pruneTurnRecords(context, request);
  }
  return { pruned };
}
