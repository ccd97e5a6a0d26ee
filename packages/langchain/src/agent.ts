import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { type ChatOptions, type ChatRequest, createChatMemory } from '@verbatim-memory/core/adapter';
import { type AgentMiddleware, createMiddleware } from 'langchain';
import { z } from 'zod/v4';
import { applyEdits, readPrompt, sealReasoning } from './agent-prompt.ts';
import { type AgentRun, type AgentState, fieldsOf, saveResumed, shownReply, type Unsaved } from './agent-run.ts';
import { watchForFailure } from './model-failure.ts';
import { continuedId } from './reply.ts';
import { type RunFields, type RunPlace, requestOf } from './run-request.ts';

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

type StateSchema = z.ZodObject<{ _verbatimRun: Field<AgentRun> }>;

// The underscore keeps it out of the agent's input and output.
const stateSchema: StateSchema = z.object({ _verbatimRun: z.custom<AgentRun>().optional() });

interface Runtime {
  context: RunFields;
  configurable?: RunPlace;
}

/** What the agent gives in place of a message once it has its `responseFormat`. */
interface StructuredResult {
  structuredResponse: unknown;
  messages: BaseMessage[];
}

/**
 * For `createAgent`: adds what it recalls to the newest user message, and remembers the user's
 * words and the reply. A run names its scope in `context`, and puts any other options in
 * `context.memory`. The chat defaults to `thread_id`.
 *
 * @example
 * const agent = createAgent({ model, middleware: [memoryMiddleware({ memory })] });
 * await agent.invoke({ messages }, { context: { userId: 'ada' } });
 */
export function memoryMiddleware(options: ChatOptions): AgentMiddleware<undefined, ContextSchema, MemoryContext> {
  const chat = createChatMemory(options, 'context.memory');
  const unsavedOf = new WeakMap<AgentRun, Unsaved | 'nothing'>();

  const requestFor = ({ context, configurable }: Runtime, run: AgentRun | undefined): unknown =>
    requestOf(fieldsOf(context, run), options, configurable);

  /** An answer is stored only when the agent moves on from it, since until then it may be redacted or blocked. */
  async function saveShown(run: AgentRun, runtime: Runtime, state: AgentState, prompt?: BaseMessage[]): Promise<void> {
    const unsaved = unsavedOf.get(run);
    unsavedOf.set(run, 'nothing');
    if (unsaved === undefined)
      await saveResumed(chat, requestFor(runtime, run), { run, messages: prompt ?? state.messages });
    else if (unsaved !== 'nothing') await unsaved.call.finish(shownReply(unsaved, state, prompt === undefined));
  }

  const middleware = createMiddleware({
    name: 'VerbatimMemory',
    contextSchema,
    stateSchema,
    beforeAgent({ messages }, { context }) {
      const run = { fields: fieldsOf(context, undefined), startsAfter: messages.at(-1)?.id };
      unsavedOf.set(run, 'nothing');
      // Without `messages`, the whole history would be written, and streamed, as this step's update.
      return { _verbatimRun: run, messages: [] };
    },
    async wrapModelCall(request, handler) {
      const { runtime, state, messages } = request;
      const run = state._verbatimRun;
      if (run) await saveShown(run, runtime, state, messages);
      const call = await chat.begin(readPrompt(messages), requestFor(runtime, run), continuedId(request.modelSettings));

      const watcher = watchForFailure();
      const response = await handler({ ...request, messages: applyEdits(messages, call) });
      const { message, structuredResponse } = answerOf(response);
      if (!AIMessage.isInstance(message) || watcher.isFailure(message)) return response;
      sealReasoning(message, call.seal);
      const unsaved = { call, message, structuredResponse, follows: state.messages.at(-1)?.id };
      if (run) unsavedOf.set(run, unsaved);
      // A run that was suspended under the first release has no place to keep an answer.
      else await call.finish(shownReply(unsaved, { messages: [...state.messages, message] }, false));
      return response;
    },
    async afterAgent(state, runtime) {
      if (state._verbatimRun) await saveShown(state._verbatimRun, runtime, state);
    },
  });
  // The state is private, so it is no part of the type that agents are built from.
  return middleware as unknown as AgentMiddleware<undefined, ContextSchema, MemoryContext>;
}

function answerOf(response: AIMessage | StructuredResult): { message?: BaseMessage; structuredResponse?: unknown } {
  if (!('structuredResponse' in response)) return { message: response };
  return { message: response.messages[0], structuredResponse: response.structuredResponse };
}
