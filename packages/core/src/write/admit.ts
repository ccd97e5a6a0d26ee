import { MemoryError } from '../base/errors.ts';
import type { Warning } from '../base/types/messages.ts';
import type { GateSettings, RememberOptions, Skipped } from '../base/types/remember.ts';
import { withPins } from '../store/pins.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { deriveRows } from './derive.ts';
import type { Draft } from './draft.ts';
import { applyGate } from './gate/gate.ts';
import { primaryFields } from './prepare.ts';

export interface Arrival {
  draft: Draft;
  /** Analysed before the lock was taken. Its seq is not set yet. */
  row: MessageRow;
  /** The stored message that it edits. */
  replaces?: MessageRow;
}

export interface Admission {
  /** In the caller's order, with their final seqs. */
  rows: MessageRow[];
  /** The old rows of the edited messages. */
  replaced: MessageRow[];
  /** The seqs of stored messages that came again, this time pinned. */
  newlyPinned: Set<number>;
  skipped: Skipped[];
  warnings: Warning[];
}

export interface Policy {
  onConflict: NonNullable<RememberOptions['onConflict']>;
  gate: GateSettings | false;
  dryRun: boolean;
}

/** Decides what one call stores. It writes nothing, so a dry run sees just what a real one would. */
export async function admit(
  tx: ReadTransaction,
  arrivals: readonly Arrival[],
  policy: Policy & { cacheKey: string; timeZone: string },
): Promise<Admission> {
  const admission: Admission = { rows: [], replaced: [], newlyPinned: new Set(), skipped: [], warnings: [] };
  const admitted = await screenIds(tx, arrivals, policy, admission);
  // An edit always passes the gate: dropping it would leave standing the words that the user took back.
  const fresh = admitted.filter((arrival) => !arrival.replaces).map((arrival) => arrival.row);
  for (const [position, row] of fresh.entries()) row.seq = tx.state.lastSeq + position + 1;
  const { gate, cacheKey, dryRun } = policy;
  const decisions = gate && fresh.length > 0 ? await applyGate(tx, fresh, { settings: gate, cacheKey, dryRun }) : [];
  const decisionOn = new Map(decisions.map((decision, position) => [fresh[position], decision]));

  let seq = tx.state.lastSeq;
  for (const { draft, row, replaces } of admitted) {
    const decision = decisionOn.get(row);
    if (decision && !decision.keep) {
      admission.skipped.push({ ...skip(draft, 'gate'), scores: decision.scores, why: decision.why });
    } else if (replaces) {
      admission.replaced.push(replaces);
      admission.rows.push(row);
    } else {
      const question = decision?.question;
      if (question && (await isUnused(tx, question.id, admitted))) admission.rows.push({ ...question, seq: ++seq });
      row.seq = ++seq;
      admission.rows.push(row);
    }
  }
  return admission;
}

export function skip(draft: Draft, reason: Skipped['reason']): Skipped {
  return draft.idWasGiven ? { index: draft.index, reason, id: draft.id } : { index: draft.index, reason };
}

/** An id that comes twice in one call is treated as if the first had been stored already. */
async function screenIds(
  tx: ReadTransaction,
  arrivals: readonly Arrival[],
  { onConflict, timeZone }: Policy & { timeZone: string },
  { newlyPinned, skipped, warnings }: Admission,
): Promise<Arrival[]> {
  const ids = arrivals.filter(({ draft }) => draft.idWasGiven).map(({ draft }) => draft.id);
  if (ids.length === 0) return [...arrivals];
  const storedRows = await withPins(tx, await tx.store.messagesById(ids));
  const stored = new Map(storedRows.map((row) => [row.id, row]));
  const forgotten = new Set(await tx.store.forgottenAmong(ids));
  const admitted = new Map<string, Arrival>();
  for (const arrival of arrivals) {
    const { draft } = arrival;
    const earlier = admitted.get(draft.id);
    const known = earlier?.row ?? stored.get(draft.id);
    const mayHaveBeenPruned = !known && isPrunable(draft, tx.state.prunedUntil);
    if (forgotten.has(draft.id) || mayHaveBeenPruned) skipped.push(skip(draft, 'forgotten'));
    else if (!known) admitted.set(draft.id, arrival);
    else if (known.content === draft.content) {
      skipped.push(skip(draft, 'duplicate'));
      if (!draft.pinned || known.pinned) continue;
      known.pinned = true;
      if (!earlier) newlyPinned.add(known.seq);
    } else if (onConflict === 'replace') {
      if (earlier) skipped.push(skip(earlier.draft, 'duplicate'));
      const [row] = (await deriveRows([primaryFields(draft, known)], timeZone)) as [MessageRow];
      admitted.set(draft.id, { draft, row, replaces: stored.get(draft.id) });
    } else {
      const clash = `The id ${JSON.stringify(draft.id)} is already used by a message with other text`;
      if (onConflict === 'error') {
        throw new MemoryError('ID_CONFLICT', `${clash}. Use a new id, or pass onConflict: "replace" to edit it.`);
      }
      skipped.push(skip(draft, 'duplicate'));
      warnings.push({ code: 'ID_TAKEN', index: draft.index, message: `${clash}, which was kept.` });
    }
  }
  return [...admitted.values()];
}

/** A message without an id is new, however old its date. */
function isPrunable({ idWasGiven, createdAt, pinned }: Draft, prunedUntil: number | undefined): boolean {
  if (prunedUntil === undefined || createdAt === undefined) return false;
  return idWasGiven && !pinned && createdAt < prunedUntil;
}

/** The gate held this question back in an earlier call, and its id may have been stored or forgotten since. */
async function isUnused({ store }: ReadTransaction, id: string, admitted: readonly Arrival[]): Promise<boolean> {
  if (admitted.some(({ draft }) => draft.id === id)) return false;
  return (await store.seqsById([id])).length === 0 && (await store.forgottenAmong([id])).length === 0;
}
