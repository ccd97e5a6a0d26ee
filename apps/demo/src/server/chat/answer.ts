import { memoryMiddleware, type RecallEvent } from '@verbatim-memory/ai-sdk';
import {
  createUIMessageStream,
  createUIMessageStreamResponse,
  type LanguageModelMiddleware,
  type ModelMessage,
  streamText,
  type UIMessageStreamWriter,
  wrapLanguageModel,
} from 'ai';
import { formatDate, messageOf } from '../../common/format.ts';
import { BUDGET } from '../../common/limits.ts';
import type { ChatMessage, Recall, TurnInfo } from '../../common/types.ts';
import { Refusal } from '../http/refusal.ts';
import { sizingOf, toRecall } from '../recall-report.ts';
import type { User } from '../user.ts';
import { describeFailure, endingOf } from './ending.ts';
import { Exchange, type Question } from './exchange.ts';
import type { Model } from './models.ts';
import { composeReply } from './quotes.ts';
import { relay, stoppingWith } from './relay.ts';
import { builtInResponder } from './responder.ts';
import { readTranscript, type Turn } from './transcript.ts';
import { withProfile } from './with-profile.ts';

export interface Ask {
  user: User;
  question: Question;
  /** Without one, the built-in responder answers. */
  model: Model | undefined;
  signal: AbortSignal;
}

/** The memory is a local file, so a slow answer means a busy machine and is worth waiting for. */
const MEMORY_TIMEOUT_MS = 60_000;
/** The default follows the turn's budget, so lowering the slider would find the chat's budget already spent. */
const CHAT_BUDGET = 6 * BUDGET.max;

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
  const show = (messageMetadata: TurnInfo): void => writer.write({ type: 'message-metadata', messageMetadata });
  await exchange.begin();
  writer.write({ type: 'start' });

  const stopping = stoppingWith(signal);
  const middleware = [await memoryFor(ask, exchange, show), stopping.middleware];
  let quotedIds: string[] = [];
  const compose = async (): Promise<string> => {
    await exchange.recall;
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
    abortSignal: stopping.signal,
    // The page says at once that a reply failed, and offers the retry.
    maxRetries: 0,
    // The default would log the error, with the whole prompt.
    onError: () => {},
  });

  const outcome = await relay(result.stream, writer);
  const ending = endingOf(outcome);
  const recalls = [...earlier.map(({ recall }) => recall), await exchange.recall];
  const shown = recalls.flatMap((recall) => recall?.messages.map(({ id }) => id) ?? []);
  const sources = model ? { drewOn: shown, byModel: true } : { drewOn: quotedIds, byModel: false };
  await exchange.saveReply({ text: outcome.text, ...ending, ...sources });
  show({ ...ending, storedAs: exchange.storedReplyId });
  if (ending.failure) writer.write({ type: 'error', errorText: ending.failure });
  else writer.write({ type: 'finish', finishReason: outcome.finishReason });
}

/** The middleware holds no state, so each request can have its own, with callbacks that write to its stream. */
async function memoryFor(
  { user, question, model }: Ask,
  exchange: Exchange,
  show: (info: TurnInfo) => void,
): Promise<LanguageModelMiddleware> {
  const history = await user.scope.stats();
  const lastTry = user.journal.entries(question.chatId).find(({ answers }) => answers === question.messageId);
  const showError = (error: unknown): undefined => void show({ memoryError: messageOf(error) });
  const report = async (event: RecallEvent): Promise<Recall> => {
    const recalled = model ? event : await withProfile(user.scope, question, event);
    exchange.recalled = recalled;
    const isLastTrysBlock = recalled.replayed && lastTry?.recall?.block === recalled.text;
    const recall = isLastTrysBlock
      ? (lastTry.recall as Recall)
      : { ...(await toRecall(user.scope, recalled, question.budget, history)), sizing: sizingOf(recalled) };
    show({ recall });
    return recall;
  };
  return memoryMiddleware({
    memory: user.memory,
    ...user.account.scope,
    explain: true,
    replay: model !== undefined,
    // Trying questions on a real memory must not fill it with them.
    remember: !user.account.opened,
    // `withProfile` decides when the built-in responder gets it.
    profile: model === undefined ? false : undefined,
    chatBudget: CHAT_BUDGET,
    timeout: MEMORY_TIMEOUT_MS,
    onRecall: (recalled) => {
      exchange.recall = report(recalled).catch(showError);
    },
    onRemember: (result) => {
      exchange.noteRemembered(result);
      show({ questionDropped: exchange.questionDropped, dropped: exchange.replyDropped });
      const failure = result.warnings.find(({ code }) => code === 'EXTRACTOR_FAILED');
      if (failure) show({ extractorFailure: failure.message });
    },
    onError: showError,
  });
}

/** Dated by the chat's start, so that the prompt only ever grows at its end. */
function instructionsFor(startedAt: number, timeZone: string): string {
  return (
    `You are a concise, friendly assistant. This chat began on ${formatDate(startedAt, timeZone)}. ` +
    'A message may start with earlier messages from your memory. Use them when they help, and prefer the newest.'
  );
}

function toModelMessages(turns: readonly Turn[]): ModelMessage[] {
  return turns.filter(({ text }) => text !== '').map((turn) => ({ role: turn.role, content: withoutWithdrawn(turn) }));
}

/** The memory keeps these words out of its blocks, and the chat's own history must not bring them back. */
function withoutWithdrawn({ text, withdrawn = [] }: Turn): string {
  return withdrawn.reduceRight((rest, { start, end }) => `${rest.slice(0, start)}[withdrawn]${rest.slice(end)}`, text);
}
