import { randomUUID } from 'node:crypto';
import { unrecordChanges } from '../changes/filing.ts';
import { verdictsOn } from '../changes/pairs.ts';
import { deleteVerdicts } from '../changes/verdicts.ts';
import { reindexRows } from '../search/update.ts';
import type { MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';

/** Deletes stored messages and all that came from them. Their ids stay free to be used again. */
export async function eraseRows(tx: WriteTransaction, rows: MessageRow[]): Promise<void> {
  if (rows.length === 0) return;
  const seqs = rows.map(({ seq }) => seq);
  const mendChanges = await unrecordChanges(tx, seqs);
  await deleteVerdicts(tx, await verdictsOn(tx, seqs));
  await dropBlocksQuoting(tx, seqs);
  await tx.store.remove(
    'given',
    seqs.map((seq) => [seq]),
  );
  await tx.store.deleteMessages(seqs);
  tx.state.messages -= rows.length;
  tx.state.epoch = randomUUID();
  await reindexRows(tx, rows);
  await mendChanges();
}

/** Deletes the middleware's recorded blocks that quote any of these messages. */
export async function dropBlocksQuoting(tx: WriteTransaction, seqs: readonly number[]): Promise<void> {
  const quoting = await tx.store.find('turnSources', ['seq'], seqs);
  await dropBlocks(
    tx,
    quoting.map(({ turn }) => turn),
  );
}

/** Deletes the recorded blocks of these turns, and the record of what they quote. */
export async function dropBlocks({ store }: WriteTransaction, turns: readonly string[]): Promise<void> {
  const blocks = await store.find('turnBlocks', ['turn'], turns);
  await store.remove(
    'turnBlocks',
    blocks.map(({ turn }) => [turn]),
  );
  await store.remove(
    'turnSources',
    blocks.flatMap(({ turn, block }) => block.sources.map(({ seq }) => [seq, turn])),
  );
}
