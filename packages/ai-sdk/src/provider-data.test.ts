import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { openMemory } from '@verbatim-memory/core';
import { generateText, wrapLanguageModel } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { memoryMiddleware } from './middleware.ts';

/** Two turns with a real provider package, whose every request gets `answer`. Gives the second request's body. */
async function secondRequest(createModel, answer, { forgets }) {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  const ada = memory.scope({ userId: 'ada' });
  await ada.remember({ id: 'dog', role: 'user', content: 'My dog is called Biscuit.' });
  const bodies = [];
  const fetch = async (_, { body }) => bodies.push(body) && Response.json(answer);
  const middleware = memoryMiddleware({ memory, userId: 'ada', timeout: 50_000 });
  const model = wrapLanguageModel({
    model: createModel({ fetch, baseURL: 'http://127.0.0.1', apiKey: 'none' }),
    middleware,
  });

  const question = { role: 'user', content: 'What is my dog called?' };
  const { responseMessages } = await generateText({ model, messages: [question] });
  if (forgets) await ada.forget('dog');
  await generateText({ model, messages: [question, ...responseMessages, { role: 'user', content: 'thanks!' }] });
  return bodies[1];
}

test("Gemini's signed thoughts are kept when a block before them is lost", async () => {
  const steps = [
    { type: 'thought', signature: 'SignedByGemini', summary: [{ type: 'text', text: 'Hm.' }] },
    { type: 'model_output', content: [{ type: 'text', text: 'Okay.' }] },
  ];
  const gemini = (settings) => createGoogleGenerativeAI(settings).interactions('gemini-3-pro-preview');
  const body = await secondRequest(gemini, { id: 'i1', status: 'completed', steps }, { forgets: true });
  expect(body).not.toContain('Biscuit');
  expect(body).toContain('SignedByGemini');
});

test.each([true, false])("Bedrock's redacted reasoning goes only with its block (forgotten: %s)", async (forgets) => {
  const content = [{ reasoningContent: { redactedContent: 'UmVkYWN0ZWQ=' } }, { text: 'Okay.' }];
  const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };
  const answer = { output: { message: { role: 'assistant', content } }, stopReason: 'end_turn', usage };
  const bedrock = (settings) => createAmazonBedrock({ ...settings, region: 'us-east-1' })('anthropic.claude-opus-5-5');
  const body = await secondRequest(bedrock, answer, { forgets });
  expect([body.includes('Biscuit'), body.includes('UmVkYWN0ZWQ=')]).toEqual([!forgets, !forgets]);
});
