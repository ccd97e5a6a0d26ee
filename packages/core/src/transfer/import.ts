import type { ExportedVerdict, ImportResult } from '../base/types/transfer.ts';
import { importVerdicts } from '../changes/verdicts.ts';
import { markPruned } from '../forget/prune.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import type { Draft } from '../write/draft.ts';
import { cleanDrafts } from '../write/prepare.ts';
import { storeDrafts } from '../write/remember.ts';

export type CheckedRecord =
  | { type: 'header'; version: number; prunedUntil: number | undefined }
  | { type: 'forgotten'; id: string }
  | { type: 'message'; draft: Draft }
  | ExportedVerdict;

/** Each batch is one transaction, which other writers wait for. */
const BATCH_RECORDS = 500;
const BATCH_CHARACTERS = 4_000_000;

/** Batch by batch, so memory stays bounded. It never deletes or edits, so running it again adds only what is missing. */
export async function importScope(context: ScopeContext, records: AsyncIterable<CheckedRecord>): Promise<ImportResult> {
  const result: ImportResult = { stored: 0, forgotten: 0, verdicts: 0, skipped: 0, warnings: [] };
  let batch: CheckedRecord[] = [];
  let characters = 0;
  const prunings: number[] = [];

  for await (const record of records) {
    batch.push(record);
    if (record.type === 'header' && record.prunedUntil !== undefined) prunings.push(record.prunedUntil);
    if (record.type === 'message') characters += record.draft.content.length;
    if (batch.length < BATCH_RECORDS && characters < BATCH_CHARACTERS) continue;
    await importBatch(context, batch, result);
    batch = [];
    characters = 0;
  }
  await importBatch(context, batch, result);
  // Last, or it would bar the export's own old messages, such as one that has been unpinned since.
  for (const until of prunings) await context.write(async (tx) => markPruned(tx, until));
  return result;
}

async function importBatch(context: ScopeContext, batch: CheckedRecord[], result: ImportResult): Promise<void> {
  const ids = batch.flatMap((record) => (record.type === 'forgotten' ? [record.id] : []));
  if (ids.length > 0) result.forgotten += await context.write((tx) => addForgotten(tx, ids));

  const drafts = batch.flatMap((record) => (record.type === 'message' ? [record.draft] : []));
  if (drafts.length > 0) {
    result.warnings.push(...cleanDrafts(drafts, context.settings.redactSecrets));
    const rules = { gate: false, dryRun: false, isSettled: true, onConflict: 'skip', now: Date.now() } as const;
    const { stored, skipped, warnings } = await storeDrafts(context, drafts, rules);
    result.stored += stored.length;
    result.skipped += skipped.length;
    result.warnings.push(...warnings);
  }

  const verdicts = batch.filter((record) => record.type === 'verdict');
  if (verdicts.length > 0) result.verdicts += await context.write((tx) => importVerdicts(tx, verdicts));
}

/** An id that names a message here is passed over: what was forgotten elsewhere may be another message altogether. */
async function addForgotten({ store }: WriteTransaction, ids: readonly string[]): Promise<number> {
  const stored = (await store.messagesById(ids)).map((row) => row.id);
  const known = new Set([...stored, ...(await store.forgottenAmong(ids))]);
  const fresh = [...new Set(ids)].filter((id) => !known.has(id));
  await store.addForgotten(fresh);
  return fresh.length;
}
