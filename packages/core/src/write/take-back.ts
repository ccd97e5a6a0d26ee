import type { Span } from '../base/spans.ts';
import type { StatementRecord } from '../base/types/statements.ts';
import { type Change, pairOf } from '../changes/pairs.ts';
import { saveVerdicts } from '../changes/verdicts.ts';
import type { RatedClause } from '../statements/classifier/classify.ts';
import { isSurely } from '../statements/classifier/likely.ts';
import type { Act } from '../statements/ruling.ts';
import { refTo } from '../statements/statement-ref.ts';
import type { MessageRow, Passage } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { type Analysed, type AnalysisSettings, analyseAll } from './analysis/analyse.ts';
import { asksToForget } from './analysis/takes-back.ts';
import { markSpans } from './marks.ts';
import { whatIsEnded } from './referents/endings.ts';
import { whatToForget } from './referents/forget-requests.ts';
import { whatIsRetracted } from './referents/retractions.ts';
import { recordsIn } from './update-statement.ts';
import { withdraw } from './withdraw.ts';

/** Bounds the work for one message. Nobody means more, so the rest is a pasted chat. */
const MOST_A_MESSAGE = 3;
/** A request to forget that is less sure than this takes only the likeliest message, since it may be none at all. */
const SURE_REQUEST = 0.7;

const surely = (kind: RatedClause['kind'], clauses: readonly RatedClause[]): RatedClause[] =>
  clauses
    .filter((clause) => isSurely(kind, clause))
    .sort((a, b) => a.start - b.start)
    .slice(0, MOST_A_MESSAGE);

/**
 * Does what this stored message asks of earlier ones: to forget them, or to take them as a joke, or as over. It deletes
 * nothing, and `updateStatement` undoes any of it. What an extractor has ruled on is left alone. Gives the statements that it withdrew.
 */
export async function takeBack(
  tx: WriteTransaction,
  { row, clauses, statements, ruling }: Analysed,
  changes: readonly Change[],
  settings: AnalysisSettings,
): Promise<StatementRecord[]> {
  const isRuled = (act: Act): boolean => ruling?.effects.some((effect) => effect[act] !== undefined) ?? false;
  if (!isRuled('withdraws') && surely('forget', clauses).length > 0) {
    const { meant, asking } = await readRequest(tx, row, clauses);
    await withdraw(tx, [...meant, { row, spans: asking }], settings);
    return recordsIn(tx, meant);
  }
  const hasReplaced = changes.some(({ kind, laterSeq }) => kind === 'replaced' && laterSeq === row.seq);
  if (
    !settings.changes ||
    hasReplaced ||
    isRuled('replaces') ||
    ruling?.effects.some(({ withdraws }) => withdraws?.length)
  )
    return [];

  const replace = ({ row: earlier, spans }: Passage, later: Span): Promise<void> =>
    saveVerdicts(
      tx,
      spans.map((span) => pairOf('replaced', refTo(earlier, span), refTo(row, later))),
    );
  const [retraction] = surely('retract', clauses);
  const retracted = retraction && (await whatIsRetracted(tx, row, retraction));
  if (retracted) await replace(retracted, retraction);
  for (const ending of statements.filter(({ tellsEnd }) => tellsEnd).slice(0, MOST_A_MESSAGE)) {
    const ended = await whatIsEnded(tx, row, ending);
    if (!ended) continue;
    const until = new Date(row.createdAt).toISOString();
    if (ended.statement.kind === 'instruction') await replace({ row: ended.row, spans: [ended.statement] }, ending);
    else await markSpans(tx, new Map([[ended.row.seq, [ended.statement]]]), { until }, settings);
  }
  return [];
}

/** Withdraws what the requests to forget among these stored rows mean of the messages with these `seqs`, and of no others. */
export async function forgetAmong(
  tx: WriteTransaction,
  rows: readonly MessageRow[],
  seqs: ReadonlySet<number>,
  settings: AnalysisSettings,
): Promise<StatementRecord[]> {
  const passages: Passage[] = [];
  for (const message of await analyseAll(rows, { ...settings, changes: false })) {
    if (!asksToForget(message)) continue;
    const { meant } = await readRequest(tx, message.row, message.clauses);
    passages.push(...meant.filter(({ row }) => seqs.has(row.seq)));
  }
  await withdraw(tx, passages, settings);
  return recordsIn(tx, passages);
}

async function readRequest(
  tx: WriteTransaction,
  row: MessageRow,
  clauses: readonly RatedClause[],
): ReturnType<typeof whatToForget> {
  const requests = surely('forget', clauses);
  const subjects = clauses.reduce((all, clause) => all | clause.subjects, 0);
  const { meant, asking } = await whatToForget(tx, row, requests, subjects);
  return { meant: requests.some(({ sureness }) => sureness >= SURE_REQUEST) ? meant : meant.slice(0, 1), asking };
}
