import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { openMemory } from '@verbatim-memory/core';
import { generateText, jsonSchema, stepCountIs, streamText, tool, wrapLanguageModel } from 'ai';
import { describe, expect, test } from 'vitest';
import { chatScenarios } from '../../core/test/chat/scenarios.ts';
import { ASK, createWorld } from '../../core/test/chat/world.ts';
import { usePostgres } from '../../core/test/stores.ts';
import { memoryMiddleware } from '../src/index.ts';

const anthropic = (baseURL) => createAnthropic({ baseURL, apiKey: 'none' })('claude-opus-5-5');
// Named like our key, so that this provider would copy any option left there into its request.
const compatible = (baseURL) => createOpenAICompatible({ baseURL, name: 'memory', apiKey: 'none' })('local');

const weather = tool({ inputSchema: jsonSchema({ type: 'object', properties: {} }), execute: async () => 'Sunny.' });

async function stream(options) {
  const result = streamText({ ...options, onError: () => {} });
  for await (const part of result.fullStream) if (part.type === 'error') throw part.error;
  return result;
}

function framework(createModel, call, more) {
  return {
    openMemory,
    thinks: createModel === anthropic,
    user: (text, image) => ({
      role: 'user',
      content: image
        ? [
            { type: 'text', text },
            { type: 'file', mediaType: 'image/png', data: image },
          ]
        : text,
    }),
    assistant: (content) => ({ role: 'assistant', content }),
    connect(url, options) {
      const model = wrapLanguageModel({ model: createModel(url), middleware: memoryMiddleware(options) });
      return async (messages, memory, { retries = 0, signal } = {}) => {
        const result = await call({
          model,
          instructions: 'Be brief.',
          messages,
          tools: { weather },
          stopWhen: stepCountIs(5),
          maxRetries: retries,
          abortSignal: signal,
          providerOptions: { memory },
        });
        // As a client would keep them.
        return JSON.parse(JSON.stringify(await result.responseMessages));
      };
    },
    ...more,
  };
}

const postgres = usePostgres('the middleware on Postgres');

describe('streamText with Anthropic', () => chatScenarios(framework(anthropic, stream)));
describe('generateText with an OpenAI-compatible server', () => chatScenarios(framework(compatible, generateText)));
describe.runIf(postgres.found)('generateText with Anthropic, on Postgres', () =>
  chatScenarios(framework(anthropic, generateText, { freshDatabase: () => postgres.server.freshUrl() })),
);

test('the provider that these tests use does refuse a changed prefix, and stale thinking', async () => {
  const world = await createWorld(framework(anthropic, generateText));
  const chat = world.chat();
  await chat.say(ASK.dog);
  const model = anthropic(world.provider.url);
  const settings = { model, instructions: 'Be brief.', tools: { weather }, maxRetries: 0 };
  const thanks = { role: 'user', content: 'thanks!' };
  await expect(generateText({ ...settings, messages: [...chat.messages, thanks] })).rejects.toThrow(
    /different conversation/,
  );
  await expect(generateText({ ...settings, messages: [chat.messages[0], thanks] })).rejects.toThrow(/does not begin/);
});
