import { pauseIfDue } from '../base/pacer.ts';
import type { GateSettings, RememberResult, Skipped } from '../base/types/remember.ts';
import { recordChanges } from '../changes/filing.ts';
import type { Change } from '../changes/pairs.ts';
import { presentRows, toStoredMessages } from '../changes/stored-message.ts';
import { embedStored, markUnembedded } from '../search/embeddings/fill.ts';
import { indexRows } from '../search/update.ts';

import { WriteQueues } from '../store/queue.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { settleAftermath } from './aftermath.ts';
import { type Analysed, analyseAll, type PrimaryFields, placeAt } from './analysis/analyse.ts';
import type { Draft } from './draft.ts';
import { eraseRows } from './erase.ts';
import { reviseRows } from './revise.ts';
import { type Arrival, primaryFields, type Screening, type ScreeningRules, screen, skip } from './screen.ts';

/** Analysis pauses, so without a queue a scope's short message would overtake a long one sent before it. */
const analyses = new WriteQueues(Number.POSITIVE_INFINITY);
/** Less text than this is analysed sooner than the store can say whether it has it. */
const WORTH_A_LOOK = 1000;

/** More work for the transaction that stores these rows. It runs even when none is stored, but not on a dry run. */
export type AlsoWrite = (tx: WriteTransaction, rows: MessageRow[]) => Promise<void>;

export interface Policy {
  onConflict: ScreeningRules['onConflict'];
  gate: GateSettings | false;
  dryRun: boolean;
  /** The messages come with all that was ever made of them, as an export's do. */
  isSettled?: boolean;
}

export interface RememberRequest {
  drafts: Draft[];
  policy: Policy;
}

