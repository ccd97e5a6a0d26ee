import { MAX_STATEMENTS } from '../base/limits.ts';
import { overlap, type Span } from '../base/spans.ts';
import type { Mark } from '../base/types/transfer.ts';

import { readStatements } from '../statements/stored.ts';
import { readRows, within } from '../store/read-rows.ts';
import { type MessageRow, readList, writeList } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { whatIsLeft } from '../text/cut.ts';
import type { AnalysisSettings, PrimaryFields } from './analysis/analyse.ts';
import { dropBlocksQuoting } from './erase.ts';
import { reviseRows } from './revise.ts';

type Labels = Pick<Mark, 'status' | 'until' | 'borrowed'>;

/** The row with these marks, in place of what they overlap of its others. */
export function marked(row: MessageRow, marks: readonly Mark[]): PrimaryFields {
  const others = readList<Mark>(row.marks).flatMap((old) =>
    whatIsLeft(row.content, old, marks).map((rest) => ({ ...old, ...rest })),
  );
  return { ...row, marks: writeList([...others, ...marks].sort((a, b) => a.start - b.start)) };
}

/** Gives these stretches the labels, and keeps what else was said of them. Nothing withdrawn is brought back. */
export function labelled(row: MessageRow, spans: readonly Span[], labels: Labels): PrimaryFields {
  const { statements } = readStatements(row);
  const known = readList<Mark>(row.marks);
  const withdrawn = known.filter(({ status }) => status === 'withdrawn');
  const marks = spans
    .flatMap((span) => whatIsLeft(row.content, span, withdrawn))
    .map(({ start, end }): Mark => {
      const category = statements.find((each) => overlap(each, { start, end }))?.category ?? 'personal';
      return { ...known.find((mark) => overlap(mark, { start, end })), start, end, category, ...labels };
    });
  return marked(row, marks);
}

/** Gives the labels to these stretches of these messages, by seq. */
export async function markSpans(
  tx: WriteTransaction,
  spans: ReadonlyMap<number, readonly Span[]>,
  labels: Labels,
  settings: AnalysisSettings,
): Promise<void> {
  for await (const rows of readRows(within(tx), [...spans.keys()])) {
    await reviseRows(tx, rows, (row) => labelled(row, fewSpans(spans.get(row.seq) ?? []), labels), settings);
    if (labels.status === 'withdrawn')
      await dropBlocksQuoting(
        tx,
        rows.map(({ seq }) => seq),
      );
  }
}

/** In order, each once, and no more than a message may have statements: the last takes in all that are left. */
function fewSpans(spans: readonly Span[]): Span[] {
  const distinct = [...new Map(spans.map((span) => [span.start, span])).values()].sort((a, b) => a.start - b.start);
  const rest = distinct.splice(MAX_STATEMENTS - 1);
  return rest[0] ? [...distinct, { start: rest[0].start, end: rest.at(-1)?.end ?? 0 }] : distinct;
}
