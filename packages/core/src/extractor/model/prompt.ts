import { formatDay } from '../../base/calendar.ts';
import type { ExtractorBatch, ExtractorMessage } from '../../base/types/extractor.ts';
import { closingQuestion } from '../../text/answers.ts';
import { redactSecrets } from '../../text/secrets/secrets.ts';

/** In characters, of a known statement or an earlier turn. */
const LONGEST_CONTEXT = 300;

/** A real id would cost a dozen tokens, and invite a slip. */
export const shortId = (place: number): string => `k${place + 1}`;

/** Only a message's own text is quoted from, so the rest can do without its passwords and its length. */
function asContext(text: string): string {
  const safe = redactSecrets(text);
  return safe.length > LONGEST_CONTEXT ? `${safe.slice(0, LONGEST_CONTEXT).toWellFormed()}…` : safe;
}

export function promptFor({ messages, known, timeZone }: ExtractorBatch): string {
  const dayOf = (time: Date): string => formatDay(time.getTime(), timeZone);
  const chats = [...new Set(messages.map(({ sessionId }) => sessionId))];
  const seen = new Set<string>();
  const isNew = ({ createdAt, content }: ExtractorMessage): boolean =>
    seen.size < seen.add(`${createdAt.getTime()} ${content}`).size;

  return JSON.stringify({
    known: known.map(({ quote, createdAt }, at) => ({
      id: shortId(at),
      date: dayOf(createdAt),
      text: asContext(quote),
    })),
    messages: messages.map((message, at) => {
      const { chat, name, content, createdAt, sessionId } = message;
      const said = chat.filter((turn) => turn.role === 'user' && isNew(turn));
      // A reply may repeat what a tool returned, so it gives only the question that the message may answer.
      const reply = chat.at(-1);
      const question = reply?.role === 'assistant' ? closingQuestion(reply.content) : undefined;
      const before = [
        ...said.map((turn) => ({ user: asContext(turn.content) })),
        ...(question ? [{ assistant: asContext(question) }] : []),
      ];
      isNew(message);
      return {
        number: at + 1,
        chat: chats.length > 1 ? chats.indexOf(sessionId) + 1 : undefined,
        date: dayOf(createdAt),
        before: before.length > 0 ? before : undefined,
        speaker: name,
        text: content,
      };
    }),
  });
}
