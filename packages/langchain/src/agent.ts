import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { type ChatOptions, type ChatRequest, createChatMemory, type ModelCall } from '@verbatim-memory/core/adapter';
import { type AgentMiddleware, createMiddleware } from 'langchain';
import { z } from 'zod/v4';
import { applyEdits, readPrompt, sealReasoning } from './agent-prompt.ts';
import { textOf } from './messages.ts';

export type {
  ChatOptions as MemoryMiddlewareOptions,
  ChatRequest as MemoryRequestOptions,
  RecallEvent,
  RememberEvent,
} from '@verbatim-memory/core/adapter';

type Field<Value> = z.ZodOptional<z.ZodType<Value, Value>>;

type ContextSchema = z.ZodObject<{
  /** Whose memory, unless the middleware was given a user. */
  userId: Field<string>;
  /** Keeps a separate memory for this agent. */
  agentId: Field<string>;
  /** The chat. Default: the middleware's, or else the run's `thread_id`. */
  sessionId: Field<string>;
  /** Any other options for this run. */
  memory: Field<ChatRequest>;
}>;

// This gives the context its type. The values are checked by core, whose errors say what to do.
const contextSchema: ContextSchema = z.object({
  userId: z.custom<string>().optional(),
  agentId: z.custom<string>().optional(),
  sessionId: z.custom<string>().optional(),
  memory: z.custom<ChatRequest>().optional(),
});

export type MemoryContext = z.infer<ContextSchema>;

/** What the agent gives in place of a message once it has its `responseFormat`. */
interface StructuredResult {
  structuredResponse: unknown;
  messages: BaseMessage[];
}

/**
 * For `createAgent`: prepends what it recalls to the newest user message, and remembers that
 * message and the reply. A run names its scope in `context`, and puts any other options in
 * `context.memory`. The chat defaults to `thread_id`.
 *
 * @example
 * const agent = createAgent({ model, middleware: [memoryMiddleware({ memory })] });
 * await agent.invoke({ messages }, { context: { userId: 'ada' } });
 */
export function memoryMiddleware(options: ChatOptions): AgentMiddleware<undefined, ContextSchema, MemoryContext> {
  const chat = createChatMemory(options, 'context.memory');
  return createMiddleware({
    name: 'VerbatimMemory',
    contextSchema,
    async wrapModelCall(request, handler) {
      const { context, configurable } = request.runtime;
      const threadId = configurable?.thread_id == null ? undefined : String(configurable.thread_id);
      const { userId, agentId, sessionId = options.sessionId ?? threadId, memory = {} } = context;
      const call = await chat.begin(readPrompt(request.messages), withDefaults(memory, { userId, agentId, sessionId }));
      const response = await handler({ ...request, messages: applyEdits(request.messages, call) });
      await finish(call, response);
      return response;
    },
  });
}

/** What is not an object is left for core to refuse. */
function withDefaults(request: ChatRequest, defaults: ChatRequest): unknown {
  if (typeof request !== 'object' || request === null) return request;
  return { ...defaults, ...Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined)) };
}

async function finish(call: ModelCall, response: AIMessage | StructuredResult): Promise<void> {
  const isStructured = 'structuredResponse' in response;
  const message = isStructured ? response.messages[0] : response;
  if (!AIMessage.isInstance(message)) return;
  sealReasoning(message, call.seal);
  const text = textOf(message);
  if (isStructured) await call.finish({ text: text || JSON.stringify(response.structuredResponse), final: true });
  else await call.finish({ text, final: !message.tool_calls?.length });
}
