import type { GateScores, GateSettings } from '../../base/types/remember.ts';
import { predictionErrors } from '../../changes/predict.ts';
import { isForeign } from '../../statements/is-foreign.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { closingQuestion } from '../../text/answers.ts';
import { Trait } from '../../text/english/traits.ts';
import { memoryRequestIn } from '../../text/memory-requests.ts';
import { readingOf } from '../../text/message-reading.ts';
import type { Analysed } from '../analysis/analyse.ts';
import { takesBack } from '../analysis/takes-back.ts';
import { noteDropped } from './dropped-chats.ts';
import { findExchanges, KnownAnswers } from './exchanges.ts';
import { holdQuestion } from './held-questions.ts';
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
  question?: Analysed;
}

function asksToRemember(row: MessageRow): boolean {
  for (const sentence of readingOf(row)) {
    if (!(sentence.traits & Trait.borrowed) && memoryRequestIn(row.content, sentence)) return true;
  }
  return false;
}

function alwaysPasses(message: Analysed): boolean {
  const { row } = message;
  if (row.pinned || row.origin === 'tool' || takesBack(message) || message.frames) return true;
  if (row.origin === 'program') return false;
  return (row.role === 'user' && asksToRemember(row)) || isForeign(row);
}

/**
 * One decision for each message. They are not stored yet, and come in the caller's order with provisional seqs. A message
 * is as good as its best clause, so that one new fact among chatter and repeats keeps it.
 */
export async function decide(
  tx: ReadTransaction,
  messages: readonly Analysed[],
  options: GateOptions,
): Promise<Map<Analysed, GateDecision>> {
  const rows = messages.map(({ row }) => row);
  const spansByRow = messages.map(salientSpans);
  const quotes = rows.flatMap((row, i) =>
    (spansByRow[i] ?? []).filter(({ salience }) => salience > 0).map(({ start, end }) => row.content.slice(start, end)),
  );
  const statements = await KnownStatements.similarTo(tx, quotes);
  const exchanges = await findExchanges(tx, rows, options.cacheKey);
  const answers = await KnownAnswers.to(
    tx,
    exchanges.filter((exchange) => exchange !== undefined),
  );
  const errors = await predictionErrors(
    tx,
    messages.map(({ claims }) => claims),
  );

  const decisions = new Map<MessageRow, GateDecision>();
  let lastChangeSeq = 0;
  for (const [i, message] of messages.entries()) {
    const { row } = message;
    const [spans = [], exchange, predictionError = 0] = [spansByRow[i], exchanges[i], errors[i]];
    // A change back, within one call: what the change before it replaced is not marked as replaced yet.
    const novelties = statements.noveltyOf(message, spans, predictionError > 0 ? lastChangeSeq : 0);
    const readings = spans.map(({ salience }, n) => ({ salience, novelty: novelties[n] ?? 1 }));
    if (exchange) readings.push({ salience: salienceOfExchange(exchange), novelty: answers.noveltyOf(exchange) });
    const scores = readings
      .map((reading) => combine({ ...reading, predictionError }, options.settings))
      .reduce((best, other) => (other.combined > best.combined ? other : best));

    const keep =
      scores.combined >= scores.threshold ||
      alwaysPasses(message) ||
      (exchange !== undefined && isForeign({ content: exchange.question }));
    const decision: GateDecision = { keep, scores };
    decisions.set(row, decision);
    if (!keep) {
      decision.why = reasonForDropping(row, scores);
      continue;
    }
    statements.add(row, message.statements);
    if (predictionError > 0) lastChangeSeq = row.seq;
    if (exchange === undefined) continue;
    answers.add(exchange);
    const onQuestion = decisions.get(exchange.asker);
    if (onQuestion) onQuestion.keep = true;
    else if (exchange.held && (await isUnused(tx, exchange.asker.id))) decision.question = exchange.held;
  }
  const decided = new Map(messages.map((message) => [message, decisions.get(message.row) as GateDecision]));
  if (options.dryRun) return decided;
  holdOpenQuestions(decided, tx.state.lastSeq, options.cacheKey);
  for (const [row, { keep }] of decisions) if (!keep) noteDropped(tx.state, row);
  return decided;
}

/** An earlier call held this question back, and its id may have been stored or forgotten since. */
async function isUnused({ store }: ReadTransaction, id: string): Promise<boolean> {
  return (await store.seqsById([id])).length === 0 && (await store.forgottenAmong([id])).length === 0;
}

/** A stored turn outdates a held question by its seq. That, unlike a release, is undone if the write fails. */
function holdOpenQuestions(decisions: ReadonlyMap<Analysed, GateDecision>, lastSeq: number, cacheKey: string): void {
  let afterSeq = lastSeq;
  const lastTurns = new Map<string, Analysed>();
  for (const [message, { keep, question }] of decisions) {
    afterSeq += Number(keep) + Number(question !== undefined);
    lastTurns.set(message.row.sessionId, message);
  }
  for (const [sessionId, message] of lastTurns) {
    if (decisions.get(message)?.keep) continue;
    const isOpen = closingQuestion(message.row.content) !== undefined;
    holdQuestion(cacheKey, sessionId, isOpen ? { message, afterSeq } : undefined);
  }
}
