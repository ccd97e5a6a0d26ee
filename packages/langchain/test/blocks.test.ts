import { expect, test } from 'vitest';
import { memoryTools, VerbatimChatHistory, VerbatimMemory, VerbatimRetriever } from '../src/index.ts';
import { memoryWithFact, QUESTION } from './memory.ts';

const WORDS = 'My kayak is red.';

/** Another scope than the one that the block came from. */
async function setUp() {
  const { binding, scope } = await memoryWithFact();
  const { text: block } = await scope.recall(QUESTION);
  return { team: { ...binding, userId: 'team' }, teamScope: binding.memory.scope({ userId: 'team' }), block };
}

test.each([
  ['the chat history', (team, text) => new VerbatimChatHistory({ ...team, sessionId: 's' }).addUserMessage(text)],
  ['the chain memory', (team, input) => new VerbatimMemory(team).saveContext({ input }, { output: '' })],
  ['the remember tool', (team, text) => memoryTools(team)[1].invoke({ text })],
])('%s stores the words, and not a block that came with them', async (_, store) => {
  const { team, teamScope, block } = await setUp();
  await store(team, `${block}\n\n${WORDS}`);
  expect((await teamScope.list()).messages.map(({ content }) => content)).toEqual([WORDS]);
});

test.each([
  ['the retriever', (team, query) => new VerbatimRetriever(team).invoke(query)],
  ['the recall tool', (team, query) => memoryTools(team)[0].invoke({ query })],
])('%s does not search for a block', async (_, search) => {
  const { team, teamScope, block } = await setUp();
  await teamScope.remember({ role: 'user', content: 'The office dog is called Pickle.' });
  expect(JSON.stringify(await search(team, QUESTION))).toContain('Pickle');
  expect(JSON.stringify(await search(team, block))).not.toContain('Pickle');
});
