import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openMemory } from '../index.ts';
import { createChatMemory } from './chat-memory.ts';

const text = fc.constantFrom('yes', 'thanks', 'My kayak is red.', 'Book me a dinner.');
const step = fc.record({ added: fc.option(text, { freq: 2 }), isRetried: fc.boolean() });
const turn = fc.record({
  texts: fc.array(text, { minLength: 1, maxLength: 3 }),
  steps: fc.array(step, { maxLength: 2 }),
});
const client = fc.record({
  sessionId: fc.constantFrom('chat-7', undefined),
  sendsIds: fc.boolean(),
  keeper: fc.constantFrom('client', 'responses', 'conversation'),
});
const user = (text) => ({ role: 'user', text });

test('however a client sends its messages, each is stored once and in order', async () => {
  const property = fc.asyncProperty(
    fc.array(turn, { maxLength: 4 }),
    client,
    async (turns, { sessionId, sendsIds, keeper }) => {
      const memory = openMemory({ database: ':memory:' });
      const errors = [];
      const onError = (error) => errors.push(error);
      const chat = createChatMemory({ memory, userId: 'ada', sessionId, timeout: 50_000, onError }, 'request');
      const said = [];
      let prompt = [];
      let continues = keeper === 'conversation' ? 'conversation' : undefined;
      const say = (words) => {
        said.push(words);
        prompt.push(user(words));
      };

      for (const [number, { texts, steps }] of turns.entries()) {
        const request = { messageId: sendsIds ? `m${number}` : undefined };
        texts.forEach(say);
        for (const current of [...steps, undefined]) {
          if (current?.isRetried) await chat.begin([...prompt], request, continues);
          const call = await chat.begin([...prompt], request, continues);
          const reply = `Reply ${said.length}.`;
          continues = keeper === 'responses' ? reply : continues;
          await call.finish({ text: reply, final: !current, responseId: continues });
          said.push(reply);
          prompt =
            keeper === 'client' ? [...prompt, { role: 'assistant', text: reply, callsTools: Boolean(current) }] : [];
          if (current) prompt.push({ role: 'tool', text: '' });
          if (current?.added) say(current.added);
        }
      }
      const { messages } = await memory.scope({ userId: 'ada' }).list({ limit: 100 });
      await memory.close();
      expect([errors, messages.map(({ content }) => content)]).toEqual([[], said]);
    },
  );
  await fc.assert(property, { numRuns: 100, seed: 15 });
});
