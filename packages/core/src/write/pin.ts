import { relinkMessages } from '../changes/link.ts';
import { findAll } from '../store/find-ids.ts';
import { addPins, removePins } from '../store/pins.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';

export function pin(context: ScopeContext, ids: readonly string[]): Promise<void> {
  return context.write(async (tx) => setPinned(tx, await findAll(tx, ids, 'pinned'), true));
}

export function unpin(context: ScopeContext, ids: readonly string[]): Promise<void> {
  return context.write(async (tx) => setPinned(tx, await findAll(tx, ids, 'unpinned'), false));
}

/** Every change to the pin of a message that is already stored goes through here. */
export async function setPinned(tx: WriteTransaction, seqs: readonly number[], isPinned: boolean): Promise<void> {
  await (isPinned ? addPins(tx, seqs) : removePins(tx, seqs));
  await relinkMessages(tx, seqs);
}
