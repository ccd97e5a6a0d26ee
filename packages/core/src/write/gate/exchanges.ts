import { similarMessages } from '../../search/similar.ts';
import { comparePositions, type MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { answers, closingQuestion, isBare, plainWords, pointsElsewhere } from '../../text/answers.ts';
import type { Analysed } from '../analysis/analyse.ts';
import { type HeldQuestion, heldQuestion } from './held-questions.ts';

/** A bare answer with the question before it. */
export interface Exchange {
  asker: MessageRow;
  question: string;
  answer: MessageRow;
  /** Set if an earlier call dropped the question. */
  held: Analysed | undefined;
}

const SIMILAR_QUESTIONS = 8;

function exchangeOf(asker: MessageRow | undefined, answer: MessageRow, held?: Analysed): Exchange | undefined {
  if (asker === undefined || (asker.role === answer.role && asker.name === answer.name)) return undefined;
  const question = closingQuestion(asker.content);
  return question !== undefined && answers(answer.content, question) ? { asker, question, answer, held } : undefined;
}

/** For the first row of a chat in this call: the turn before it is stored, or was dropped and is held. */
async function exchangeAcrossCalls(
  tx: ReadTransaction,
  row: MessageRow,
  held: HeldQuestion | undefined,
): Promise<Exchange | undefined> {
  const { sessionId, createdAt, seq } = row;
  const [stored] = await tx.store.page({ filter: { sessionId }, order: 'desc', after: { createdAt, seq }, limit: 1 });
  const isHeldLatest =
    held !== undefined && held.message.row.createdAt <= createdAt && (stored?.seq ?? 0) <= held.afterSeq;
  return isHeldLatest ? exchangeOf(held.message.row, row, held.message) : exchangeOf(stored, row);
}

/** For each row, the exchange that it completes, if it is a bare answer. */
export async function findExchanges(
  tx: ReadTransaction,
  rows: readonly MessageRow[],
  cacheKey: string,
): Promise<(Exchange | undefined)[]> {
  const ids = new Set(rows.map(({ id }) => id));
  // A question that is offered again takes its place in this call.
  const heldBefore = ({ sessionId }: MessageRow): HeldQuestion | undefined => {
    const held = heldQuestion(cacheKey, sessionId);
    return held && ids.has(held.message.row.id) ? undefined : held;
  };
  const latest = new Map<string, MessageRow>();
  const exchanges: (Exchange | undefined)[] = [];
  for (const row of rows) {
    const before = latest.get(row.sessionId);
    latest.set(row.sessionId, row);
    if (!isBare(row.content)) exchanges.push(undefined);
    else exchanges.push(before ? exchangeOf(before, row) : await exchangeAcrossCalls(tx, row, heldBefore(row)));
  }
  return exchanges;
}

const keyOf = ({ question, answer }: Exchange): string =>
  [answer.role, answer.name, answer.project, plainWords(question)].join('\0');

/** The latest bare answer to each question. */
export class KnownAnswers {
  readonly #latest = new Map<string, string>();

  static async to(tx: ReadTransaction, exchanges: readonly Exchange[]): Promise<KnownAnswers> {
    const known = new KnownAnswers();
    if (tx.state.messages === 0 || exchanges.length === 0) return known;
    const questions = [...new Set(exchanges.map(({ question }) => question))];
    const seqs = [...new Set((await similarMessages(tx, questions, SIMILAR_QUESTIONS)).flat())];
    if (seqs.length === 0) return known;
    const { neighbours } = await tx.store.surroundings(seqs, 1);
    const askers = new Map([...neighbours].flatMap(([seq, { after }]) => after.map((reply) => [reply, seq] as const)));
    const rows = await tx.store.messagesBySeq([...new Set([...askers].flat())]);
    const bySeq = new Map(rows.map((row) => [row.seq, row]));
    for (const row of rows.sort(comparePositions)) {
      const exchange = isBare(row.content) ? exchangeOf(bySeq.get(askers.get(row.seq) ?? 0), row) : undefined;
      if (exchange !== undefined) known.add(exchange);
    }
    return known;
  }

  add(exchange: Exchange): void {
    this.#latest.set(keyOf(exchange), plainWords(exchange.answer.content));
  }

  noveltyOf(exchange: Exchange): number {
    const answer = plainWords(exchange.answer.content);
    return this.#latest.get(keyOf(exchange)) === answer && !pointsElsewhere(exchange.question) ? 0 : 1;
  }
}
