import { memoryMiddleware } from '@verbatim-memory/ai-sdk';
import { redactSecrets } from '@verbatim-memory/core';
import {
  createUIMessageStream,
  createUIMessageStreamResponse,
  type ModelMessage,
  streamText,
  type ToolSet,
  toUIMessageStream,
  type UIMessageStreamWriter,
  wrapLanguageModel,
} from 'ai';
import { formatDate, messageOf } from '../../common/format.ts';
import type { ChatMessage, TurnInfo } from '../../common/types.ts';
import { Refusal } from '../http/refusal.ts';
import { toRecall } from '../recall-report.ts';
import type { User } from '../user.ts';
import { Exchange, type Question } from './exchange.ts';
import type { Model } from './models.ts';
import { composeReply } from './quotes.ts';
import { builtInResponder } from './responder.ts';
import { readTranscript, type Turn } from './transcript.ts';

export interface Ask {
  user: User;
  question: Question;
  /** Without one, the built-in responder answers. */
  model: Model | undefined;
  signal: AbortSignal;
}

/** The memory is a local file, so a slow answer means a busy machine and is worth waiting for. */
const MEMORY_TIMEOUT_MS = 60_000;

export async function answer(ask: Ask): Promise<Response> {
  const earlier = await earlierTurns(ask);
  const stream = createUIMessageStream<ChatMessage>({
    execute: ({ writer }) => streamReply(ask, earlier, writer),
    onError: describeFailure,
  });
  return createUIMessageStreamResponse({ stream });
}

/** The history comes from the server's own record, so a page left open cannot bring back what was forgotten. */
async function earlierTurns({ user, question }: Ask): Promise<Turn[]> {
  const { chatId, messageId, text } = question;
  const turns = await readTranscript(user, chatId);
  const place = turns.findIndex(({ id }) => id === messageId);
  const isRetry = turns[place]?.role === 'user' && turns[place].text === text;
  if (!isRetry && (user.journal.get(messageId) || (await user.scope.get(messageId)))) {
    throw new Refusal(409, 'messageId: Another message has this id.');
  }
  return isRetry ? turns.slice(0, place) : turns;
}

async function streamReply(ask: Ask, earlier: Turn[], writer: UIMessageStreamWriter<ChatMessage>): Promise<void> {
  const { user, question, model, signal } = ask;
  const { chatId, messageId, text, project, budget, timeZone } = question;
  const exchange = new Exchange(user, question);
  const history = await user.scope.stats();
  const show = (messageMetadata: TurnInfo): void => writer.write({ type: 'message-metadata', messageMetadata });
  writer.write({ type: 'start' });

  // The middleware holds no state, so each request can have its own, with callbacks that write to its stream.
  const middleware = memoryMiddleware({
    memory: user.memory,
    userId: user.persona.id,
    explain: true,
    replay: model !== undefined,
    // The built-in responder would quote the profile as its answer.
    profile: model === undefined ? false : undefined,
    timeout: MEMORY_TIMEOUT_MS,
    onRecall: (recalled) => {
      exchange.recalled = recalled;
      exchange.recall = toRecall(recalled, budget, history);
      if (recalled.capped) exchange.recall.warnings.push('This chat has used up its budget. Start a new one.');
      show({ recall: exchange.recall });
    },
    onRemember: (result) => {
      exchange.noteRemembered(result);
      show({ questionDropped: exchange.questionDropped, dropped: exchange.replyDropped });
    },
    onError: (error) => show({ memoryError: messageOf(error) }),
  });

  let quotedIds: string[] = [];
  const compose = (): string => {
    const reply = composeReply({ text, timeZone, fate: exchange.fate, recalled: exchange.recalled });
    quotedIds = reply.quotedIds;
    return reply.markdown;
  };

  const result = streamText({
    model: model ? wrapLanguageModel({ model, middleware }) : builtInResponder(middleware, compose),
    instructions: instructionsFor(earlier[0]?.createdAt ?? Date.now(), timeZone),
    // What a prompt holds is not recalled again, and the built-in responder can only quote what is recalled.
    messages: [...(model ? toModelMessages(earlier) : []), { role: 'user', content: text }],
    providerOptions: { memory: { sessionId: chatId, messageId, project, budget, timeZone } },
    abortSignal: signal,
    // The page shows the error. The default would also log it, with the whole prompt.
    onError: () => {},
  });

  let reply = '';
  let isComplete = false;
  let hasFailed = false;
  try {
    const options = { sendStart: false, sendReasoning: false, onError: describeFailure };
    for await (const chunk of toUIMessageStream<ToolSet, ChatMessage>({ stream: result.stream, ...options })) {
      if (chunk.type === 'text-delta') reply += chunk.delta;
      if (chunk.type === 'error') hasFailed = true;
      if (chunk.type === 'finish') isComplete = !hasFailed;
      writer.write(chunk);
    }
  } finally {
    const shown = [...earlier, exchange].flatMap(({ recall }) => recall?.messages.map(({ id }) => id) ?? []);
    await exchange.saveReply({ text: reply, isComplete, drewOn: model ? shown : quotedIds });
  }
}

/** Dated by the chat's start, so that the prompt only ever grows at its end. */
function instructionsFor(startedAt: number, timeZone: string): string {
  return (
    `You are a concise, friendly assistant. This chat began on ${formatDate(startedAt, timeZone)}. ` +
    'A message may start with earlier messages from your memory. Use them when they help, and prefer the newest.'
  );
}

function toModelMessages(turns: readonly Turn[]): ModelMessage[] {
  return turns.filter(({ text }) => text !== '').map(({ role, text }) => ({ role, content: text }));
}

function describeFailure(error: unknown): string {
  return `The reply failed: ${redactSecrets(messageOf(error))}`;
}
