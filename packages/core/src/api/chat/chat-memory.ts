import { randomUUID } from 'node:crypto';
import { contextOf } from '../context-of.ts';
import { CallMemory } from './call-memory.ts';
import { digestFiles } from './digest.ts';
import { checkChatOptions, checkChatRequest } from './options.ts';
import { reporters } from './reporter.ts';
import { turnsOf } from './turns.ts';
import type { ChatMemory, ChatOptions, ModelCall } from './types.ts';

const DEFAULT_TIMEOUT_MS = 5_000;

const NO_TURN: ModelCall = { blocks: new Map(), staleReasoning: new Set(), seal: undefined, finish: async () => {} };

/**
 * All that a middleware does, apart from translating its framework's messages. `requestName` is where that
 * framework's users put a request's options, for error messages.
 */
export function createChatMemory(chatOptions: ChatOptions, requestName: string): ChatMemory {
  const fixed = checkChatOptions(chatOptions);
  const newReporter = reporters(fixed.onError);
  return {
    async begin(prompt, request) {
      const options = checkChatRequest(fixed, request, requestName);
      const scope = options.memory.scope({ userId: options.userId, agentId: options.agentId });
      const earlier = turnsOf(prompt, options.sessionId);
      const turn = earlier.pop();
      if (!turn) return NO_TURN;
      const call = {
        scope,
        context: contextOf(scope),
        options,
        prompt,
        earlier,
        turn,
        files: digestFiles(prompt[turn.index]?.files),
        recalls: options.recall ?? true,
        remembers: options.remember ?? true,
        freshId: randomUUID(),
        now: Date.now(),
        timeout: options.timeout ?? DEFAULT_TIMEOUT_MS,
      };
      return new CallMemory(call, newReporter()).begin();
    },
  };
}
