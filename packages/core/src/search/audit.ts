import { pauseIfDue } from '../base/pacer.ts';
import type { Outline } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { viewOf } from './bytes.ts';
import { blockOf, entriesOf } from './entries.ts';
import { unpackEntries } from './packed-entries.ts';
import { addToTotals, emptyIndexState } from './update.ts';

const ROWS_PER_READ = 500;

/** Compares the postings and their totals with the messages' analyses, holding one block in memory at a time. */
export async function auditIndex(tx: ReadTransaction): Promise<string[]> {
  const { index, lastSeq } = tx.state;
  const problems: string[] = [];
  const totals = { ...emptyIndexState(), postedUpTo: index.postedUpTo };
  const expected = new Map<number, Map<number, number>>();
  let audited = 0;

  const auditBlocksBefore = async (end: number): Promise<void> => {
    for (; audited < end; audited++) {
      const wrong = await countWrongTerms(tx, audited, expected.get(audited) ?? new Map());
      if (wrong > 0) problems.push(`Block ${audited} of the index disagrees with its messages on ${wrong} terms.`);
      expected.delete(audited);
    }
  };

  for (let after = 0; ; ) {
    const rows = await tx.store.messagesAfter(after, ROWS_PER_READ);
    const last = rows.at(-1);
    if (!last) break;
    addToTotals(totals, rows, 1);
    const posted = rows.filter((row) => row.seq <= index.postedUpTo);
    for (const [block, inBlock] of Map.groupBy(posted, (row) => blockOf(row.seq))) {
      expected.set(block, addChecksums(expected.get(block) ?? new Map(), inBlock));
    }
    after = last.seq;
    await pauseIfDue();
    await auditBlocksBefore(blockOf(after));
  }
  await auditBlocksBefore(blockOf(lastSeq) + 1);

  for (const total of ['passages', 'terms', 'tokens', 'pendingBytes'] as const) {
    if (totals[total] === index[total]) continue;
    problems.push(`The index's total of ${total} is ${index[total]}, and the messages give ${totals[total]}.`);
  }
  return problems;
}

function addChecksums(sums: Map<number, number>, outlines: readonly Outline[]): Map<number, number> {
  for (const [term, entries] of entriesOf(outlines)) sums.set(term, ((sums.get(term) ?? 0) + checksum(entries)) | 0);
  return sums;
}

async function countWrongTerms(tx: ReadTransaction, block: number, expected: Map<number, number>): Promise<number> {
  let wrong = 0;
  for (const { term, data } of await tx.store.postingsInBlock(block)) {
    if (expected.get(term) !== checksum(unpackEntries(data))) wrong++;
    expected.delete(term);
  }
  return wrong + expected.size;
}

/** A sum, since an edit moves a message's entries to the end of their rows. */
function checksum(entries: Uint8Array): number {
  const view = viewOf(entries);
  let sum = 0;
  for (let at = 0; at < entries.length; at += 4) {
    const mixed = Math.imul(view.getInt32(at, true) + 1, 0x9e3779b1);
    sum = (sum + (mixed ^ (mixed >>> 15))) | 0;
  }
  return sum;
}
