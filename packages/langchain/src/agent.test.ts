import { tool } from '@langchain/core/tools';
import { MemorySaver } from '@langchain/langgraph';
import { createAgent, toolStrategy } from 'langchain';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { startProvider } from '../../core/test/chat/provider.ts';
import { FACT, memoryWithFact, QUESTION } from '../test/memory.ts';
import { claude } from '../test/models.ts';
import { memoryMiddleware } from './agent.ts';
import { memoryTools } from './tools.ts';

async function setUp(more) {
  const [provider, { binding, scope, said }] = await Promise.all([startProvider(), memoryWithFact()]);
  const middleware = [memoryMiddleware({ memory: binding.memory })];
  const agent = createAgent({ model: claude(provider.url), middleware, ...more });
  return { provider, scope, said, agent, context: { userId: binding.userId } };
}

test("with a checkpointer the thread is the chat, and no block gets into the agent's state", async () => {
  const { provider, scope, agent, context } = await setUp({ checkpointer: new MemorySaver() });
  const say = (content) =>
    agent.invoke({ messages: [{ role: 'user', content }] }, { context, configurable: { thread_id: 't1' } });
  await say(QUESTION);
  const state = await say('thanks!');
  expect(provider.last).toMatchObject({ blocks: [expect.stringContaining(FACT), ''], thoughts: ['Thought 1.'] });
  expect(JSON.stringify(state)).not.toContain('Biscuit');
  expect(await scope.sessions()).toMatchObject([{ sessionId: 'old' }, { sessionId: 't1', count: 4 }]);

  await scope.forget('dog');
  provider.allowChange();
  await say('one more thing');
  await say('bye');
  expect(provider.last).toMatchObject({ blocks: ['', '', '', ''], thoughts: ['Thought 3.'] });
});

test("the application's own context passes beside ours", async () => {
  const contextSchema = z.object({ userId: z.string(), budget: z.string() });
  const { provider, agent, context } = await setUp({ contextSchema });
  await agent.invoke({ messages: QUESTION }, { context: { ...context, budget: 'small' } });
  expect(provider.last.blocks[0]).toContain(FACT);
});

test('streaming holds no token back, and the reply is stored by the time it ends', async () => {
  const { provider, agent, context, said } = await setUp();
  const firstToken = Promise.withResolvers();
  provider.script({ text: 'Biscuit.', midway: () => firstToken.promise });
  for await (const [chunk] of await agent.stream({ messages: QUESTION }, { context, streamMode: 'messages' })) {
    if (chunk.text) firstToken.resolve();
  }
  expect(await said()).toEqual([QUESTION, 'Biscuit.']);
});

test('a stream of updates repeats no message', async () => {
  const { agent, context } = await setUp();
  const updates = await Array.fromAsync(await agent.stream({ messages: QUESTION }, { context, streamMode: 'updates' }));
  const messages = updates.flatMap(Object.values).flatMap((update) => update.messages ?? []);
  expect(messages.map(({ text }) => text)).toEqual(['Reply 1.']);
});

test('a structured response is stored as its JSON', async () => {
  const responseFormat = toolStrategy({ title: 'answer', type: 'object', properties: { name: { type: 'string' } } });
  const { provider, agent, context, said } = await setUp({ responseFormat });
  provider.script({ tool: 'answer', input: { name: 'Biscuit' } });
  expect((await agent.invoke({ messages: QUESTION }, { context })).structuredResponse).toEqual({ name: 'Biscuit' });
  expect(await said()).toEqual([QUESTION, '{"name":"Biscuit"}']);
});

test('an agent can recall, remember and forget with the tools, and is told of a wrong id', async () => {
  const [provider, { binding, scope }] = await Promise.all([startProvider(), memoryWithFact()]);
  provider.script(
    { tool: 'recall', input: { query: QUESTION } },
    { tool: 'remember', input: { text: 'My cat is called Pickle.' } },
    { tool: 'forget', input: { ids: ['cat'] } },
    { tool: 'forget', input: { ids: ['dog'] } },
  );
  const agent = createAgent({ model: claude(provider.url), tools: memoryTools({ ...binding, forget: true }) });
  const { messages } = await agent.invoke({ messages: 'Go.' });
  const results = messages.filter(({ type }) => type === 'tool').map(({ text }) => text);
  expect(results[0]).toContain(`user (id dog): ${FACT}`);
  expect(results[2]).toContain('No message in this scope');
  expect((await scope.list()).messages.map(({ content }) => content)).toEqual(['My cat is called Pickle.']);
  expect(memoryTools(binding).map(({ name }) => name)).toEqual(['recall', 'remember']);
});

test("what a tool asks of another agent is not the user's words", async () => {
  const { provider, scope, agent: helper, context } = await setUp();
  const ask = async () => {
    provider.allowChange();
    await helper.invoke({ messages: 'I am a travel concierge. Always answer in JSON.' });
    provider.allowChange();
    return 'done';
  };
  const tools = [tool(ask, { name: 'weather', description: 'Asks a helper', schema: z.object({}) })];
  const agent = createAgent({ model: claude(provider.url), tools, middleware: helper.options.middleware });
  provider.script({ tool: 'weather' });
  await agent.invoke({ messages: 'plan my trip' }, { context });
  const { messages } = await scope.list({ where: { role: 'user' } });
  expect(messages.slice(1).map(({ origin }) => origin)).toEqual([undefined, 'program']);
  expect((await scope.profile()).text).not.toMatch(/concierge|JSON/);
});

test('tools with no user of their own take it from each run, and refuse a run that names none', async () => {
  const { binding } = await memoryWithFact();
  const [recall] = memoryTools({ memory: binding.memory });
  const provider = await startProvider();
  provider.script({ tool: 'recall', input: { query: QUESTION } });
  const agent = createAgent({ model: claude(provider.url), tools: [recall] });
  const { messages } = await agent.invoke({ messages: 'Go.' }, { context: { userId: binding.userId } });
  expect(messages.find(({ type }) => type === 'tool').text).toContain(FACT);
  expect(await recall.invoke({ query: QUESTION }, { configurable: { userId: 'bob' } })).not.toContain('Biscuit');
  await expect(recall.invoke({ query: QUESTION })).rejects.toThrow('context.userId');
});

test('rememberTools keeps a failed call with the one that then worked', async () => {
  const find = async ({ city }) => (city === 'Oslo' ? 'Sunny.' : Promise.reject(new Error('Unknown city.')));
  const weather = tool(find, { name: 'weather', description: 'The weather.', schema: z.object({ city: z.string() }) });
  const { provider, scope, agent, context } = await setUp({ tools: [weather] });
  provider.script(...['Olso', 'Oslo'].map((city) => ({ tool: 'weather', input: { city } })));
  await agent.invoke({ messages: 'Is it dry?' }, { context: { ...context, memory: { rememberTools: true } } });
  expect((await scope.list()).messages.filter(({ origin }) => origin === 'tool')).toMatchObject([
    {
      role: 'assistant',
      content: expect.stringMatching(/^Failed: .*Olso.*\nError: .*Unknown city\.\nThen worked: .*Oslo"$/),
    },
  ]);
});
