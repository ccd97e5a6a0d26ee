import { AIMessage } from '@langchain/core/messages';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import {
  createAgent,
  createMiddleware,
  humanInTheLoopMiddleware,
  modelRetryMiddleware,
  piiMiddleware,
  summarizationMiddleware,
} from 'langchain';
import { describe, expect, test } from 'vitest';
import { startProvider } from '../../core/test/chat/provider.ts';
import { FACT, memoryWithFact, QUESTION } from '../test/memory.ts';
import { claude, weather } from '../test/models.ts';
import { memoryMiddleware } from './agent.ts';

const ADDRESS = 'vet@example.com';
const configurable = { thread_id: 't1' };

describe.each(['before', 'after'])("listed %s LangChain's own middleware", (order) => {
  async function setUp(other) {
    // `piiMiddleware` reads only a reply that is one string, so this model does not think.
    const [provider, { binding, scope, said }] = await Promise.all([
      startProvider({ thinks: false }),
      memoryWithFact(),
    ]);
    provider.allowChange(Number.POSITIVE_INFINITY);
    const checkpointer = new MemorySaver();
    const everStored = [];
    const onRemember = ({ stored }) => everStored.push(...stored.map(({ content }) => content));
    /** As on another server. */
    const newAgent = () => {
      const ours = memoryMiddleware({ memory: binding.memory, timeout: 50_000, onRemember });
      const middleware = order === 'before' ? [ours, other] : [other, ours];
      return createAgent({ model: claude(provider.url), tools: [weather], middleware, checkpointer });
    };
    const agent = newAgent();
    const say = (messages, memory) =>
      agent.invoke({ messages }, { context: { userId: binding.userId, memory }, configurable });
    const resume = (value) => newAgent().invoke(new Command({ resume: value }), { configurable });
    return { provider, scope, said, everStored, agent, say, resume };
  }

  test('a reply is stored only as piiMiddleware redacts it', async () => {
    const { provider, say, everStored } = await setUp(piiMiddleware('email', { applyToOutput: true }));
    provider.script({ text: `Write to ${ADDRESS}.` });
    await say(QUESTION);
    expect(everStored).toEqual([QUESTION, 'Write to [REDACTED_EMAIL].']);
  });

  test('a reply that piiMiddleware blocks is not stored', async () => {
    const { provider, say, everStored } = await setUp(
      piiMiddleware('email', { applyToOutput: true, strategy: 'block' }),
    );
    provider.script({ text: `Write to ${ADDRESS}.` });
    await expect(say(QUESTION)).rejects.toThrow(/PII/);
    await say('Never mind.');
    expect(everStored).toEqual([QUESTION, 'Never mind.', 'Reply 2.']);
  });

  test('a step before a tool call is stored as it was rewritten', async () => {
    const afterModel = ({ messages }) => {
      const { id, text, tool_calls } = messages.at(-1);
      return { messages: [new AIMessage({ id, tool_calls, content: text.replace(ADDRESS, 'the vet') })] };
    };
    const { provider, say, everStored } = await setUp(createMiddleware({ name: 'Guard', afterModel }));
    provider.script({ text: `Asking ${ADDRESS}.`, tool: 'weather' });
    await say(QUESTION);
    expect(everStored).toEqual([QUESTION, 'Asking the vet.', 'Reply 2.']);
  });

  test('a reply that a wrapper replaces with a new message is stored as that message', async () => {
    const wrapModelCall = async (request, handler) => new AIMessage((await handler(request)).text.toUpperCase());
    const { say, everStored } = await setUp(createMiddleware({ name: 'Shout', wrapModelCall }));
    await say(QUESTION);
    expect(everStored).toEqual([QUESTION, 'REPLY 1.']);
  });

  test.each(['continue', () => 'Sorry, try later.'])(
    "modelRetryMiddleware's failure text is not stored (%#)",
    async (onFailure) => {
      const { provider, say, said } = await setUp(
        modelRetryMiddleware({ maxRetries: 1, initialDelayMs: 0, onFailure }),
      );
      provider.script({ tool: 'weather', text: 'Looking.' }, { status: 529 }, { status: 529 }, { status: 529 });
      expect((await say(QUESTION)).messages.at(-1).text).toMatch(/failed after|Sorry/);
      await say('Try again.');
      expect(await said()).toEqual([QUESTION, 'Looking.', 'Try again.', 'Reply 5.']);
    },
  );

  test.each([2, 5])('a summary in a tool loop is not stored, and the block comes back (keeping %i)', async (kept) => {
    const model = new FakeListChatModel({ responses: ['They had a chat.'] });
    const summariser = summarizationMiddleware({ model, trigger: { messages: 7 }, keep: { messages: kept } });
    const { provider, scope, say, said } = await setUp(summariser);
    await say('Tell me what my dog is called');
    provider.script({ tool: 'weather' }, { tool: 'weather' }, { tool: 'weather' }, { text: 'Biscuit.' });
    await say(QUESTION);

    const summarised = provider.requests.filter(({ raw }) => raw.includes('They had a chat.'));
    expect(summarised.map(({ blocks }) => blocks.join())).toEqual(Array(2).fill(expect.stringContaining(FACT)));
    expect(await said()).toEqual(['Tell me what my dog is called', 'Reply 1.', QUESTION, 'Biscuit.']);
    const question = (await scope.list()).messages.find(({ content }) => content === QUESTION);
    await scope.forget(question.id, { replies: true });
    expect(await said()).not.toContain('Biscuit.');
  });

  test('a resume with no context goes on in the same scope, and a new turn with none is refused', async () => {
    const { provider, agent, say, resume, said } = await setUp(
      humanInTheLoopMiddleware({ interruptOn: { weather: true } }),
    );
    provider.script({ tool: 'weather', text: 'May I look?' }, { text: 'Biscuit.' });
    await say(QUESTION);
    const state = await resume({ decisions: [{ type: 'approve' }] });
    expect(Object.keys(state)).toEqual(['messages']);
    expect(provider.last.blocks).toEqual(provider.requests[0].blocks);
    expect(await said()).toEqual([QUESTION, 'May I look?', 'Biscuit.']);
    await expect(agent.invoke({ messages: 'hello' }, { configurable })).rejects.toThrow(/userId is required/);
  });

  test('an incognito run is still incognito when it resumes', async () => {
    const { provider, say, resume, said } = await setUp(humanInTheLoopMiddleware({ interruptOn: { weather: true } }));
    provider.script({ tool: 'weather', text: 'May I look?' });
    await say(QUESTION, { remember: false });
    await resume({ decisions: [{ type: 'approve' }] });
    expect([provider.requests.length, await said()]).toEqual([2, []]);
  });

  test('a final reply that waits for a review is stored once it is passed', async () => {
    const { say, resume, said } = await setUp(
      createMiddleware({ name: 'Review', afterModel: () => void interrupt('ok?') }),
    );
    await say(QUESTION);
    expect(await said()).toEqual([QUESTION]);
    await resume(true);
    expect(await said()).toEqual([QUESTION, 'Reply 1.']);
  });

  test('middleware around the model can still interrupt', async () => {
    const wrapModelCall = (request, handler) => interrupt('go on?') && handler(request);
    const { say, resume, said } = await setUp(createMiddleware({ name: 'Ask', wrapModelCall }));
    expect((await say(QUESTION)).__interrupt__).toHaveLength(1);
    await resume(true);
    expect(await said()).toEqual([QUESTION, 'Reply 1.']);
  });
});

test('a guardrail that ends the run with a message of its own has that message stored', async () => {
  const [provider, { binding, said }] = await Promise.all([startProvider(), memoryWithFact()]);
  const guard = createMiddleware({ name: 'Guard', afterAgent: () => ({ messages: [new AIMessage('I cannot say.')] }) });
  const agent = createAgent({ model: claude(provider.url), middleware: [memoryMiddleware(binding), guard] });
  await agent.invoke({ messages: QUESTION });
  expect(await said()).toEqual([QUESTION, 'I cannot say.']);
});
