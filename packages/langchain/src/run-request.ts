import type { ChatOptions, ChatRequest } from '@verbatim-memory/core/adapter';

/** Where a run names its scope and its other options. */
export interface RunFields extends Pick<ChatRequest, 'userId' | 'agentId' | 'sessionId'> {
  memory?: ChatRequest | undefined;
}

export function definedFields<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

/** What LangGraph says of the run. */
export interface RunPlace {
  thread_id?: unknown;
  /** The nodes that it is nested in, such as `tools:ID|model_request:ID`. */
  checkpoint_ns?: unknown;
}

/** A run's options as one request. Core checks them, and its errors say what to do. */
export function requestOf(fields: RunFields, options: ChatOptions, place: RunPlace = {}): unknown {
  const thread = place.thread_id == null ? undefined : String(place.thread_id);
  const { userId, agentId, sessionId = options.sessionId ?? thread, memory = {} } = fields;
  if (typeof memory !== 'object' || memory === null) return memory;
  // Whatever a tool asks of a model inherits the run's user, who did not write it.
  const origin = /(?:^|\|)tools:/.test(String(place.checkpoint_ns)) ? 'program' : undefined;
  return { userId, agentId, sessionId, origin, ...definedFields(memory) };
}
