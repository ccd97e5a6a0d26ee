import type { Span } from '../../base/spans.ts';
import type { RecallResult } from '../../base/types/recall.ts';
import { Analysis } from '../../index/layout.ts';
import { BlockBuilder } from '../../retrieval/packing/block-builder.ts';
import { Excerpt } from '../../retrieval/packing/excerpt.ts';
import type { Material } from '../../retrieval/packing/material.ts';
import { dayFormatter, present } from '../../retrieval/packing/present.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ScopeContext } from '../../store/scope-context.ts';
import { type Choice, choose, type Entry } from './choose.ts';
import { gather } from './gather.ts';
import { canCut, cutOut } from './trim.ts';

/** Less than this holds no message. */
const SMALLEST_USEFUL_ROOM = 4;

/** The statements that hold now, as many as fit. Loads neither the tokenizer nor a classifier. */
export async function brief(context: ScopeContext, request: RecallRequest): Promise<RecallResult> {
  request.signal?.throwIfAborted();
  const material = await context.read((tx) => gather(tx, request));
  request.signal?.throwIfAborted();
  const choice = choose(material, request);
  const result = pack(material, choice, request);
  if (result.text === '' && choice.current.length > 0) {
    const message = `No statement fits in a budget of ${request.budget} tokens. Raise the budget.`;
    result.warnings.push({ code: 'BUDGET_TOO_SMALL', message });
  }
  return result;
}

/** Its sentence also holds something stale, which cannot be cut out. */
function isEntangled({ row, start, end }: Entry, stale: readonly Span[] = []): boolean {
  const fixed = stale.filter((span) => !canCut(row.content, span));
  if (fixed.length === 0) return false;
  const analysis = new Analysis(row.analysis);
  const own = analysis.sentencesWithin(start, end);
  return fixed.some((span) =>
    analysis.sentencesWithin(span.start, span.end).some((sentence) => own.includes(sentence)),
  );
}

function pack(material: Material, { current, stale }: Choice, request: RecallRequest): RecallResult {
  const excluded = new Set(request.exclude);
  const rows = new Map([...material.rows].filter(([, { id }]) => !excluded.has(id)));
  const isStale = ({ seq, start }: { seq: number; start: number }): boolean =>
    stale.get(seq)?.some((span) => span.start === start) ?? false;
  const conflicts = material.changes.filter(
    ({ kind, earlier, later }) => kind === 'conflict' && !isStale(earlier) && !isStale(later),
  );

  // The block counts whole sentences. Stale clauses are cut from them afterwards, which only makes it shorter.
  const block = new BlockBuilder({ rows, changes: conflicts }, request);
  const taken: (Span & { seq: number })[] = [];
  const scores = new Map<number, number>();
  for (const entry of current) {
    if (block.room < SMALLEST_USEFUL_ROOM) break;
    const { row, start, end, score } = entry;
    if (isEntangled(entry, stale.get(row.seq)) || !block.addSpan(row.seq, start, end)) continue;
    taken.push({ seq: row.seq, start, end });
    if (!scores.has(row.seq)) scores.set(row.seq, score);
  }
  const { tokens, conflicts: raised } = block.finish();
  const noted = conflicts.filter(({ id }) => raised.some((conflict) => conflict.id === id));
  taken.push(...noted.flatMap(({ earlier, later }) => [earlier, later]));

  const shown = [...Map.groupBy(taken, ({ seq }) => seq)].map(([seq, spans]) => {
    const excerpt = new Excerpt(rows.get(seq) as MessageRow);
    excerpt.add(excerpt.withLeadIns(spans.flatMap(({ start, end }) => excerpt.analysis.sentencesWithin(start, end))));
    return { row: excerpt.row, spans: cutOut(excerpt.row.content, excerpt.spans(), stale.get(seq) ?? []) };
  });
  const contents = { shown, changes: material.changes, noted };
  const presented = present(contents, request, dayFormatter(request.timeZone), ({ seq }) => ({
    score: scores.get(seq) ?? 0,
  }));
  return { ...presented, tokens, warnings: [] };
}
