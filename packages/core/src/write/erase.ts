import { randomUUID } from 'node:crypto';
import { prepareRemoval } from '../changes/record.ts';
import { unindexRows } from '../search/update.ts';
import type { MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';

/** Deletes stored messages and all that was derived from them. Their ids stay free to be used again. */
export async function eraseRows(tx: WriteTransaction, rows: MessageRow[]): Promise<void> {
  if (rows.length === 0) return;
  const mendChanges = await prepareRemoval(tx, rows);
  await tx.store.deleteMessages(rows.map((row) => row.seq));
  tx.state.messages -= rows.length;
  tx.state.epoch = randomUUID();
  await unindexRows(tx, rows);
  await mendChanges();
}
