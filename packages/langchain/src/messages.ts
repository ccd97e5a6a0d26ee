import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages';
import type { MessageInput } from '@verbatim-memory/core';
import type { PromptMessage } from '@verbatim-memory/core/adapter';

const ROLES = new Map<unknown, PromptMessage['role']>([
  ['human', 'user'],
  ['user', 'user'],
  ['ai', 'assistant'],
  ['assistant', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

export function roleOf(message: BaseMessage): PromptMessage['role'] {
  return ROLES.get('role' in message && message.type === 'generic' ? message.role : message.type) ?? 'system';
}

/** An attached text file also has the type `text`, with a `source_type`. */
export function isTextBlock(block: unknown): block is { text: string } {
  const { type, text, source_type } = (block ?? {}) as Record<string, unknown>;
  return type === 'text' && typeof text === 'string' && source_type === undefined;
}

/** A model splits one sentence over blocks to cite it, while a user's blocks are separate pieces of writing. */
export function textOfContent(content: string | readonly unknown[], role: PromptMessage['role']): string {
  if (typeof content === 'string') return content;
  const texts = content.filter(isTextBlock).map((block) => block.text);
  return texts.filter((text) => text !== '').join(role === 'user' ? '\n' : '');
}

export function textOf(message: BaseMessage): string {
  return textOfContent(message.content, roleOf(message));
}

/** What `summarizationMiddleware` puts in the user's role, in place of earlier messages. */
export function isSummary(message: BaseMessage): boolean {
  return message.additional_kwargs.lc_source === 'summarization';
}

export function toLangChain({ role, content, id, name }: MessageInput): BaseMessage {
  return role === 'user' ? new HumanMessage({ content, id, name }) : new AIMessage({ content, id, name });
}
