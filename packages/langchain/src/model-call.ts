import type { BaseLanguageModelInput } from '@langchain/core/language_models/base';
import { type BaseMessage, coerceMessageLikeToMessage, HumanMessage } from '@langchain/core/messages';
import { ensureConfig, type RunnableConfig } from '@langchain/core/runnables';
import { type ChatOptions, createChatMemory, type ModelCall } from '@verbatim-memory/core/adapter';
import { applyEdits, readPrompt } from './agent-prompt.ts';
import { continuedId } from './reply.ts';
import { definedFields, type RunFields, requestOf } from './run-request.ts';

export type Call = Pick<ModelCall, 'seal' | 'finish'>;

/** LangChain's middleware that calls a model with a prompt of its own, which is no turn of the chat. */
const INTERNAL_CALLERS = new Set<unknown>(['summarization', 'toolEmulation', 'llmToolSelector']);
const WITHOUT_MEMORY: Call = { seal: undefined, finish: async () => {} };

/** Starts memory's part in one call of a wrapped model, and gives the messages to send it. */
export type BeginCall = (
  input: BaseLanguageModelInput,
  callOptions: RunnableConfig | undefined,
) => Promise<{ call: Call; messages: BaseMessage[] }>;

export function callStarter(options: ChatOptions): BeginCall {
  const chat = createChatMemory(options, 'configurable.memory');
  return async (input, callOptions) => {
    // Inside a graph's node or a chain, this finds the run's config even if it was not passed on.
    const {
      configurable = {},
      context,
      metadata,
    } = ensureConfig<RunnableConfig & { context?: RunFields }>(callOptions);
    const messages = messagesOf(input);
    if (INTERNAL_CALLERS.has(metadata?.lc_source)) return { call: WITHOUT_MEMORY, messages };
    const request = requestOf({ ...configurable, ...definedFields(context ?? {}) }, options, configurable);
    const call = await chat.begin(readPrompt(messages), request, continuedId(callOptions));
    return { call, messages: applyEdits(messages, call) };
  };
}

function messagesOf(input: BaseLanguageModelInput): BaseMessage[] {
  if (typeof input === 'string') return [new HumanMessage(input)];
  return Array.isArray(input) ? input.map(coerceMessageLikeToMessage) : input.toChatMessages();
}
