import type { Conflict, Scope } from '@verbatim-memory/core';
import type { DatedConflict } from '../common/types.ts';

/** Adds when each side of a conflict or a verdict was said. */
export async function withDates<Pair extends Conflict>(scope: Scope, pairs: Pair[]): Promise<(Pair & DatedConflict)[]> {
  const dated: (Pair & DatedConflict)[] = [];
  for (const pair of pairs) {
    const [earlier, later] = await Promise.all([scope.get(pair.earlier), scope.get(pair.later)]);
    if (earlier && later) dated.push({ ...pair, dates: [earlier.createdAt.getTime(), later.createdAt.getTime()] });
  }
  return dated;
}
