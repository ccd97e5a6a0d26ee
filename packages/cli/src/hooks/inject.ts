import type { RecallResult, Scope } from '@verbatim-memory/core';
import type { ChatState } from './chat.ts';

/** A context window holds no more of a chat than this. */
const MAX_OWN_MESSAGES = 2000;

/** Strong matches that the model does not already see. */
export async function recallUnseen(
  scope: Scope,
  prompt: string,
  chat: ChatState,
  options: { project: string | undefined; budget: number },
): Promise<RecallResult> {
  const exclude = [...chat.own, ...chat.injected];
  const result = await scope.recall(prompt, { ...options, strict: true, exclude });

  // The hooks know only what they stored. An import may have stored more of this chat.
  const { sessionId } = chat;
  const since = chat.compactedAt + 1;
  const isOwn = result.messages.some((m) => m.sessionId === sessionId && m.createdAt.getTime() >= since);
  if (sessionId === undefined || !isOwn) return result;
  const { messages } = await scope.list({ where: { sessionId, since }, order: 'desc', limit: MAX_OWN_MESSAGES });
  return scope.recall(prompt, { ...options, strict: true, exclude: [...exclude, ...messages.map(({ id }) => id)] });
}
