import { BaseListChatMessageHistory } from '@langchain/core/chat_history';
import type { BaseMessage } from '@langchain/core/messages';
import type { MessageInput, Scope } from '@verbatim-memory/core';
import { bindScope, listTranscript, type ScopeBinding, stripBlocks } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';
import { isSummary, roleOf, textOf, toLangChain } from './messages.ts';

export interface VerbatimChatHistoryInput extends ScopeBinding {
  /** The chat that this history holds. */
  sessionId: string;
  /** Labels what is stored. */
  project?: string | undefined;
}

const PAGE = 1_000;

/**
 * One chat's human and AI text, in order. System and tool messages, tool calls, reasoning and
 * files are left out.
 *
 * @example
 * const history = new VerbatimChatHistory({ memory, userId: 'ada', sessionId: 'chat-7' });
 * await history.addUserMessage('We deploy from main only.');
 */
export class VerbatimChatHistory extends BaseListChatMessageHistory {
  lc_namespace: string[] = ['verbatim', 'stores', 'message'];
  readonly #scope: Scope;
  readonly #sessionId: string;
  readonly #project: string | undefined;

  constructor(fields: VerbatimChatHistoryInput) {
    super();
    this.#scope = bindScope(fields, ['sessionId', 'project']).scope;
    if (fields.sessionId === undefined) throw invalid('options.sessionId', 'is required');
    this.#sessionId = fields.sessionId;
    this.#project = fields.project;
  }

  /** All of the chat's messages, oldest first. */
  async getMessages(): Promise<BaseMessage[]> {
    const messages: BaseMessage[] = [];
    let cursor: string | undefined;
    do {
      const page = await listTranscript(this.#scope, { where: { sessionId: this.#sessionId }, limit: PAGE, cursor });
      messages.push(...page.messages.map(toLangChain));
      cursor = page.cursor;
    } while (cursor !== undefined);
    return messages;
  }

  /** Stores a human or AI message, and passes over any other. */
  addMessage(message: BaseMessage): Promise<void> {
    return this.addMessages([message]);
  }

  /** Stores the human and AI messages among these, all or none. */
  override async addMessages(messages: BaseMessage[]): Promise<void> {
    const inputs = messages.flatMap((message): MessageInput[] => {
      const role = roleOf(message);
      if ((role !== 'user' && role !== 'assistant') || isSummary(message)) return [];
      const content = stripBlocks(textOf(message));
      const name = message.name || undefined;
      return [{ role, content, name, sessionId: this.#sessionId, project: this.#project }];
    });
    // A history with gaps would mislead the model, so the gate has no say here.
    await this.#scope.remember(inputs, { gate: false });
  }

  /** Forgets this chat, and no other. */
  override async clear(): Promise<void> {
    await this.#scope.forget({ where: { sessionId: this.#sessionId } });
  }
}
