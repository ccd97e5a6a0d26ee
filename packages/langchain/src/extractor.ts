import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { type AIMessage, HumanMessage, SystemMessage } from '@langchain/core/messages';
import type { Extractor } from '@verbatim-memory/core';
import { createModelExtractor, type ExtractorUsage } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';

export interface ExtractorOptions {
  /** A chat model that can give structured output, and is not wrapped by `withMemory`. */
  model: Pick<BaseChatModel, 'withStructuredOutput'>;
  /** Told the tokens of each call that the model answers. */
  onUsage?: (usage: ExtractorUsage) => void;
}

/**
 * For `openMemory({ extractor })`. The model labels the user's own words, in one call a turn at most. Core refuses any
 * quote that is not in the message, so nothing can be invented.
 *
 * @example
 * openMemory({ database: 'memory.db', extractor: modelExtractor({ model }) });
 */
export function modelExtractor(options: ExtractorOptions): Extractor {
  if (typeof options?.model?.withStructuredOutput !== 'function') {
    throw invalid('options.model', 'must be a LangChain chat model');
  }
  const { model } = options;
  return createModelExtractor(async ({ system, prompt, schema, signal }) => {
    const structured = model.withStructuredOutput(schema, { name: 'statements', includeRaw: true });
    const messages = [new SystemMessage(system), new HumanMessage(prompt)];
    // With the callbacks of the chat's own run, its stream would show this answer to the user.
    const settings = { signal, callbacks: [], maxRetries: 0 };
    const { raw, parsed } = await structured.invoke(messages, settings);
    const usage = (raw as AIMessage).usage_metadata;
    return { output: parsed ?? raw.text, inputTokens: usage?.input_tokens, outputTokens: usage?.output_tokens };
  }, options);
}
