import type { Change } from '../changes/change.ts';
import { readChanges } from '../changes/read.ts';
import { withPins } from '../store/pins.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';

/** What a block may be made of. A message that is not among the rows is never shown. */
export interface Material {
  rows: ReadonlyMap<number, MessageRow>;
  changes: readonly Change[];
}

/** These messages, with those that replaced or contradict them. `allows` rules out any of either. */
export async function readMaterial(
  tx: ReadTransaction,
  seqs: readonly number[],
  allows?: (seq: number) => boolean,
): Promise<Material> {
  if (seqs.length === 0) return { rows: new Map(), changes: [] };
  const changes = await readChanges(tx, seqs);
  const wanted = [...seqs, ...changes.flatMap(({ earlier, later }) => [earlier.seq, later.seq])];
  const rows = await tx.store.messagesBySeq(allows ? wanted.filter(allows) : wanted);
  await withPins(tx, rows);
  return { rows: new Map(rows.map((row) => [row.seq, row])), changes };
}
