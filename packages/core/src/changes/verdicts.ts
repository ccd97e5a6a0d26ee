import type { ExportedVerdict } from '../base/types/transfer.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction, WriteTransaction } from '../store/scope-context.ts';
import type { Verdict } from './change.ts';
import { changeId } from './change-id.ts';
import { claimsAt, relink } from './link.ts';
import { allNotes, parseLinks, VERDICT, verdictNote } from './notes.ts';

type Place = ExportedVerdict['earlier'];

export async function saveVerdicts(tx: WriteTransaction, verdicts: readonly Verdict[]): Promise<void> {
  if (verdicts.length === 0) return;
  await tx.store.putNotes([...new Map(verdicts.map((verdict) => [verdict.id, verdictNote(verdict)])).values()]);
  const settled = verdicts.map(({ earlier }) => earlier);
  await relink(tx, await claimsAt(tx.store, settled));
}

export async function deleteVerdict(tx: WriteTransaction, { id, earlier }: Verdict): Promise<void> {
  await tx.store.deleteNotes(VERDICT, [id]);
  await relink(tx, await claimsAt(tx.store, [earlier]));
}

/** Oldest statement first. */
export async function readVerdicts(tx: ReadTransaction): Promise<Verdict[]> {
  const { verdicts } = parseLinks(await allNotes(tx.store, VERDICT));
  return verdicts.sort((a, b) => compareStatements(a.earlier, b.earlier) || compareStatements(a.later, b.later));
}

export async function exportVerdicts(tx: ReadTransaction): Promise<ExportedVerdict[]> {
  const toPlace = ({ id, start, end }: StatementRef): Place => ({ id, start, end });
  return (await readVerdicts(tx)).map(({ earlier, later, kind }) => ({
    type: 'verdict',
    earlier: toPlace(earlier),
    later: toPlace(later),
    verdict: kind,
  }));
}

function locate({ id, start, end }: Place, row: MessageRow | undefined): StatementRef | undefined {
  if (!row || start < 0 || start >= end || end > row.content.length) return undefined;
  return { seq: row.seq, id, createdAt: row.createdAt, start, end };
}

/**
 * Returns how many were added. One already given here stands. One is passed over unless it names two stretches of
 * stored messages, in order of speaking, since a message may have been forgotten here.
 */
export async function importVerdicts(tx: WriteTransaction, verdicts: readonly ExportedVerdict[]): Promise<number> {
  if (verdicts.length === 0) return 0;
  const rows = await tx.store.messagesById(verdicts.flatMap(({ earlier, later }) => [earlier.id, later.id]));
  const byId = new Map(rows.map((row) => [row.id, row]));
  const found = new Map<string, Verdict>();
  for (const record of verdicts) {
    const earlier = locate(record.earlier, byId.get(record.earlier.id));
    const later = locate(record.later, byId.get(record.later.id));
    if (!earlier || !later || compareStatements(earlier, later) >= 0) continue;
    const id = changeId(earlier, later);
    found.set(id, { id, kind: record.verdict, earlier, later });
  }
  for (const { key } of await tx.store.notes(VERDICT, [...found.keys()])) found.delete(key);
  await saveVerdicts(tx, [...found.values()]);
  return found.size;
}
