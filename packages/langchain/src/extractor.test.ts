import { ChatOpenAI } from '@langchain/openai';
import { openMemory } from '@verbatim-memory/core';
import { createAgent } from 'langchain';
import { expect, onTestFinished, test } from 'vitest';
import { startProvider } from '../../core/test/chat/provider.ts';
import { claude } from '../test/models.ts';
import { memoryMiddleware } from './agent.ts';
import { modelExtractor } from './extractor.ts';

const FACT = 'Mam alergię na orzechy.';
const ANSWER = { statements: [{ quote: FACT, category: 'personal', kind: 'safety', profile: true, private: null }] };
const gpt = (baseURL) =>
  new ChatOpenAI({ useResponsesApi: true, model: 'gpt-4o', apiKey: 'none', configuration: { baseURL } });

async function setUp(modelAt) {
  const provider = await startProvider({ thinks: false });
  const used = [];
  const extractor = modelExtractor({ model: modelAt(provider.url), onUsage: (usage) => used.push(usage) });
  const memory = openMemory({ database: ':memory:', extractor });
  onTestFinished(() => memory.close());
  return { provider, used, memory, scope: memory.scope({ userId: 'ada' }) };
}

test.each([
  ['OpenAI', gpt, { text: JSON.stringify(ANSWER) }],
  ['Anthropic', (url) => claude(url, { model: 'claude-haiku-4-5' }), { tool: 'statements', input: ANSWER }],
])("%s's model labels a turn in one call, which the chat's stream does not show", async (_, modelAt, answer) => {
  const { provider, used, memory, scope } = await setUp(modelAt);
  provider.script(answer);
  const agent = createAgent({ model: claude((await startProvider()).url), middleware: [memoryMiddleware({ memory })] });
  const streamed = [];
  const options = { context: { userId: 'ada' }, streamMode: 'messages' };
  for await (const [chunk] of await agent.stream({ messages: FACT }, options)) streamed.push(chunk);
  expect(streamed.map(({ text }) => text).join('')).toBe('Reply 1.');
  expect(JSON.stringify(streamed)).not.toContain('statements');
  expect((await scope.profile()).text).toContain(FACT);
  expect(provider.requests).toHaveLength(1);
  expect(used).toEqual([{ messages: 1, inputTokens: 1, outputTokens: 1 }]);
});

test.each([{ status: 500 }, { text: 'They live in Oslo.' }])(
  '%j is a warning, and is not tried again',
  async (answer) => {
    const { provider, scope } = await setUp(gpt);
    provider.script(answer);
    const { stored, warnings } = await scope.remember({ role: 'user', content: 'I live in Oslo.' });
    expect(warnings).toMatchObject([{ code: 'EXTRACTOR_FAILED' }]);
    expect(warnings[0].message).not.toContain('Oslo');
    expect(stored[0].statements).toHaveLength(1);
    expect(provider.requests).toHaveLength(1);
  },
);

test('anything but a chat model is refused', () => {
  expect(() => modelExtractor({ model: 'gpt-4o' })).toThrow('options.model');
});

test('a model that is down is reported through onError, where nothing reads the warnings', async () => {
  const { provider, memory } = await setUp(gpt);
  provider.script({ status: 500 });
  const errors = [];
  const middleware = [memoryMiddleware({ memory, onError: (error) => errors.push(error) })];
  const agent = createAgent({ model: claude((await startProvider()).url), middleware });
  const { messages } = await agent.invoke({ messages: 'I live in Oslo.' }, { context: { userId: 'ada' } });
  expect(messages.at(-1).text).toBe('Reply 1.');
  await expect.poll(() => errors.map(({ message }) => message)).toEqual([expect.stringContaining('extractor')]);
});
