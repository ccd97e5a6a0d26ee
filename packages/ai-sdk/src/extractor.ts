import type { Extractor } from '@verbatim-memory/core';
import { createModelExtractor, type ExtractorUsage } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';
import { generateText, jsonSchema, type LanguageModel, NoObjectGeneratedError, Output } from 'ai';

export interface ExtractorOptions {
  /** A language model that can give structured output, and is not wrapped in the middleware. */
  model: LanguageModel;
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
  const model = options?.model;
  if (!model) throw invalid('options.model', 'must be a language model');
  return createModelExtractor(async ({ system, prompt, schema, signal }) => {
    const output = Output.object({ schema: jsonSchema(schema) });
    // ai 5 knows the option by its second name, and gives the result another too, so core parses the text.
    const settings = { model, system, prompt, output, experimental_output: output };
    const { text, usage } = await generateText({ ...settings, abortSignal: signal, maxRetries: 0 }).catch((error) => {
      // An answer in the wrong form is paid for all the same.
      if (NoObjectGeneratedError.isInstance(error)) return error;
      throw error;
    });
    return { output: text, inputTokens: usage?.inputTokens, outputTokens: usage?.outputTokens };
  }, options);
}
