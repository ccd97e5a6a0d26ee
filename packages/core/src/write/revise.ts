import { randomUUID } from 'node:crypto';
import { recordChanges, unrecordChanges } from '../changes/filing.ts';
import { markUnembedded } from '../search/embeddings/fill.ts';
import { reindexRows } from '../search/update.ts';

import { findAll } from '../store/find-ids.ts';
import { metadataTags } from '../store/metadata-tags.ts';
import { readRows, within } from '../store/read-rows.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { type AnalysisSettings, analyseAll, type PrimaryFields } from './analysis/analyse.ts';

/** Changes stored messages where they lie. What hangs on them stays: vectors, verdicts and recorded blocks. */
export async function reviseRows(
  tx: WriteTransaction,
  rows: MessageRow[],
  revise: (row: MessageRow) => PrimaryFields,
  settings: AnalysisSettings,
): Promise<void> {
  if (rows.length === 0) return;
  const analysed = await analyseAll(rows.map(revise), settings);
  const revised = analysed.map(({ row }) => row);
  const mendChanges = await unrecordChanges(
    tx,
    rows.map(({ seq }) => seq),
  );

  const reworded = revised.filter(({ content }, at) => content !== rows[at]?.content);
  if (reworded.length > 0) {
    // Deleted, so that the old words leave the disk as a forgotten message's do.
    await tx.store.deleteMessages(reworded.map(({ seq }) => seq));
    await tx.store.insertMessages(reworded);
    for (const { seq } of reworded) markUnembedded(tx.state, seq);
    tx.state.epoch = randomUUID();
  }

  await tx.store.updateMessages(revised);
  await reindexRows(tx, rows, revised);
  await recordChanges(tx, analysed);
  await mendChanges();
}

export interface RelabelRequest {
  ids: string[];
  project: string | undefined;
  /** As JSON text. */
  metadata: string | undefined;
}

export function relabel(context: ScopeContext, { ids, project, metadata }: RelabelRequest): Promise<void> {
  const labels = metadata === undefined ? {} : { metadata, tags: metadataTags(metadata).join(' ') };
  return context.write(async (tx) => {
    for await (const rows of readRows(within(tx), await findAll(tx, ids, 'relabelled'))) {
      // Nothing that is derived depends on the metadata.
      const { moved = [], staying = [] } = Object.groupBy(rows, (row) =>
        project === undefined || row.project === project ? 'staying' : 'moved',
      );
      await tx.store.updateMessages(staying.map((row) => ({ ...row, ...labels })));
      await reviseRows(tx, moved, (row) => ({ ...row, ...labels, project: project as string }), context.settings);
    }
  });
}

export function setPinned(context: ScopeContext, ids: readonly string[], pinned: boolean): Promise<void> {
  return context.write(async (tx) => {
    for await (const rows of readRows(within(tx), await findAll(tx, ids, pinned ? 'pinned' : 'unpinned'))) {
      await reviseRows(
        tx,
        rows.filter((row) => row.pinned !== pinned),
        (row) => ({ ...row, pinned }),
        context.settings,
      );
    }
  });
}
