import type { Span } from '../../base/spans.ts';
import { classify } from '../../statements/classifier/built-in.ts';
import { PLAIN_NOISE } from '../../statements/classifier/classify.ts';
import { readStatements } from '../../statements/stored.ts';
import { originOf } from '../../store/origin.ts';
import type { MessageRow } from '../../store/rows.ts';
import { asOneStatement } from '../../text/answers.ts';
import type { Exchange } from './exchanges.ts';
import { allowForLength } from './length.ts';

export interface SalientSpan extends Span {
  salience: number;
}

const NOTHING: SalientSpan = { start: 0, end: 0, salience: 0 };

/** The clauses that could earn the message its place: always at least one. */
export function salientSpans(row: MessageRow): SalientSpan[] {
  const origin = originOf(row);
  if (origin === 'program') return [NOTHING];
  const clauses = classify(row, origin ?? row.role).filter(
    ({ salience }, rank) => rank === 0 || salience >= PLAIN_NOISE,
  );
  const [strongest] = clauses;
  if (row.labels === '') {
    if (!strongest) return [NOTHING];
    return row.role === 'user' && origin === undefined ? allowForLength(row, clauses) : clauses;
  }
  // An extractor has the last word on what is a statement.
  const { spans } = readStatements(row);
  return spans.length > 0
    ? spans.map((span) => ({ ...span, salience: 1 }))
    : [{ ...(strongest ?? NOTHING), salience: 0 }];
}

export function salienceOfExchange({ question, answer }: Exchange): number {
  return classify({ content: asOneStatement(question, answer.content) }, 'answer')[0]?.salience ?? 0;
}
