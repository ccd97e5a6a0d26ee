import { exportVerdicts, importVerdicts } from '../changes/verdicts.ts';
import { findAll } from '../store/find-ids.ts';
import { metadataTags } from '../store/metadata-tags.ts';
import { withPins } from '../store/pins.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { deriveRows } from './derive.ts';
import { writeRows } from './remember.ts';

export interface RelabelRequest {
  ids: string[];
  project: string | undefined;
  /** As JSON text. */
  metadata: string | undefined;
}

/** The labels bear on what is derived, so the rows are written afresh. Their words are the same, so verdicts stay. */
export function relabel(context: ScopeContext, request: RelabelRequest): Promise<void> {
  return context.write(async (tx) => {
    const seqs = await findAll(tx, request.ids, 'relabelled');
    const replaced = await withPins(tx, await tx.store.messagesBySeq(seqs));
    replaced.sort((a, b) => a.seq - b.seq);
    const ids = new Set(request.ids);
    const verdicts = await exportVerdicts(tx);
    const touched = verdicts.filter(({ earlier, later }) => ids.has(earlier.id) || ids.has(later.id));

    const relabelled = replaced.map((row) => withLabels(row, request));
    const rows = await deriveRows(relabelled, context.settings.timeZone);
    await writeRows(tx, { rows, replaced, newlyPinned: new Set() });
    await importVerdicts(tx, touched);
  });
}

function withLabels(row: MessageRow, { project = row.project, metadata }: RelabelRequest): MessageRow {
  if (metadata === undefined) return { ...row, project };
  return { ...row, project, metadata, tags: metadataTags(metadata).join(' ') };
}
