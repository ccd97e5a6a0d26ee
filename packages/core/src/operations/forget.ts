import type { ForgetResult } from '../base/types/scope.ts';
import { forgetHeldQuestions } from '../gate/held-questions.ts';
import type { RowFilter } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { eraseRows } from './erase.ts';
import { findAll } from './find-ids.ts';
import { repliesGiven } from './replies.ts';

/** Bounds the text held in memory while a filter that matches a great deal is deleted. */
const ROWS_AT_ONCE = 2000;

export interface ForgetRequest {
  /** Ids, or a filter. */
  wanted: string[] | RowFilter;
  withReplies: boolean;
}

export async function forget(context: ScopeContext, { wanted, withReplies }: ForgetRequest): Promise<ForgetResult> {
  const forgotten = await context.write(async (tx) => {
    const named = Array.isArray(wanted) ? await findAll(tx, wanted, 'forgotten') : await tx.store.seqsWhere(wanted);
    const replies = withReplies && named.length > 0 ? await repliesGiven(tx, named) : [];
    const seqs = [...new Set([...named, ...replies])].sort((a, b) => a - b);
    const ids: string[] = [];
    for (let start = 0; start < seqs.length; start += ROWS_AT_ONCE) {
      const rows = await tx.store.messagesBySeq(seqs.slice(start, start + ROWS_AT_ONCE));
      rows.sort((a, b) => a.seq - b.seq);
      await eraseRows(tx, rows);
      await tx.store.addForgotten(rows.map((row) => row.id));
      for (const row of rows) ids.push(row.id);
    }
    return ids;
  });
  forgetHeldQuestions(context.cacheKey);
  return { forgotten };
}
