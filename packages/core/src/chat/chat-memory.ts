import { randomUUID } from 'node:crypto';
import { contextOf } from '../api/options/context-of.ts';
import type { Call } from './call.ts';
import { CallMemory, runningChats } from './call-memory.ts';
import { checkChatOptions, checkChatRequest } from './options.ts';
import { reporters } from './reporter.ts';
import { isDelegated } from './tool-calls.ts';
import { turnsOf } from './turns.ts';
import type { ChatMemory, ChatOptions, ModelCall, PromptMessage } from './types.ts';

const DEFAULT_TIMEOUT_MS = 5_000;

const NO_TURN: ModelCall = {
  blocks: new Map(),
  partsAhead: new Map(),
  staleReasoning: new Set(),
  seal: undefined,
  userSaved: Promise.resolve(),
  finish: async () => {},
};

/**
 * All that a middleware does, apart from translating its framework's messages. `requestName` is where that
 * framework's users put a request's options, for error messages. A `clock` dates the blocks and what is stored.
 */
export function createChatMemory(chatOptions: ChatOptions, requestName: string, clock?: () => number): ChatMemory {
  const fixed = checkChatOptions(chatOptions);
  const newReporter = reporters(fixed.onError);
  const running = runningChats();

  function memoryFor(prompt: readonly PromptMessage[], request: unknown, continues?: string): CallMemory | undefined {
    const options = checkChatRequest(fixed, request, requestName);
    const { userId, agentId, shared } = options;
    const scope = options.memory.scope({ userId, agentId, shared });
    const earlier = turnsOf(prompt, options.sessionId);
    const turn = earlier.pop();
    if (!turn) return undefined;
    const call: Call = {
      scope,
      context: contextOf(scope),
      options,
      prompt,
      continues,
      earlier,
      turn,
      recalls: options.recall ?? true,
      remembers: options.remember ?? true,
      restoredBlocks: new Map(),
      freshId: randomUUID(),
      now: clock?.() ?? Date.now(),
      clock,
      timeout: options.timeout ?? DEFAULT_TIMEOUT_MS,
    };
    if (isDelegated(call)) options.origin = 'program';
    return new CallMemory(call, newReporter(), running);
  }

  return {
    begin: async (prompt, request, continues) => memoryFor(prompt, request, continues)?.begin() ?? NO_TURN,
    finishResumed: async (prompt, request, reply) => memoryFor(prompt, request)?.finishResumed(reply) ?? false,
  };
}
