import type { RecallOptions, RecallResult, Scope } from '@verbatim-memory/core';
import { recallForAgent, type ShownMessage, shownOf } from '@verbatim-memory/core/adapter';
import type { ChatState } from './chat.ts';

/** A context window holds no more of a chat than this. */
const MAX_OWN_MESSAGES = 2000;

/** The chat's state once the model has been shown these blocks. */
export function withInjected(
  { injected, injectedInPart }: ChatState,
  blocks: readonly (RecallResult | undefined)[],
): Pick<ChatState, 'injected' | 'injectedInPart'> {
  const shown = blocks.flatMap((block) => block?.messages.map(shownOf) ?? []);
  // An id alone stands for the whole of one of the scope's own messages.
  const needsDetail = ({ spans, from }: ShownMessage): boolean => spans !== undefined || from !== undefined;
  return {
    injected: [...injected, ...shown.filter((each) => !needsDetail(each)).map(({ id }) => id)],
    injectedInPart: [...injectedInPart, ...shown.filter(needsDetail)],
  };
}

/** What the prompt needs, and the model does not already see. */
export async function recallUnseen(
  scope: Scope,
  prompt: string,
  chat: ChatState,
  options: Pick<RecallOptions, 'project' | 'budget' | 'chat'>,
  find: typeof recallForAgent = recallForAgent,
): Promise<RecallResult> {
  const shown = [...chat.injected.map((id) => ({ id })), ...chat.injectedInPart];
  const recall = (exclude: string[]): Promise<RecallResult> => find(scope, shown, prompt, { ...options, exclude });
  const result = await recall(chat.own);

  // The hooks know only what they stored. An import may have stored more of this chat.
  const { sessionId } = chat;
  const since = chat.compactedAt + 1;
  const isOwn = result.messages.some((m) => m.sessionId === sessionId && m.createdAt.getTime() >= since);
  if (sessionId === undefined || !isOwn) return result;
  const { messages } = await scope.list({ where: { sessionId, since }, order: 'desc', limit: MAX_OWN_MESSAGES });
  return recall([...chat.own, ...messages.map(({ id }) => id)]);
}
