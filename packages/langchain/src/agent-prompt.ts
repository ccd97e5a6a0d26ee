import {
  AIMessage,
  type BaseMessage,
  type BaseMessageFields,
  HumanMessage,
  ToolMessage,
} from '@langchain/core/messages';
import type { PromptEdits, PromptMessage } from '@verbatim-memory/core/adapter';
import { isSummary, isTextBlock, roleOf, textOf } from './messages.ts';

const SEAL = 'memory_seal';
const SERVER_TOOL_CALLS = new Set<unknown>(['server_tool_use', 'mcp_tool_use', 'server_tool_call']);
/** An agent ends the error of a tool that threw with this, and does not always set its status. */
const PLEA = /\n Please fix (?:your mistakes|the error and try again)\.$/;

type Block = Record<string, unknown>;

/** Claude's reasoning, as Anthropic, Bedrock and LangChain's standard blocks each write it. */
function isSignedReasoning(block: Block): boolean {
  switch (block.type) {
    case 'thinking':
    case 'reasoning':
      return block.signature != null;
    case 'redacted_thinking':
      return true;
    case 'reasoning_content':
      return block.redactedContent != null || (block.reasoningText as Block | undefined)?.signature != null;
    case 'non_standard':
      return isSignedReasoning((block.value ?? {}) as Block);
    default:
      return false;
  }
}

function blocksOf({ content }: BaseMessage): Exclude<BaseMessage['content'], string> {
  return typeof content === 'string' ? [] : content;
}

/** Gemini's thoughts come in the same blocks, but are not bound to the prompt, and may not be left out. */
function hasSignedReasoning(message: BaseMessage): boolean {
  const isGemini = String((message.response_metadata as Block).model_provider).startsWith('google');
  return !isGemini && blocksOf(message).some(isSignedReasoning);
}

/** The provider's own block, which LangChain's standard content wraps. */
function unwrapped(block: Block): Block {
  return block.type === 'non_standard' ? ((block.value ?? {}) as Block) : block;
}

export function readPrompt(messages: readonly BaseMessage[]): PromptMessage[] {
  return messages.map((message) => {
    const role = roleOf(message);
    if (role === 'user') return readUser(message);
    if (ToolMessage.isInstance(message)) return readResult(message);
    return role === 'assistant' ? readAnswer(message) : { role, text: textOf(message) };
  });
}

function readUser(message: BaseMessage): PromptMessage {
  if (isSummary(message)) return { role: 'user', text: '', summary: textOf(message) };
  const blocks = blocksOf(message);
  return {
    role: 'user',
    text: textOf(message),
    files: blocks.filter((block) => !isTextBlock(block)),
    cachedParts: blocks.findLastIndex((block) => (block.cache_control ?? block.cachePoint) != null) + 1,
  };
}

function readResult(message: ToolMessage): PromptMessage {
  const text = textOf(message);
  const output = text.replace(PLEA, '');
  const isError = message.status === 'error' || output !== text;
  return { role: 'tool', text, toolResults: [{ id: message.tool_call_id, output, isError }] };
}

function readAnswer(message: BaseMessage): PromptMessage {
  const blocks = blocksOf(message).map(unwrapped);
  const summary = blocks.findLast((block) => block.type === 'compaction')?.content;
  const callsServerTool = blocks.some((block) => SERVER_TOOL_CALLS.has(block.type));
  const seal = (message.response_metadata as Block)[SEAL];
  return {
    role: 'assistant',
    text: textOf(message),
    summary: typeof summary === 'string' && summary !== '' ? summary : undefined,
    callsTools: callsServerTool || Boolean((message as AIMessage).tool_calls?.length),
    toolCalls: (message as AIMessage).tool_calls?.map(({ id = '', name, args }) => ({ id, name, input: args })) ?? [],
    signed: hasSignedReasoning(message) ? { seal: typeof seal === 'string' ? seal : undefined } : undefined,
  };
}

function fieldsOf({ id, name, additional_kwargs, response_metadata }: BaseMessage): BaseMessageFields {
  return { id, name, additional_kwargs, response_metadata };
}

function withBlock(message: BaseMessage, block: string, partsAhead: number): BaseMessage[] {
  if (roleOf(message) === 'tool') return [message, new HumanMessage(block)];
  const { content } = message;
  // Not every model takes a list of blocks, so text stays text.
  const recalled =
    typeof content === 'string'
      ? `${block}\n\n${content}`
      : content.toSpliced(partsAhead, 0, { type: 'text', text: block });
  return [new HumanMessage({ ...fieldsOf(message), content: recalled })];
}

/** Makes copies, since the messages belong to the agent's state, and a checkpointer would keep a block for ever. */
export function applyEdits(messages: readonly BaseMessage[], edits: PromptEdits): BaseMessage[] {
  return messages.flatMap((message, index): BaseMessage[] => {
    const block = edits.blocks.get(index);
    if (block !== undefined) return withBlock(message, block, edits.partsAhead.get(index) ?? 0);
    const isStale = edits.staleReasoning.has(index);
    // The seal is of the prompt as this middleware saw it, and would mislead a second one further in.
    const { [SEAL]: seal, ...response_metadata } = message.response_metadata as Block;
    if (!isStale && seal === undefined) return [message];
    const content = isStale ? blocksOf(message).filter((part) => !isSignedReasoning(part)) : message.content;
    const { tool_calls = [], invalid_tool_calls, usage_metadata } = message as AIMessage;
    if (content.length === 0 && tool_calls.length === 0) return [];
    const fields = { ...fieldsOf(message), response_metadata, tool_calls, invalid_tool_calls, usage_metadata };
    return [new AIMessage({ ...fields, content })];
  });
}

/** What to add to a response's metadata, which is kept by checkpointers and never sent to a provider. */
export function sealMetadata(message: BaseMessage, seal: string | undefined): Record<string, string> | undefined {
  return seal !== undefined && hasSignedReasoning(message) ? { [SEAL]: seal } : undefined;
}

export function hasSeal(message: BaseMessage): boolean {
  return SEAL in message.response_metadata;
}

export function sealReasoning(message: AIMessage, seal: string | undefined): void {
  const metadata = sealMetadata(message, seal);
  if (!metadata) return;
  message.response_metadata = { ...message.response_metadata, ...metadata };
  message.lc_kwargs.response_metadata = message.response_metadata;
}
