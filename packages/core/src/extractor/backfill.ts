import { describeError, MemoryError } from '../base/errors.ts';
import { invalid } from '../base/fields.ts';
import { LONGEST_TIMER_MS } from '../base/limits.ts';
import { overlap } from '../base/spans.ts';
import type { Extractor } from '../base/types/extractor.ts';
import type { BackfillOptions, BackfillResult } from '../base/types/scope.ts';
import type { StatementRecord } from '../base/types/statements.ts';
import type { Mark } from '../base/types/transfer.ts';
import { admit } from '../block/door.ts';
import type { Ruling, Target } from '../statements/ruling.ts';
import { eachRow } from '../store/read-rows.ts';
import { comparePositions, type MessageRow, type Position, readList } from '../store/rows.ts';
import type { ScopeContext, Settings, WriteTransaction } from '../store/scope-context.ts';
import { loadTokenCounter } from '../text/tokenizer/tokens.ts';
import { carryOut } from '../write/carry-out.ts';
import { reviseRows } from '../write/revise.ts';
import { ask, inCalls, isWanted, type Question, questionOn, sizeOf } from './question.ts';
import { type Extraction, failed, readAnswers } from './read-answer.ts';

/** One call that always fails must not bar the rest of the history. A model that is down ends the run. */
const FAILURES_BEFORE_GIVING_UP = 3;
/** The estimate is made from this many calls, taken evenly. */
const CALLS_SAMPLED = 12;

type Waiting = Position & { size: number };
type Labelled = Required<Omit<BackfillResult, 'embedded'>>;

/** Oldest first and one call at a time, so that each is shown what the calls before it found. */
export async function backfillLabels(context: ScopeContext, options: BackfillOptions): Promise<Labelled> {
  const { extractor, modelTimeout } = context.settings;
  const { onEstimate, onProgress, signal } = options;
  if (!extractor) throw invalid('extractor', 'must be given to openMemory before a backfill with extract');
  const waiting = await unlabelled(context, extractor, signal);
  const calls = inCalls(extractor, waiting, ({ size }) => size);
  const total = waiting.length;
  await onEstimate?.({ messages: total, calls: calls.length, tokens: await tokensFor(context, extractor, calls) });

  const result: Labelled = { extracted: 0, withdrawn: [], warnings: [] };
  let failuresInARow = 0;
  let done = 0;
  const answer = async (question: Question): Promise<Extraction[]> => {
    const timeout = Math.min(LONGEST_TIMER_MS, modelTimeout * question.rows.length);
    try {
      const answers = await ask(extractor, question, timeout, signal);
      failuresInARow = 0;
      return readAnswers(extractor, question, answers);
    } catch (cause) {
      signal?.throwIfAborted();
      if (++failuresInARow < Math.min(calls.length, FAILURES_BEFORE_GIVING_UP))
        return question.rows.map((row) => failed(row, describeError(cause)));
      throw new MemoryError('MODEL_UNAVAILABLE', `The extractor failed: ${describeError(cause)}`, { cause });
    }
  };
  for (const call of calls) {
    signal?.throwIfAborted();
    const question = await questionFor(context, call);
    const extractions = question ? await answer(question) : [];
    const { extracted, withdrawn } = await context.write((tx) => save(tx, extractions, context.settings));
    result.extracted += extracted;
    result.withdrawn.push(...withdrawn);
    for (const { row, warnings } of extractions) {
      const name = JSON.stringify(row.id);
      result.warnings.push(...warnings.map(({ code, message }) => ({ code, message: `Message ${name}: ${message}` })));
    }
    done += call.length;
    onProgress?.({ done, total });
  }
  return result;
}

/** The row as a model may see it, or none if it needs no labels. */
function toLabel(row: MessageRow): MessageRow[] {
  if (row.labels !== '' || row.origin === 'program' || row.origin === 'tool') return [];
  const shown = admit([row], [], { purpose: 'transcript' }, 0).messages.get(row.seq)?.row;
  return shown && /\S/.test(shown.content) ? [shown] : [];
}

async function unlabelled(context: ScopeContext, extractor: Extractor, signal?: AbortSignal): Promise<Waiting[]> {
  const waiting: Waiting[] = [];
  for await (const stored of eachRow(context, await context.read(({ store }) => store.seqsWhere({})))) {
    signal?.throwIfAborted();
    const [row] = toLabel(stored);
    if (row && isWanted(extractor, row)) waiting.push({ seq: row.seq, createdAt: row.createdAt, size: sizeOf(row) });
  }
  return waiting.sort(comparePositions);
}

async function questionFor(context: ScopeContext, call: readonly Waiting[]): Promise<Question | undefined> {
  const stored = await context.read(({ store }) => store.messagesBySeq(call.map(({ seq }) => seq)));
  const rows = stored.flatMap(toLabel).sort(comparePositions);
  return rows.length > 0 ? questionOn(context, rows) : undefined;
}

async function tokensFor(context: ScopeContext, extractor: Extractor, calls: readonly Waiting[][]): Promise<number> {
  const count = await loadTokenCounter();
  const sample = calls.filter((_, at) => at % Math.ceil(calls.length / CALLS_SAMPLED) === 0);
  let tokens = 0;
  for (const call of sample) {
    const { batch } = (await questionFor(context, call)) ?? {};
    if (batch) tokens += count(extractor.batch?.textOf(batch) ?? JSON.stringify(batch));
  }
  return Math.round((tokens * calls.length) / Math.max(1, sample.length));
}

async function save(
  tx: WriteTransaction,
  extractions: readonly Extraction[],
  settings: Settings,
): Promise<Omit<Labelled, 'warnings'>> {
  const found = new Map(extractions.filter(({ labels }) => labels).map((each) => [each.row.seq, each]));
  // The model ran outside the lock, so a message may have been edited, forgotten or labelled meanwhile.
  const isUnchanged = (row: MessageRow): boolean => toLabel(row)[0]?.content === found.get(row.seq)?.row.content;
  const rows = (await tx.store.messagesBySeq([...found.keys()])).filter(isUnchanged).sort(comparePositions);
  await reviseRows(tx, rows, (row) => ({ ...row, labels: JSON.stringify(found.get(row.seq)?.labels) }), settings);
  const withdrawn: StatementRecord[] = [];
  for (const { seq } of rows) {
    const { ruling } = found.get(seq) as Extraction;
    if (ruling) withdrawn.push(...(await carryOut(tx, seq, sparingCorrected(ruling), settings)));
  }
  return { extracted: rows.length, withdrawn };
}

/** A person who let a statement stand may have done so after the message that is only now being read. */
function sparingCorrected({ effects, shown }: Ruling): Ruling {
  const isOpen = (target: Target): boolean =>
    !readList<Mark>(target.row.marks).some(
      (mark) => overlap(mark, target) && !mark.status && !mark.until && !mark.borrowed,
    );
  const open = effects.map(({ replaces, withdraws, ...span }) => ({
    ...span,
    replaces: replaces?.filter(isOpen),
    withdraws: withdraws?.filter(isOpen),
  }));
  return { effects: open, shown };
}
