import {
  type LanguageModelMiddleware,
  type TextStreamPart,
  type ToolSet,
  toUIMessageStream,
  type UIMessageStreamWriter,
} from 'ai';
import type { ChatMessage } from '../../common/types.ts';
import { describeFailure, type Outcome } from './ending.ts';

/** Passes a reply on to the page. Its end is held back, so that the page hears of it only once the reply is saved. */
export async function relay(
  stream: ReadableStream<TextStreamPart<ToolSet>>,
  writer: UIMessageStreamWriter<ChatMessage>,
): Promise<Outcome> {
  const outcome: Outcome = { text: '', wasStopped: false };
  const options = { sendStart: false, sendReasoning: false, onError: describeFailure };
  try {
    for await (const chunk of toUIMessageStream<ToolSet, ChatMessage>({ stream, ...options })) {
      if (chunk.type === 'text-delta') outcome.text += chunk.delta;
      if (chunk.type === 'error') outcome.failure ??= chunk.errorText;
      else if (chunk.type === 'finish') outcome.finishReason = chunk.finishReason;
      else if (chunk.type === 'abort') outcome.wasStopped = true;
      else writer.write(chunk);
    }
  } catch (error) {
    outcome.failure ??= describeFailure(error);
  }
  return outcome;
}

/**
 * A signal that follows the request's, but only from the moment that the model is called. Placed inside the
 * memory's middleware, it keeps an early Stop from losing the user's message.
 */
export function stoppingWith(request: AbortSignal): { signal: AbortSignal; middleware: LanguageModelMiddleware } {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const middleware: LanguageModelMiddleware = {
    wrapStream({ doStream }) {
      if (request.aborted) stop();
      else request.addEventListener('abort', stop, { once: true });
      return doStream();
    },
  };
  return { signal: controller.signal, middleware };
}
