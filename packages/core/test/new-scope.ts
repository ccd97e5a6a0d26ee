import { onTestFinished } from 'vitest';
import { openMemory } from '../src/index.ts';

export const user = (content, more) => ({ role: 'user', content, ...more });
export const idsOf = ({ messages }) => messages.map((message) => message.id);

/** A scope in a memory of its own, closed when the test ends. */
export function newScope(options) {
  const memory = openMemory(options?.store ? options : { database: ':memory:', ...options });
  onTestFinished(() => memory.close());
  return memory.scope({ userId: 'ada' });
}

/** Stores each text as a chat of its own, or each list as one chat's turns, a day apart and ending yesterday. */
export async function tell(scope, ...chats) {
  const withdrawn = [];
  for (const [day, chat] of chats.entries()) {
    const createdAt = Date.now() - (chats.length - day) * 86_400_000;
    for (const [turn, content] of [chat].flat().entries()) {
      const message = {
        role: turn % 2 ? 'assistant' : 'user',
        content,
        sessionId: `day ${day}`,
        createdAt: createdAt + turn,
      };
      withdrawn.push(...(await scope.remember(message)).withdrawn);
    }
  }
  return withdrawn;
}

/** All that a new chat is handed unasked, for this first turn. */
export async function unasked(scope, turn, options) {
  const blocks = [
    await scope.profile(options),
    await scope.brief(options),
    await scope.recall(turn, { ...options, strict: true }),
  ];
  return blocks.map(({ text }) => text).join('\n');
}
