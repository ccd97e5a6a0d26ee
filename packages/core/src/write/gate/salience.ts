import type { Span } from '../../base/spans.ts';
import { classify } from '../../statements/classifier/built-in.ts';
import { PLAIN_NOISE } from '../../statements/classifier/classify.ts';
import { asOneStatement } from '../../text/answers.ts';
import type { Analysed } from '../analysis/analyse.ts';
import type { Exchange } from './exchanges.ts';
import { allowForLength } from './length.ts';

export interface SalientSpan extends Span {
  salience: number;
}

const NOTHING: SalientSpan = { start: 0, end: 0, salience: 0 };

/** The clauses that could earn the message its place: always at least one. */
export function salientSpans(message: Analysed): SalientSpan[] {
  return [...salientClauses(message), ...message.lessons.map(({ start, end }) => ({ start, end, salience: 1 }))];
}

function salientClauses({ row, clauses, statements }: Analysed): SalientSpan[] {
  // An extractor has the last word on what is a statement.
  if (row.labels !== '')
    return statements.length > 0 ? statements.map((span) => ({ ...span, salience: 1 })) : [NOTHING];
  const salient = clauses.filter(({ salience }, rank) => rank === 0 || salience >= PLAIN_NOISE);
  if (salient.length === 0) return [NOTHING];
  return row.role === 'user' && row.origin === '' ? allowForLength(row, salient) : salient;
}

export function salienceOfExchange({ question, answer }: Exchange): number {
  return classify({ content: asOneStatement(question, answer.content) }, 'answer').clauses[0]?.salience ?? 0;
}
