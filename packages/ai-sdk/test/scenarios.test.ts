import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { openMemory } from '@verbatim-memory/core';
import { generateText, jsonSchema, stepCountIs, streamText, tool, wrapLanguageModel } from 'ai';
import { describe, expect, test } from 'vitest';
import { continuationScenarios } from '../../core/test/chat/scenarios/continuations.ts';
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
    withDocument(document, text, isCached) {
      const providerOptions = isCached ? { anthropic: { cacheControl: { type: 'ephemeral' } } } : undefined;
      return {
        role: 'user',
        content: [
          { type: 'text', text: document, providerOptions },
          { type: 'text', text },
        ],
      };
    },
    connect(url, ...stack) {
      const middleware = stack.filter(Boolean).map((options) => memoryMiddleware(options));
      const model = wrapLanguageModel({ model: createModel(url), middleware });
      return async (messages, memory, { retries = 0, signal, steer } = {}) => {
        const addSteer = (step) => {
          const others = step.messages.filter(({ content }) => content !== steer);
          return step.stepNumber > 0 ? { messages: [...others, { role: 'user', content: steer }] } : undefined;
        };
        const result = await call({
          model,
          instructions: 'Be brief.',
          messages,
          tools: { weather },
          stopWhen: stepCountIs(5),
          prepareStep: steer && addSteer,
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

/** Runs the loop itself, so that each step is sent only what the provider does not have yet. */
function continuing(call) {
  return {
    openMemory,
    connect(baseURL, options) {
      const responses = createOpenAI({ baseURL, apiKey: 'none' }).responses('gpt-5');
      const model = wrapLanguageModel({ model: responses, middleware: memoryMiddleware(options) });
      return async (text, memory, previous, { steer } = {}) => {
        let previousResponseId = previous;
        let messages = [{ role: 'user', content: text }];
        while (messages.length > 0) {
          const providerOptions = { memory, openai: { previousResponseId } };
          const result = await call({ model, messages, tools: { weather }, providerOptions });
          previousResponseId = (await result.response).id;
          messages = (await result.responseMessages).filter(({ role }) => role === 'tool');
          if (steer && messages.length > 0) messages.push({ role: 'user', content: steer });
        }
        return previousResponseId;
      };
    },
  };
}

describe("generateText with OpenAI's previousResponseId", () => continuationScenarios(continuing(generateText)));
describe("streamText with OpenAI's previousResponseId", () => continuationScenarios(continuing(stream)));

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
