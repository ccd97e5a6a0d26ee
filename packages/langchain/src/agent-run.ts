import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import type { ChatMemory, ModelCall, Reply } from '@verbatim-memory/core/adapter';
import { readPrompt } from './agent-prompt.ts';
import { textOf } from './messages.ts';
import { replyOf, structuredReplyOf } from './reply.ts';
import { definedFields, type RunFields } from './run-request.ts';

/** What is kept in the agent's private state while it runs, so that a resumed run can go on. It holds no words. */
export interface AgentRun {
  fields: RunFields;
  /** The id of the last message that the run was given. */
  startsAfter: string | undefined;
}

export interface AgentState {
  messages: BaseMessage[];
  structuredResponse?: unknown;
}

/** A model's answer that other middleware may still redact, replace or block. */
export interface Unsaved {
  call: ModelCall;
  message: AIMessage;
  /** The id of the message that it follows. */
  follows: string | undefined;
  structuredResponse?: unknown;
}

/** A resumed run may come with no context, or with only part of it. One that names another scope starts afresh. */
export function fieldsOf(context: RunFields, run: AgentRun | undefined): RunFields {
  const { userId, agentId, sessionId, memory } = context;
  const given = definedFields({ userId, agentId, sessionId, memory });
  const userOf = (fields: RunFields): string | undefined => fields.memory?.userId ?? fields.userId;
  const isSameUser = run !== undefined && (userOf(given) === undefined || userOf(given) === userOf(run.fields));
  return isSameUser ? { ...run.fields, ...given } : given;
}

function after(messages: readonly BaseMessage[], id: string | undefined): BaseMessage[] {
  return messages.slice(messages.findIndex((message) => message.id === id) + 1);
}

/** The answer as it stands in the agent's state, once the middleware that runs after the model has had its say. */
export function shownReply(unsaved: Unsaved, state: AgentState, isRunOver: boolean): Reply {
  const { message, follows, structuredResponse } = unsaved;
  const isInPlace = state.messages.some(({ id }) => id === follows);
  const written = after(state.messages, follows).filter((each) => AIMessage.isInstance(each));
  const same = written.find(({ id }) => id !== undefined && id === message.id) ?? (isInPlace ? written[0] : undefined);
  if (structuredResponse !== undefined) {
    const reply = structuredReplyOf(same ?? message, state.structuredResponse ?? structuredResponse);
    return same ? reply : { ...reply, text: '' };
  }
  // A guardrail may leave the answer where it is, and add the message that the user gets in its place.
  const isLastWord = isRunOver && isInPlace && replyOf(message).final;
  const shown = isLastWord ? written.at(-1) : same;
  return replyOf(message, shown ? textOf(shown) : '');
}

/** Stores the last answer of a run that was suspended before it could be stored, by an approval for instance. */
export async function saveResumed(
  chat: ChatMemory,
  request: unknown,
  { run, messages }: { run: AgentRun; messages: readonly BaseMessage[] },
): Promise<void> {
  const answer = after(messages, run.startsAfter).findLast((message) => AIMessage.isInstance(message));
  if (!answer || textOf(answer) === '') return;
  const isModels = Boolean(answer.tool_calls?.length) || Object.keys(answer.response_metadata).length > 0;
  const prompt = messages.slice(0, messages.indexOf(answer));
  if (isModels) await chat.finishResumed(readPrompt(prompt), request, replyOf(answer));
}
