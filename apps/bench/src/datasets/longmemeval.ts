import type { Role } from '@verbatim-memory/core';
import { type History, TURN_INTERVAL_MS, toHistory } from './history.ts';

/** One question, with a history of its own. */
export interface LongMemEvalSample {
  question_id: string;
  question_type: string;
  question: string;
  question_date: string;
  haystack_dates: string[];
  haystack_sessions: { role: Role; content: string; has_answer?: boolean }[][];
}

/** The chats' own ids tell which hold the answer, so they are numbered instead. */
export function readLongMemEval(sample: LongMemEvalSample): History {
  const turns = sample.haystack_sessions.flatMap((chatTurns, chat) => {
    const startedAt = readTime(sample.haystack_dates[chat] ?? '');
    return chatTurns.map(({ role, content, has_answer }, place) => {
      const createdAt = startedAt + place * TURN_INTERVAL_MS;
      const message = { id: `${chat}.${place}`, role, content, createdAt, sessionId: `s${chat}` };
      return { message, isEvidence: has_answer === true };
    });
  });
  const messages = turns
    .map(({ message }) => message)
    .filter(({ content }) => content.trim() !== '')
    .sort((a, b) => a.createdAt - b.createdAt);
  const question = {
    text: sample.question,
    kind: sample.question_type,
    evidence: turns.filter(({ isEvidence }) => isEvidence).map(({ message }) => message.id),
  };
  const hasNoAnswer = sample.question_id.endsWith('_abs');
  const history = toHistory(sample.question_id, messages, hasNoAnswer ? [] : [question]);
  return { ...history, askedAt: readTime(sample.question_date) };
}

/** "2023/05/20 (Sat) 02:21". */
function readTime(text: string): number {
  const [day, , clock] = text.split(' ');
  const time = Date.parse(`${day?.replaceAll('/', '-')}T${clock}Z`);
  if (Number.isNaN(time)) throw new Error(`Cannot read the LongMemEval time "${text}".`);
  return time;
}
