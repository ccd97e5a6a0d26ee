import { LLMChain } from '@langchain/classic/chains';
import { AIMessage, HumanMessage } from '@langchain/core/messages';
import { StringOutputParser } from '@langchain/core/output_parsers';
import { ChatPromptTemplate } from '@langchain/core/prompts';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { anthropicPromptCachingMiddleware, createAgent, initChatModel, summarizationMiddleware } from 'langchain';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { startProvider } from '../../core/test/chat/provider.ts';
import { FACT, memoryWithFact, QUESTION } from '../test/memory.ts';
import { claude, weather } from '../test/models.ts';
import { withMemory } from './with-memory.ts';

const prompt = ChatPromptTemplate.fromMessages([
  ['system', 'Be brief.'],
  ['human', '{question}'],
]);

async function setUp() {
  const [provider, { binding, scope, said }] = await Promise.all([startProvider(), memoryWithFact()]);
  const model = withMemory(claude(provider.url), { memory: binding.memory, timeout: 50_000 });
  return { provider, binding, scope, said, model, config: { configurable: { userId: binding.userId } } };
}

test('a chain streams with no token held back, and the reply is stored by the time it ends', async () => {
  const { provider, model, config, said } = await setUp();
  const firstToken = Promise.withResolvers();
  provider.script({ text: 'Biscuit.', midway: () => firstToken.promise });
  const chain = prompt.pipe(model).pipe(new StringOutputParser());
  for await (const token of await chain.stream({ question: QUESTION }, config)) if (token) firstToken.resolve();
  expect(provider.last.blocks[0]).toContain(FACT);
  expect(await said()).toEqual([QUESTION, 'Biscuit.']);
});

test('callbacks see one model call, with the prompt that was sent', async () => {
  const { model, config } = await setUp();
  const events = await Array.fromAsync(
    prompt.pipe(model).streamEvents({ question: QUESTION }, { ...config, version: 'v2' }),
  );
  const starts = events.filter(({ event }) => event === 'on_chat_model_start');
  expect(starts.map(({ data }) => JSON.stringify(data.input))).toEqual([expect.stringContaining(FACT)]);
});

test('each input of a batch has its own scope', async () => {
  const { provider, model, config, said } = await setUp();
  provider.allowChange(2);
  await model.batch([QUESTION, 'What is the dog called?'], [config, { configurable: { userId: 'bob' } }]);
  const withFact = provider.requests.filter(({ raw }) => raw.includes(FACT));
  expect(withFact.map(({ raw }) => raw)).toEqual([expect.stringContaining(QUESTION)]);
  expect(await said()).toEqual([QUESTION, expect.stringContaining('Reply')]);
});

test.each([
  ['invoke', false],
  ['invoke', true],
  ['stream', false],
  ['stream', true],
])('structured output is stored as its JSON (%s, includeRaw: %s)', async (method, includeRaw) => {
  const { provider, model, config, said } = await setUp();
  provider.script({ text: '{"name":"Biscuit"}' });
  const structured = model.withStructuredOutput(z.object({ name: z.string() }), { includeRaw, method: 'jsonSchema' });
  const output = await structured[method](QUESTION, config);
  const last = method === 'stream' ? (await Array.fromAsync(output)).at(-1) : output;
  expect(includeRaw ? last.parsed : last).toEqual({ name: 'Biscuit' });
  expect(provider.last.blocks[0]).toContain(FACT);
  expect(await said()).toEqual([QUESTION, '{"name":"Biscuit"}']);
});

