import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { openMemory } from '@verbatim-memory/core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { scriptedModel } from './scripted-model.ts';

const FACT = 'My dog is called Biscuit.';
const QUESTION = 'What is my dog called?';
const providerOptions = { memory: { userId: 'ada' } };

describe.each([
  { major: 5, name: 'ai5', specification: 'v2' },
  { major: 6, name: 'ai6', specification: 'v3' },
  { major: 7, name: 'ai', specification: 'v4' },
])('ai $major', ({ major, name, specification }) => {
  let ai: typeof import('ai');
  let ours: typeof import('../src/index.ts');
  beforeAll(async () => {
    ai = await import(name);
    vi.resetModules();
    vi.doMock('ai', () => ai);
    ours = await import('../src/index.ts');
  });
  afterAll(() => vi.doUnmock('ai'));

  async function setUp(answers, memoryOptions = {}) {
    const memory = openMemory({ database: ':memory:', ...memoryOptions });
    onTestFinished(() => memory.close());
    const ada = memory.scope({ userId: 'ada' });
    await ada.remember({ id: 'dog', role: 'user', content: FACT });
    const base = scriptedModel(specification, answers);
    const model = ai.wrapLanguageModel({ model: base, middleware: ours.memoryMiddleware({ memory }) });
    const said = async () => (await ada.list()).messages.slice(1).map(({ content }) => content);
    const blocks = () => base.calls.map(({ prompt }) => prompt.find(({ role }) => role === 'user').content[0].text);
    return { memory, ada, base, model, said, blocks };
  }

  test('the types fit', () => {
    const project = fileURLToPath(new URL(`types/tsconfig.ai${major}.json`, import.meta.url));
    const tsc = fileURLToPath(new URL('../node_modules/typescript/bin/tsc', import.meta.url));
    const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', project], { encoding: 'utf8' });
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  }, 240_000);

  test('generateText gets the block, with the system prompt and other options untouched', async () => {
    const { base, model, said, blocks } = await setUp([{ text: 'Biscuit.' }]);
    const options = { ...providerOptions, other: { kept: true } };
    await ai.generateText({ model, system: 'Be brief.', prompt: QUESTION, providerOptions: options });
    expect(blocks()).toEqual([expect.stringContaining(FACT)]);
    expect(base.calls[0].prompt[0]).toMatchObject({ role: 'system', content: 'Be brief.' });
    expect(base.calls[0].providerOptions).toEqual({ other: { kept: true } });
    expect(await said()).toEqual([QUESTION, 'Biscuit.']);
  });

  test('streamText holds no token back, and the reply is stored by the time the stream ends', async () => {
    const firstToken = Promise.withResolvers();
    const { model, said } = await setUp([{ text: 'He is Biscuit.', midway: firstToken.promise }]);
    for await (const _ of ai.streamText({ model, prompt: QUESTION, providerOptions }).textStream) firstToken.resolve();
    expect(await said()).toEqual([QUESTION, 'He is Biscuit.']);
  });

  test("an abandoned or failed stream leaves the user's turn, and no half reply", async () => {
    const { model, said } = await setUp([
      { text: 'He is', midway: new Promise(() => {}) },
      { text: 'He is', fails: true },
    ]);
    for await (const _ of ai.streamText({ model, prompt: QUESTION, providerOptions }).textStream) break;
    await ai.streamText({ model, prompt: 'And my cat?', providerOptions, onError: () => {} }).consumeStream();
    expect(await said()).toEqual([QUESTION, 'And my cat?']);
  });

  test('structured output is parsed as usual, and stored as its JSON', async () => {
    const text = '{"name":"Biscuit"}';
    const { model, said, blocks } = await setUp([{ text }]);
    const key = major === 5 ? 'experimental_output' : 'output';
    const output = ai.Output.object({ schema: z.object({ name: z.string() }) });
    const result = await ai.generateText({ model, prompt: QUESTION, providerOptions, [key]: output });
    expect(result[key]).toEqual({ name: 'Biscuit' });
    expect(blocks()[0]).toContain(FACT);
    expect(await said()).toEqual([QUESTION, text]);
  });

  test("the SDK's agent keeps its block and its reasoning through tool steps", async () => {
    const { base, model, said, blocks } = await setUp([{ tool: 'weather', signature: 'abc' }, { text: 'Biscuit.' }]);
    const weather = ai.tool({ inputSchema: z.object({}), execute: async () => 'Sunny.' });
    const Agent = major === 5 ? ai.Experimental_Agent : ai.ToolLoopAgent;
    const agent = new Agent({ model, tools: { weather }, stopWhen: ai.stepCountIs(5), providerOptions });
    expect((await agent.generate({ prompt: QUESTION })).text).toBe('Biscuit.');
    expect(blocks()).toEqual([expect.stringContaining(FACT), blocks()[0]]);
    expect(base.calls[1].prompt[1].content[0].providerOptions).toEqual({ anthropic: { signature: 'abc' } });
    expect(await said()).toEqual([QUESTION, 'Biscuit.']);
  });

  const FIX = 'Failed: weather city: "Olso"\nError: Unknown city.\nThen worked: weather city: "Oslo"';
  test.each([
    [undefined, []],
    [true, [FIX]],
    [['weather'], [FIX, 'Called: weather city: "Oslo"\nResult: Sunny.']],
  ])('rememberTools: %j', async (rememberTools, kept) => {
    const calls = ['Olso', 'Oslo'].map((city) => ({ tool: 'weather', input: { city } }));
    const { ada, model } = await setUp([...calls, { text: 'Sunny.' }]);
    const execute = async ({ city }) => (city === 'Oslo' ? 'Sunny.' : Promise.reject(new Error('Unknown city.')));
    const tools = { weather: ai.tool({ inputSchema: z.object({ city: z.string() }), execute }) };
    const memory = { userId: 'ada', rememberTools };
    await ai.generateText({
      model,
      prompt: 'Is it dry?',
      tools,
      stopWhen: ai.stepCountIs(5),
      providerOptions: { memory },
    });
    const notes = (await ada.list()).messages.filter(({ origin }) => origin === 'tool');
    expect(notes.map(({ content }) => content.replace(/(?:Error: )+/, 'Error: '))).toEqual(kept);
  });

  test("reasoning keeps its seal through the UI's messages", async () => {
    const { model } = await setUp([{ text: 'Biscuit.', signature: 'abc' }]);
    const stream = ai.streamText({ model, prompt: QUESTION, providerOptions }).toUIMessageStream();
    const message = (await Array.fromAsync(ai.readUIMessageStream({ stream }))).at(-1);
    const [{ content }] = await ai.convertToModelMessages([message]);
    expect(content[0].providerOptions).toEqual({
      anthropic: { signature: 'abc' },
      memory: { seal: expect.any(String) },
    });
  });

  test('an agent can recall, remember and forget with the tools', async () => {
    const { memory, ada, base } = await setUp([
      { tool: 'recall', input: { query: QUESTION } },
      { tool: 'remember', input: { text: 'My cat is called Pickle.' } },
      { tool: 'forget', input: { ids: ['dog'] } },
      { text: 'Done.' },
    ]);
    const tools = ours.memoryTools({ memory, userId: 'ada', forget: true });
    const { steps } = await ai.generateText({ model: base, prompt: 'Go.', tools, stopWhen: ai.stepCountIs(5) });
    expect(steps[0].toolResults[0].output).toContain(`user (id dog): ${FACT}`);
    expect((await ada.list()).messages.map(({ content }) => content)).toEqual(['My cat is called Pickle.']);
    expect(Object.keys(ours.memoryTools({ memory, userId: 'ada' }))).toEqual(['recall', 'remember']);
  });

  test('the extractor labels exact quotes, and an invented one is refused', async () => {
    const statements = [
      { quote: 'the zeppelin leaves at dawn', category: 'decision' },
      { quote: 'I own a zeppelin', category: 'personal' },
    ];
    const model = scriptedModel(specification, [{ text: JSON.stringify({ statements }) }, { text: 'not JSON' }]);
    const onUsage = vi.fn();
    const memory = openMemory({ database: ':memory:', extractor: ours.modelExtractor({ model, onUsage }) });
    onTestFinished(() => memory.close());
    const ada = memory.scope({ userId: 'ada' });
    const { stored, warnings } = await ada.remember({ role: 'user', content: 'Right, the zeppelin leaves at dawn.' });
    expect(model.calls[0].responseFormat).toMatchObject({ type: 'json', schema: { required: ['statements'] } });
    expect(stored[0].statements).toMatchObject([statements[0]]);
    expect(warnings).toMatchObject([{ code: 'QUOTE_REJECTED' }]);
    const failed = await ada.remember({ role: 'user', content: FACT });
    expect(failed).toMatchObject({ stored: [{ content: FACT }], warnings: [{ code: 'EXTRACTOR_FAILED' }] });
    expect(onUsage.mock.calls[0]).toEqual([{ messages: 1, inputTokens: 1, outputTokens: 1 }]);
    expect(onUsage).toHaveBeenCalledTimes(2);
  });

  test('an embedding model becomes an embedder, in batches of its own size', async () => {
    const calls = [];
    const model = {
      specificationVersion: specification,
      provider: 'acme',
      modelId: 'small',
      maxEmbeddingsPerCall: 2,
      async doEmbed({ values, providerOptions }) {
        calls.push([values.length, providerOptions.acme.kind]);
        return { embeddings: values.map((value) => [value.length, 1]), warnings: [] };
      },
    };
    const embedder = ours.modelEmbedder({ model, dimensions: 2, providerOptions: (kind) => ({ acme: { kind } }) });
    const vectors = await embedder.embed(['a', 'bb', 'ccc'], { kind: 'query', signal: new AbortController().signal });
    expect(embedder.id).toBe('acme/small@2');
    expect(vectors.map(([length]) => length)).toEqual([1, 2, 3]);
    expect(calls.join(' ')).toBe('2,query 1,query');
  });
});

test("a reranking model becomes a scorer, with scores in the texts' order", async () => {
  const { modelScorer } = await import('../src/index.ts');
  const ranking = [
    { index: 2, relevanceScore: 0.9 },
    { index: 0, relevanceScore: 0.4 },
  ];
  const scorer = modelScorer({ model: { doRerank: async () => ({ ranking }) } });
  expect(await scorer('query', ['a', 'b', 'c'], { signal: new AbortController().signal })).toEqual([0.4, 0, 0.9]);
  expect(() => modelScorer({ model: 'cohere/rerank' })).toThrow(/options.model/);
});
