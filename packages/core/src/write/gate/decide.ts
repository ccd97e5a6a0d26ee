import type { GateScores, GateSettings } from '../../base/types/remember.ts';
import { predictionErrors } from '../../changes/predict.ts';
import { isForeign } from '../../statements/is-foreign.ts';
import { originOf } from '../../store/origin.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { closingQuestion } from '../../text/answers.ts';
import { Trait } from '../../text/english/traits.ts';
import { memoryRequestIn } from '../../text/memory-requests.ts';
import { readingOf } from '../../text/message-reading.ts';
import { findExchanges, KnownAnswers } from './exchanges.ts';
import { holdQuestion, releaseQuestion } from './held-questions.ts';
import { KnownStatements } from './novelty.ts';
import { reasonForDropping } from './reasons.ts';
import { salienceOfExchange, salientSpans } from './salience.ts';
import { combine } from './scores.ts';

export interface GateOptions {
  settings: GateSettings;
  cacheKey: string;
  dryRun: boolean;
}

export interface GateDecision {
  keep: boolean;
  scores: GateScores;
  /** Why it is dropped, in plain words. */
  why?: string;
  /** A question that an earlier call dropped, to be stored now, before this answer to it. */
  question?: MessageRow;
}

function asksToRemember(row: MessageRow): boolean {
  for (const sentence of readingOf(row)) {
    if (!(sentence.traits & Trait.borrowed) && memoryRequestIn(row.content, sentence)) return true;
  }
  return false;
}

function alwaysPasses(row: MessageRow): boolean {
  if (row.pinned) return true;
  if (originOf(row) === 'program') return false;
  return (row.role === 'user' && asksToRemember(row)) || isForeign(row);
}

/** A message is as good as its best clause, so that one new fact among chatter and repeats keeps it. */
export async function decide(
  tx: ReadTransaction,
  rows: readonly MessageRow[],
  options: GateOptions,
): Promise<GateDecision[]> {
  const spansByRow = rows.map(salientSpans);
  const quotes = rows.flatMap((row, i) => (spansByRow[i] ?? []).map(({ start, end }) => row.content.slice(start, end)));
  const statements = await KnownStatements.similarTo(tx, quotes);
  const exchanges = await findExchanges(tx, rows, options.cacheKey);
  const answers = await KnownAnswers.to(
    tx,
    exchanges.filter((exchange) => exchange !== undefined),
  );
  const errors = await predictionErrors(tx, rows);

  const decisions = new Map<MessageRow, GateDecision>();
  let lastChangeSeq = 0;
  for (const [i, row] of rows.entries()) {
    const [spans = [], exchange, predictionError = 0] = [spansByRow[i], exchanges[i], errors[i]];
    // A change back, within one call: what the change before it replaced is not marked as replaced yet.
    const novelties = statements.noveltyOf(row, spans, predictionError > 0 ? lastChangeSeq : 0);
    const readings = spans.map(({ salience }, n) => ({ salience, novelty: novelties[n] ?? 1 }));
    if (exchange) readings.push({ salience: salienceOfExchange(exchange), novelty: answers.noveltyOf(exchange) });
    const scores = readings
      .map((reading) => combine({ ...reading, predictionError }, options.settings))
      .reduce((best, other) => (other.combined > best.combined ? other : best));

    const keep =
      scores.combined >= scores.threshold ||
      alwaysPasses(row) ||
      (exchange !== undefined && isForeign({ content: exchange.question }));
    const decision: GateDecision = { keep, scores };
    decisions.set(row, decision);
    if (!keep) {
      decision.why = reasonForDropping(row, scores);
      continue;
    }
    statements.add(row);
    if (predictionError > 0) lastChangeSeq = row.seq;
    if (exchange === undefined) continue;
    answers.add(exchange);
    const onQuestion = decisions.get(exchange.asker);
    if (onQuestion) onQuestion.keep = true;
    else if (exchange.wasHeld) decision.question = exchange.asker;
  }
  if (!options.dryRun) holdOpenQuestions(decisions, tx.state.lastSeq, options.cacheKey);
  return [...decisions.values()];
}

/** A stored turn outdates a held question by its seq. That, unlike a release, is undone if the write fails. */
function holdOpenQuestions(decisions: ReadonlyMap<MessageRow, GateDecision>, lastSeq: number, cacheKey: string): void {
  let afterSeq = lastSeq;
  const lastTurns = new Map<string, MessageRow>();
  for (const [row, { keep, question }] of decisions) {
    afterSeq += Number(keep) + Number(question !== undefined);
    lastTurns.set(row.sessionId, row);
  }
  for (const row of lastTurns.values()) {
    if (decisions.get(row)?.keep) continue;
    if (closingQuestion(row.content) === undefined) releaseQuestion(cacheKey, row.sessionId);
    else holdQuestion(cacheKey, { row, afterSeq });
  }
}
