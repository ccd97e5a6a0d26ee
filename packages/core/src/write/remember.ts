import { pauseIfDue } from '../base/pacer.ts';
import type { StoredMessage, Warning } from '../base/types/messages.ts';
import type { RememberResult } from '../base/types/remember.ts';
import { recordChanges } from '../changes/record.ts';
import { toStoredMessages } from '../changes/stored-message.ts';
import { embedStored, markUnembedded } from '../search/embeddings/fill.ts';
import { indexRows } from '../search/update.ts';
import { addPins } from '../store/pins.ts';
import { WriteQueues } from '../store/queue.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { type Admission, admit, type Policy, skip } from './admit.ts';
import { deriveRows } from './derive.ts';
import type { Draft } from './draft.ts';
import { eraseRows } from './erase.ts';
import { setPinned } from './pin.ts';
import { cleanDrafts, isEmpty, labelDrafts, primaryFields } from './prepare.ts';

/** Analysis pauses, so without a queue a scope's short message would overtake a long one sent before it. */
const analyses = new WriteQueues(Number.POSITIVE_INFINITY);

/** More work for the transaction that stores these rows. It runs even when none is stored, but not on a dry run. */
export type AlsoWrite = (tx: WriteTransaction, rows: MessageRow[]) => Promise<void>;

export interface RememberRequest {
  drafts: Draft[];
  policy: Policy;
}

export async function remember(
  context: ScopeContext,
  { drafts, policy }: RememberRequest,
  alsoWrite?: AlsoWrite,
): Promise<RememberResult> {
  const now = Date.now();

  const warnings = cleanDrafts(drafts, context.settings.redactSecrets);
  if (context.settings.extractor) warnings.push(...(await labelDrafts(context, drafts, now)));
  return storeDrafts(context, drafts, { policy, now, warnings, alsoWrite });
}

export async function storeDrafts(
  context: ScopeContext,
  drafts: readonly Draft[],
  { policy, now, warnings, alsoWrite }: { policy: Policy; now: number; warnings: Warning[]; alsoWrite?: AlsoWrite },
): Promise<RememberResult> {
  const { empty = [], spoken = [] } = Object.groupBy(drafts, (draft) => (isEmpty(draft) ? 'empty' : 'spoken'));
  const messages = spoken.map((draft) => primaryFields(draft, { seq: 0, createdAt: now }));
  const rows = await analyses.run(context.cacheKey, () => deriveRows(messages, context.settings.timeZone));
  const arrivals = rows.map((row, place) => ({ draft: spoken[place] as Draft, row }));
  const rules = { ...policy, cacheKey: context.cacheKey, timeZone: context.settings.timeZone };

  const { admission, stored } = policy.dryRun
    ? await context.read(async (tx) => {
        const admission = await admit(tx, arrivals, rules);
        return { admission, stored: toStoredMessages(admission.rows, []) };
      })
    : await context.write(async (tx) => {
        const admission = await admit(tx, arrivals, rules);
        const stored = await writeRows(tx, admission);
        await alsoWrite?.(tx, admission.rows);
        return { admission, stored };
      });

  const skipped = [...empty.map((draft) => skip(draft, 'empty')), ...admission.skipped];
  skipped.sort((a, b) => a.index - b.index);
  const embedding = policy.dryRun ? [] : await embedStored(context, admission.rows);
  return { stored, skipped, warnings: [...warnings, ...admission.warnings, ...embedding] };
}

export async function writeRows(
  tx: WriteTransaction,
  admission: Pick<Admission, 'rows' | 'replaced' | 'newlyPinned'>,
): Promise<StoredMessage[]> {
  const { rows, replaced, newlyPinned } = admission;
  if (newlyPinned.size > 0) await setPinned(tx, [...newlyPinned], true);
  if (rows.length === 0) return [];
  await eraseRows(tx, replaced);
  for (const { seq } of replaced) markUnembedded(tx.state, seq);
  await tx.store.insertMessages(rows);
  const pinned = rows.filter((row) => row.pinned).map((row) => row.seq);
  await addPins(tx, pinned);
  tx.state.messages += rows.length;
  tx.state.lastSeq += rows.length - replaced.length;
  await indexRows(tx, rows);
  const stored = toStoredMessages(rows, await recordChanges(tx, rows));
  // The commit cannot be paused, so it starts a slice of its own.
  await pauseIfDue();
  return stored;
}
