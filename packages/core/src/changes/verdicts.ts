import type { ExportedVerdict } from '../base/types/transfer.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction, WriteTransaction } from '../store/scope-context.ts';
import type { StatementRef } from '../store/tables.ts';
import { earlierClaims, relink } from './link.ts';
import { allPairs, pairOf, type Verdict } from './pairs.ts';

type Place = ExportedVerdict['earlier'];

export async function saveVerdicts(tx: WriteTransaction, verdicts: readonly Verdict[]): Promise<void> {
  if (verdicts.length === 0) return;
  tx.state.hasVerdicts = true;
  await tx.store.put({ verdicts: [...new Map(verdicts.map((verdict) => [verdict.id, verdict])).values()] });
  await relink(tx, await earlierClaims(tx.store, verdicts));
}

export async function deleteVerdicts(tx: WriteTransaction, verdicts: readonly Verdict[]): Promise<void> {
  await tx.store.remove(
    'verdicts',
    verdicts.map(({ id }) => [id]),
  );
}

export async function exportVerdicts(tx: ReadTransaction): Promise<ExportedVerdict[]> {
  const toPlace = ({ id, start, end }: StatementRef): Place => ({ id, start, end });
  return (await allPairs(tx, 'verdicts')).map(({ earlier, later, kind }) => ({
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
    const verdict = pairOf(record.verdict, earlier, later);
    found.set(verdict.id, verdict);
  }
  for (const { id } of await tx.store.find('verdicts', ['id'], [...found.keys()])) found.delete(id);
  await saveVerdicts(tx, [...found.values()]);
  return found.size;
}
