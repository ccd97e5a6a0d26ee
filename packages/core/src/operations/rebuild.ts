import { REBUILDABLE_KINDS } from '../changes/read.ts';
import { recordChanges } from '../changes/record.ts';
import { indexRows, resetIndex } from '../index/update.ts';
import { withPins } from '../store/pins.ts';
import type { ScopeState, WriteTransaction } from '../store/scope-context.ts';
import { DERIVED_VERSION, deriveRows } from './derive.ts';

const ROWS_PER_STEP = 500;

export function needsRebuild(state: ScopeState): boolean {
  return state.derivedVersion < DERIVED_VERSION || state.rebuiltUpTo !== undefined;
}

/** One transaction's worth. Progress is in the scope's state, so any process can go on from where another stopped. */
export async function rebuildStep(tx: WriteTransaction, timeZone: string): Promise<void> {
  const { store, state } = tx;
  if (state.derivedVersion < DERIVED_VERSION) {
    await resetIndex(tx);
    for (const kind of REBUILDABLE_KINDS) await store.clearNotes(kind);
    Object.assign(state, { derivedVersion: DERIVED_VERSION, rebuiltUpTo: 0, messages: 0 });
  }
  if (state.rebuiltUpTo === undefined) return;

  const stale = await withPins(tx, await store.messagesAfter(state.rebuiltUpTo, ROWS_PER_STEP));
  const last = stale.at(-1);
  if (last) {
    const rows = await deriveRows(stale, timeZone);
    await store.updateDerived(rows);
    state.rebuiltUpTo = last.seq;
    state.messages += rows.length;
    await indexRows(tx, rows);
    await recordChanges(tx, rows);
  }
  if (stale.length < ROWS_PER_STEP) delete state.rebuiltUpTo;
}