test("in a graph the scope may be the run's context, the thread is the chat, and the state holds no block", async () => {
  const { provider, model, binding, scope } = await setUp();
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('model', async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addEdge(START, 'model')
    .compile({ checkpointer: new MemorySaver() });
  const config = { context: { userId: binding.userId }, configurable: { thread_id: 't1' } };
  const parts = await Array.fromAsync(
    await graph.stream({ messages: QUESTION }, { ...config, streamMode: 'messages' }),
  );
  expect(parts.map(([chunk]) => chunk.text).join('')).toBe('Reply 1.');
  const state = await graph.invoke({ messages: 'thanks!' }, config);
  expect(provider.last).toMatchObject({ blocks: [expect.stringContaining(FACT), ''], thoughts: ['Thought 1.'] });
  expect(JSON.stringify(state)).not.toContain('Biscuit');
  expect(await scope.sessions()).toMatchObject([{ sessionId: 'old' }, { sessionId: 't1', count: 4 }]);
});

test.each([
  ['an agent', (model, config) => createAgent({ model, tools: [weather] }).invoke({ messages: QUESTION }, config)],
  ['withConfig', (model, config) => model.withConfig(config).invoke(QUESTION)],
  ['generate', (model, config) => model.generate([[new HumanMessage(QUESTION)]], config)],
  ['streamEvents with no version', (model, config) => model.streamEvents(QUESTION, config).text],
  [
    'a classic chain',
    (model, config) => new LLMChain({ llm: model.withConfig(config), prompt }).invoke({ question: QUESTION }),
  ],
])('it has memory through %s', async (_, use) => {
  const { provider, model, config, said } = await setUp();
  await use(model, config);
  expect(provider.last.blocks[0]).toContain(FACT);
  expect(await said()).toEqual([QUESTION, 'Reply 1.']);
});

test('a stream that is abandoned leaves no half reply', async () => {
  const { model, config, said } = await setUp();
  for await (const _ of await model.stream(QUESTION, config)) break;
  expect(await said()).toEqual([QUESTION]);
});

test('mistakes are named', async () => {
  const { provider, model, binding } = await setUp();
  await expect(model.invoke(QUESTION)).rejects.toThrow(/configurable.memory.userId is required/);
  expect(() => withMemory('anthropic:claude-opus-5-5', binding)).toThrow(/must be a chat model/);
  expect(() => withMemory(claude(provider.url).withRetry(), binding).bindTools([weather])).toThrow(/no bindTools/);
  expect(provider.requests).toEqual([]);
});

test("Gemini's signed thoughts stay where Claude's would be left out", async () => {
  const { binding } = await memoryWithFact();
  const kept = {};
  for (const model_provider of ['anthropic', 'google-genai']) {
    const content = [
      { type: 'reasoning', reasoning: 'Hm.', signature: 'abc' },
      { type: 'text', text: 'Okay.' },
    ];
    const answer = new AIMessage({ content, response_metadata: { model_provider, memory_seal: 'of another prompt' } });
    const handleChatModelStart = (_, [messages]) =>
      Object.assign(kept, { [model_provider]: messages[1].content.length });
    const model = withMemory(new FakeListChatModel({ responses: ['Bye.'] }), binding);
    await model.invoke(['hello', answer, 'bye'], { callbacks: [{ handleChatModelStart, awaitHandlers: true }] });
  }
  expect(kept).toEqual({ anthropic: 1, 'google-genai': 2 });
});

test.each([
  ['its class', (url) => claude(url)],
  ['its name', (anthropicApiUrl) => initChatModel('anthropic:claude-opus-5-5', { apiKey: 'none', anthropicApiUrl })],
])("LangChain's prompt caching knows a model that was made from %s", async (_, make) => {
  const { provider, binding } = await setUp();
  const caching = anthropicPromptCachingMiddleware({ minMessagesToCache: 1, unsupportedModelBehavior: 'raise' });
  const model = withMemory(await make(provider.url), { ...binding, timeout: 50_000 });
  await createAgent({ model, tools: [weather], middleware: [caching] }).invoke({ messages: QUESTION });
  expect(provider.last.raw).toContain('"cache_control"');
  expect(provider.last.raw).toContain(FACT);
});

test('the call that summarises a chat is no turn of it', async () => {
  const { provider, model, config, said } = await setUp();
  provider.allowChange(2);
  const summarising = summarizationMiddleware({ model, trigger: { messages: 3 }, keep: { messages: 1 } });
  const messages = [new HumanMessage('My dog barks.'), new AIMessage('Oh dear.'), new HumanMessage(QUESTION)];
  await createAgent({ model, middleware: [summarising] }).invoke({ messages }, config);
  expect(provider.requests.map(({ raw }) => raw.includes(FACT))).toEqual([false, true]);
  expect(await said()).toEqual([QUESTION, 'Reply 2.']);
});