/** Screens the ids, analyses what is new, gates it and commits. Only the last two hold the lock. */
export async function storeDrafts(
  context: ScopeContext,
  drafts: readonly Draft[],
  rules: Policy & ScreeningRules,
  alsoWrite?: AlsoWrite,
): Promise<RememberResult> {
  const { settings, cacheKey } = context;
  const ready = new Map<Draft, Analysed>();
  const analyse = async (arrivals: readonly Pick<Arrival, 'draft' | 'fields'>[]): Promise<void> => {
    const analysed = await analyseAll(
      arrivals.map(({ fields }) => fields),
      settings,
      rules.gate !== false,
    );
    for (const [at, { draft }] of arrivals.entries())
      ready.set(draft, Object.assign(analysed[at] as Analysed, { ruling: draft.ruling }));
  };

  const foreseen = await analyses.run(cacheKey, async () => {
    const size = drafts.reduce((sum, draft) => sum + (draft.idWasGiven ? draft.content.length + 100 : 0), 0);
    const screening = size >= WORTH_A_LOOK ? await context.read((tx) => screen(tx, drafts, rules)) : undefined;
    const asNew = (draft: Draft): Pick<Arrival, 'draft' | 'fields'> => ({
      draft,
      fields: primaryFields(draft, { seq: 0, createdAt: rules.now }),
    });
    await analyse(screening?.arrivals ?? drafts.map(asNew));
    return screening;
  });
  const isAllKnown = foreseen?.arrivals.length === 0 && foreseen.newlyPinned.size === 0;
  // An edit must wait its turn, since an earlier one that is still under way may change what it found stored.
  if (isAllKnown && !alsoWrite && rules.onConflict !== 'replace')
    return { stored: [], skipped: foreseen.skipped, withdrawn: [], warnings: foreseen.warnings };

  async function admit(tx: ReadTransaction): Promise<Screening & { kept: Analysed[] }> {
    const screening = await screen(tx, drafts, rules);
    const { arrivals, skipped } = screening;
    await analyse(arrivals.filter(({ draft, fields }) => !isAnalysisOf(ready.get(draft)?.row, fields)));
    // An edit always passes the gate: dropping it would leave standing the words that the user took back.
    const { fresh = [], edits = [] } = Object.groupBy(arrivals, ({ replaces }) => (replaces ? 'edits' : 'fresh'));
    const analysedOf = ({ draft }: Arrival): Analysed => ready.get(draft) as Analysed;
    for (const edit of edits) placeAt(edit.fields.seq, analysedOf(edit));
    for (const [at, arrival] of fresh.entries()) placeAt(tx.state.lastSeq + at + 1, analysedOf(arrival));
    if (!rules.gate || fresh.length === 0) return { ...screening, kept: arrivals.map(analysedOf) };

    // Loaded late, so that a process with no gate never reads its weights.
    const { decide } = await import('./gate/decide.ts');
    const decisions = await decide(tx, fresh.map(analysedOf), { settings: rules.gate, cacheKey, dryRun: rules.dryRun });
    let seq = tx.state.lastSeq;
    const kept = arrivals.flatMap((arrival) => {
      const decision = decisions.get(analysedOf(arrival));
      if (!decision) return analysedOf(arrival);
      if (!decision.keep) skipped.push({ ...skip(arrival.draft, 'gate'), scores: decision.scores, why: decision.why });
      const passed = decision.keep ? [decision.question ?? [], analysedOf(arrival)].flat() : [];
      for (const each of passed) placeAt(++seq, each);
      return passed;
    });
    return { ...screening, kept };
  }

  async function write(tx: WriteTransaction): Promise<RememberResult & { rows: MessageRow[] }> {
    const { kept, arrivals, newlyPinned, skipped, warnings } = await admit(tx);
    const rows = kept.map(({ row }) => row);
    await reviseRows(tx, [...newlyPinned], (row) => ({ ...row, pinned: true }), settings);
    const changes = await commit(
      tx,
      kept,
      arrivals.flatMap(({ replaces }) => replaces ?? []),
    );
    await alsoWrite?.(tx, rows);
    const { withdrawn = [], mayHaveAltered: isAltered } = rules.isSettled
      ? {}
      : await settleAftermath(tx, kept, changes, settings);
    const current = isAltered ? await tx.store.messagesBySeq(rows.map(({ seq }) => seq)) : [];
    const bySeq = new Map(current.map((row) => [row.seq, row]));
    const stored = isAltered
      ? await presentRows(
          tx,
          rows.map((row) => bySeq.get(row.seq) ?? row),
        )
      : toStoredMessages(rows, changes);
    return { rows, stored, skipped, withdrawn, warnings };
  }

  const inOrder = (skipped: Skipped[]): Skipped[] => skipped.sort((a, b) => a.index - b.index);
  if (rules.dryRun) {
    const { kept, skipped, warnings } = await context.read(admit);
    const stored = toStoredMessages(
      kept.map(({ row }) => row),
      [],
    );
    return { stored, skipped: inOrder(skipped), withdrawn: [], warnings };
  }
  const { rows, stored, skipped, withdrawn, warnings } = await context.write(write);
  return {
    stored,
    skipped: inOrder(skipped),
    withdrawn,
    warnings: [...warnings, ...(await embedStored(context, rows))],
  };
}

/** What a draft inherits depends on what is stored, which may have changed since it was analysed. */
function isAnalysisOf(row: MessageRow | undefined, fields: PrimaryFields): boolean {
  if (!row) return false;
  for (const key in fields) {
    if (key !== 'seq' && row[key as keyof PrimaryFields] !== fields[key as keyof PrimaryFields]) return false;
  }
  return true;
}

/** Stores these messages in place of the `edited` ones, and gives the changes of mind that touch them. */
async function commit(tx: WriteTransaction, messages: readonly Analysed[], edited: MessageRow[]): Promise<Change[]> {
  if (messages.length === 0) return [];
  const rows = messages.map(({ row }) => row);
  await eraseRows(tx, edited);
  for (const { seq } of edited) markUnembedded(tx.state, seq);
  await tx.store.insertMessages(rows);

  tx.state.messages += rows.length;
  tx.state.lastSeq += rows.length - edited.length;
  await indexRows(tx, rows);
  const changes = await recordChanges(tx, messages);
  // The commit cannot be paused, so it starts a slice of its own.
  await pauseIfDue();
  return changes;
}
