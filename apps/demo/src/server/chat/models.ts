import { anthropic } from '@ai-sdk/anthropic';
import { openai } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import type { ModelChoice } from '../config.ts';

export type Model = Extract<LanguageModel, { specificationVersion: 'v4' }>;

export function connectModel(choice: ModelChoice): Model {
  if (choice.provider === 'compatible') {
    // Without the last, the extractor's schema would not be sent.
    const settings = {
      name: 'compatible',
      baseURL: choice.url,
      apiKey: choice.apiKey,
      supportsStructuredOutputs: true,
    };
    return createOpenAICompatible(settings)(choice.id);
  }
  return choice.provider === 'anthropic' ? anthropic(choice.id) : openai(choice.id);
}
