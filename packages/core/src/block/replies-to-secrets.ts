import type { Span } from '../base/spans.ts';
import type { KnownStatement, MessageRecord } from '../changes/records.ts';
import { Analysis } from '../search/layout.ts';
import { comparePositions, type MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { seqsIn } from '../store/tables.ts';
import { topicalTerms } from './topical-terms.ts';

/** In messages of the scope. A tool call or another chat may come between a message and its answer. */
const ANSWERED_WITHIN = 2;
const IN_VIEW_WITHIN = 200;

/** By the seq of a reply, those of the messages with a private statement that it may have been written in view of. */
export type SecretsInView = ReadonlyMap<number, readonly number[]>;

/** `secrets` are the seqs of all messages that hold a private statement. Whether they share a chat shows only later. */
export async function secretsInView(
  { store }: ReadTransaction,
  rows: readonly MessageRow[],
  secrets: readonly number[],
): Promise<{ near: number[]; given: SecretsInView }> {
  const replies = rows.filter(({ role }) => role === 'assistant').map(({ seq }) => seq);
  if (replies.length === 0 || secrets.length === 0) return { near: [], given: new Map() };
  const near = secrets.filter((secret) => replies.some((seq) => secret < seq && seq - secret <= IN_VIEW_WITHIN));
  const isSecret = new Set(secrets);
  const given = await store.find('given', ['seq'], replies);
  return { near, given: new Map(given.map((each) => [each.seq, seqsIn(each).filter((seq) => isSecret.has(seq))])) };
}

/**
 * What a reply gives away of these private statements of one message: each sentence that shares a word with one,
 * and of their answer all else that was not asked for. So little is lost by holding back too much that no finer test is called for.
 */
export function partsGivingAway(
  reply: MessageRow,
  { row }: MessageRecord,
  secrets: readonly KnownStatement[],
  { wasGiven, isAskedFor }: { wasGiven: boolean; isAskedFor(span: Span): boolean },
): Span[] {
  const followsInChat = reply.sessionId === row.sessionId && comparePositions(row, reply) < 0;
  if (!followsInChat && !wasGiven) return [];
  const isAnswer = followsInChat && reply.seq - row.seq <= ANSWERED_WITHIN;
  const terms = secrets.map((secret) => topicalTerms(row, secret));
  const analysis = new Analysis(reply.analysis);
  const parts: Span[] = [];
  for (let sentence = 0, first = 0; sentence < analysis.sentences; first += analysis.termCount(sentence++)) {
    const own = Array.from({ length: analysis.termCount(sentence) }, (_, at) => analysis.term(first + at));
    const span = analysis.span(sentence);
    if (own.some((term) => terms.some((each) => each.has(term))) || (isAnswer && !isAskedFor(span))) parts.push(span);
  }
  return parts;
}
