import { REBUILDABLE_KINDS } from '../changes/read.ts';
import { recordChanges } from '../changes/record.ts';
import { indexRows, resetIndex } from '../search/update.ts';
import { withPins } from '../store/pins.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext, ScopeState, WriteTransaction } from '../store/scope-context.ts';
import { DERIVED_VERSION, deriveRows } from './derive.ts';

/** Other writers wait for one step at a time. */
const ROWS_PER_STEP = 400;

export function needsRebuild(state: ScopeState): boolean {
  return state.derivedVersion < DERIVED_VERSION || state.rebuiltUpTo !== undefined;
}

/**
 * One write's worth, analysed before the lock is taken. Progress is in the scope's state, so any
 * process can go on from where another stopped. `asFound` must not itself rebuild.
 */
export async function rebuildStep(asFound: Pick<ScopeContext, 'read' | 'write'>, timeZone: string): Promise<void> {
  const { state, stale } = await asFound.read(async (tx) => ({ state: tx.state, stale: await nextRows(tx) }));
  if (state.derivedVersion < DERIVED_VERSION) return asFound.write(startOver);
  if (state.rebuiltUpTo === undefined) return;

  const rows = await deriveRows(stale, timeZone);
  await asFound.write(async (tx) => {
    const isStillNext = tx.state.epoch === state.epoch && tx.state.rebuiltUpTo === state.rebuiltUpTo;
    if (isStillNext) await storeStep(tx, rows);
  });
}

async function nextRows(tx: ReadTransaction): Promise<MessageRow[]> {
  const { rebuiltUpTo } = tx.state;
  if (rebuiltUpTo === undefined) return [];
  return withPins(tx, await tx.store.messagesAfter(rebuiltUpTo, ROWS_PER_STEP));
}

async function startOver(tx: WriteTransaction): Promise<void> {
  // Another process may have got here first.
  if (tx.state.derivedVersion >= DERIVED_VERSION) return;
  await resetIndex(tx);
  for (const kind of REBUILDABLE_KINDS) await tx.store.clearNotes(kind);
  Object.assign(tx.state, { derivedVersion: DERIVED_VERSION, rebuiltUpTo: 0, messages: 0 });
}

async function storeStep(tx: WriteTransaction, rows: MessageRow[]): Promise<void> {
  const { store, state } = tx;
  const last = rows.at(-1);
  if (last) {
    await store.updateDerived(rows);
    state.rebuiltUpTo = last.seq;
    state.messages += rows.length;
    await indexRows(tx, rows);
    await recordChanges(tx, rows);
  }
  if (rows.length < ROWS_PER_STEP) delete state.rebuiltUpTo;
}
