import type { Outline, RowFilter } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import type { Period } from '../query/query.ts';
import { chatOf } from './candidate.ts';

/** The newest of each period, where it has too many. */
export async function messagesOfPeriods(
  tx: ReadTransaction,
  periods: readonly Period[],
  filter: RowFilter | undefined,
  limit: number,
): Promise<number[]> {
  const seqs: number[] = [];
  for (const { from, to } of periods) {
    const [since, until] = [Math.max(from, filter?.since ?? from), Math.min(to, filter?.until ?? to)];
    const page = {
      filter: { ...filter, since, until },
      order: 'desc',
      limit: Math.ceil(limit / periods.length),
    } as const;
    for (const { seq } of await tx.store.page(page)) seqs.push(seq);
  }
  return seqs;
}

/** The chat under way is left out by `allows`, and may be this long. */
const MOST_PASSED_OVER = 200;

/** The newest messages of the latest chat that may be shown. Without a chat's id, a day stands in for one. */
export async function messagesOfLastChat(
  { store }: ReadTransaction,
  filter: RowFilter | undefined,
  allows: ((seq: number) => boolean) | undefined,
  limit: number,
): Promise<number[]> {
  const newest = await store.page({
    filter: filter ?? {},
    order: 'desc',
    limit: limit + (allows ? MOST_PASSED_OVER : 0),
  });
  const rows = newest.filter(({ seq }) => allows?.(seq) ?? true);
  return rows
    .filter((row) => chatOf(row) === chatOf(rows[0] as Outline))
    .slice(0, limit)
    .map(({ seq }) => seq);
}
