import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { openMemory } from '@verbatim-memory/core';
import { wrapLanguageModel } from 'ai';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { ASK, createWorld, FACTS } from '../../core/test/chat/world.ts';
import { memoryMiddleware } from '../src/index.ts';

// Both frameworks report to their makers unless told not to, so they are imported only after this.
beforeAll(() => {
  vi.stubEnv('MASTRA_TELEMETRY_DISABLED', '1');
  vi.stubEnv('MASTRA_OFFLINE', '1');
  vi.stubEnv('OPENAI_AGENTS_DISABLE_TRACING', '1');
});
afterAll(() => vi.unstubAllEnvs());

const weather = { description: 'The weather.', execute: async () => 'Sunny.' };

async function mastra(model, messages, memory, streams) {
  const [{ Agent }, { createTool }] = await Promise.all([import('@mastra/core/agent'), import('@mastra/core/tools')]);
  const tools = { weather: createTool({ ...weather, id: 'weather', inputSchema: z.object({}) }) };
  const agent = new Agent({ id: 'helper', name: 'Helper', instructions: 'Be brief.', model, tools });
  const options = { providerOptions: { memory } };
  const result = streams
    ? await (await agent.stream(messages, options)).getFullOutput()
    : await agent.generate(messages, options);
  return result.response.messages;
}

async function openAiAgents(model, messages, memory, stream) {
  const { Agent, run, setTracingDisabled, tool } = await import('@openai/agents');
  const { aisdk } = await import('@openai/agents-extensions/ai-sdk');
  setTracingDisabled(true);
  const agent = new Agent({
    name: 'Helper',
    instructions: 'Be brief.',
    model: aisdk(model),
    modelSettings: { providerData: { providerOptions: { memory } } },
    tools: [tool({ ...weather, name: 'weather', parameters: z.object({}) })],
  });
  const result = await run(agent, messages, { stream });
  await result.completed;
  return result.history.slice(messages.length);
}

const claude = (baseURL) => createAnthropic({ baseURL, apiKey: 'none' })('claude-opus-5-5');
const gpt = (baseURL) => createOpenAI({ baseURL, apiKey: 'none' }).chat('gpt-5');

describe.each([
  ['Mastra', mastra, claude],
  ['the OpenAI Agents SDK', openAiAgents, gpt],
])('%s', (_, runAgent, createModel) => {
  test.each([false, true])('recalls, replays and remembers through a tool step (streaming: %s)', async (streams) => {
    const world = await createWorld({
      openMemory,
      user: (content) => ({ role: 'user', content }),
      connect(baseURL, options) {
        const model = wrapLanguageModel({ model: createModel(baseURL), middleware: memoryMiddleware(options) });
        return (messages, memory) => runAgent(model, messages, memory, streams);
      },
    });
    world.provider.script({ tool: 'weather' }, { text: 'Biscuit.' });
    const chat = world.chat({ sessionId: 'chat-7' });
    await chat.say(ASK.dog);
    const { blocks, thoughts, raw } = await chat.say('thanks!');
    expect(blocks).toEqual([expect.stringContaining(FACTS.dog), '']);
    expect(thoughts).toEqual(createModel === claude ? ['Thought 1.', 'Thought 2.'] : []);
    expect(raw).not.toContain('chat-7');
    expect(await world.said()).toEqual([ASK.dog, 'Biscuit.', 'thanks!', 'Reply 3.']);
    expect(world.errors).toEqual([]);
  });
});
