import type { Span } from '../base/spans.ts';
import { findEchoes } from '../echoes/find-echoes.ts';
import { within } from '../store/read-rows.ts';
import type { Passage } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import type { AnalysisSettings } from './analysis/analyse.ts';
import { markSpans } from './marks.ts';

/** Holds these words back from every block, with the sentences of replies that repeat them. It deletes nothing. */
export async function withdraw(
  tx: WriteTransaction,
  passages: readonly Passage[],
  settings: AnalysisSettings,
  { onlyEchoes = false }: { onlyEchoes?: boolean } = {},
): Promise<void> {
  const all = new Map<number, Span[]>();
  for (const { row, spans } of passages.filter((passage) => passage.spans.length > 0)) {
    const echoes = await findEchoes(within(tx), [row.seq], spans);
    if (!onlyEchoes) echoes.set(row.seq, spans);
    for (const [seq, own] of echoes) all.set(seq, [...(all.get(seq) ?? []), ...own]);
  }
  await markSpans(tx, all, { status: 'withdrawn' }, settings);
}
