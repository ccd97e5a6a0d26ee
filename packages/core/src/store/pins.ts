import type { MessageRow } from './rows.ts';
import type { ReadTransaction, WriteTransaction } from './scope-context.ts';
import { seqKey } from './seq-key.ts';

// A pin is a note whose source is its message, so it goes when the message does. It is primary
// data: a rebuild leaves it alone.
const PIN = 'pin';

/** The seqs of the scope's pinned messages, the last stored first. */
export async function newestPins(tx: ReadTransaction, limit: number): Promise<number[]> {
  if (!tx.state.hasPins) return [];
  const [notes = []] = await tx.store.noteRanges([{ kind: PIN, order: 'desc', limit }]);
  return notes.map(({ key }) => Number(key));
}

/** Those of the seqs that are pinned. */
export async function pinnedAmong(tx: ReadTransaction, seqs: readonly number[]): Promise<Set<number>> {
  if (!tx.state.hasPins || seqs.length === 0) return new Set();
  const notes = await tx.store.notes(PIN, seqs.map(seqKey));
  return new Set(notes.map(({ key }) => Number(key)));
}

/** Sets `pinned` on those of the rows that are, in place. */
export async function withPins(tx: ReadTransaction, rows: MessageRow[]): Promise<MessageRow[]> {
  const seqs = rows.map((row) => row.seq);
  const pinned = await pinnedAmong(tx, seqs);
  for (const row of rows) {
    if (pinned.has(row.seq)) row.pinned = true;
  }
  return rows;
}

/** The messages must be stored, and none may come twice. */
export async function addPins(tx: WriteTransaction, seqs: readonly number[]): Promise<void> {
  if (seqs.length === 0) return;
  tx.state.hasPins = true;
  await tx.store.putNotes(seqs.map((seq) => ({ kind: PIN, key: seqKey(seq), value: '', sources: [seq] })));
}

export async function removePins(tx: WriteTransaction, seqs: readonly number[]): Promise<void> {
  if (seqs.length > 0) await tx.store.deleteNotes(PIN, seqs.map(seqKey));
}
