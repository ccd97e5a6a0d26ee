import type { ChatOptions, ChatRequest } from '@verbatim-memory/core/adapter';

/** Where a run names its scope and its other options. */
export interface RunFields extends Pick<ChatRequest, 'userId' | 'agentId' | 'sessionId'> {
  memory?: ChatRequest | undefined;
}

export function definedFields<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

/** A run's options as one request. Core checks them, and its errors say what to do. */
export function requestOf(fields: RunFields, options: ChatOptions, threadId: unknown): unknown {
  const thread = threadId == null ? undefined : String(threadId);
  const { userId, agentId, sessionId = options.sessionId ?? thread, memory = {} } = fields;
  if (typeof memory !== 'object' || memory === null) return memory;
  return { userId, agentId, sessionId, ...definedFields(memory) };
}
