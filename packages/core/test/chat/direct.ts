import { onTestFinished } from 'vitest';
import { createChatMemory } from '../../src/chat/chat-memory.ts';
import { openMemory } from '../../src/index.ts';

/** A middleware with no framework around it. `say` takes a message, or a chat's texts in turn, and gives its block. */
export function chatWith(options, memoryOptions) {
  const memory = openMemory({ database: ':memory:', ...memoryOptions });
  onTestFinished(() => memory.close());
  const errors = [];
  const chat = createChatMemory(
    { memory, userId: 'ada', timeout: 50_000, onError: (e) => errors.push(e), ...options },
    'memory',
  );
  async function say(said, request, reply) {
    const prompt = [said].flat().map((text, at) => (text.role ? text : { role: at % 2 ? 'assistant' : 'user', text }));
    const call = await chat.begin(prompt, request);
    await call.finish({ text: 'Okay.', final: true, ...reply });
    if (errors.length > 0) throw errors[0];
    return call.blocks.get(prompt.findLastIndex(({ role }) => role === 'user')) ?? '';
  }
  return { memory, chat, say, scope: memory.scope({ userId: 'ada' }) };
}
