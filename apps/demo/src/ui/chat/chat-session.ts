import { Chat } from '@ai-sdk/react';
import { DefaultChatTransport } from 'ai';
import { useEffect } from 'react';
import type { ChatMessage, TurnInfo } from '../../common/types.ts';
import { get, localTimeZone, queryOf, RequestError, request } from '../api.ts';
import { textOf } from './message-text.ts';
import { discardUnsent, keepUnsent, type Outgoing } from './outbox.ts';

const CONNECTION_LOST = 'The connection to the server was lost, so this reply is cut short.';

// The server has the chat's history, so only the newest message is sent.
const transport = new DefaultChatTransport<ChatMessage>({
  fetch: request,
  prepareSendMessagesRequest: ({ id, messages, body }) => {
    const newest = messages.findLast(({ role }) => role === 'user');
    return { body: { ...body, chatId: id, messageId: newest?.id, text: textOf(newest), timeZone: localTimeZone() } };
  },
});

export function loadChat(id: string, signal: AbortSignal): Promise<ChatMessage[]> {
  return get(`/api/chats${queryOf({ id })}`, signal);
}

/** By chat. A reply goes on while another page is on show. */
const replying = new Map<string, ChatSession>();

export function replyingSession(chatId: string): ChatSession | undefined {
  return replying.get(chatId);
}

/** Stops the reply of the chat on show, and no other. In an open dialog, Escape closes that instead. */
export function useEscapeToStop({ chat }: ChatSession): void {
  useEffect(() => {
    const stop = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Escape' && !isComposing && !document.querySelector('dialog[open]')) chat.stop();
    };
    addEventListener('keydown', stop);
    return () => removeEventListener('keydown', stop);
  }, [chat]);
}

/** One chat's requests. Whatever goes wrong with one ends up on the message or the reply that it concerns. */
export class ChatSession {
  readonly chat: Chat<ChatMessage>;
  /** The overview's count of edits when the messages were last read. */
  editsShown: number;
  /** The new message that is on its way. Absent during a retry. */
  #outgoing: Outgoing | undefined;

  constructor(id: string, messages: ChatMessage[], edits: number, onSettled: () => void) {
    this.editsShown = edits;
    this.chat = new Chat<ChatMessage>({
      id,
      messages,
      transport,
      onFinish: ({ isAbort }) => {
        replying.delete(id);
        this.#settle(isAbort);
        onSettled();
      },
    });
  }

  send(message: Outgoing, budget: number): void {
    const { id, text, project } = message;
    discardUnsent((unsent) => unsent.id === id);
    this.#begin(message);
    // The server may have taken it after all, and then the chat shows it already.
    this.chat.messages = this.chat.messages.filter((known) => known.id !== id);
    this.chat.sendMessage({ id, role: 'user', parts: [{ type: 'text', text }] }, { body: { budget, project } });
  }

  retry(budget: number, project: string | undefined): void {
    this.#begin(undefined);
    this.chat.regenerate({ body: { budget, project } });
  }

  #begin(outgoing: Outgoing | undefined): void {
    this.#outgoing = outgoing;
    replying.set(this.chat.id, this);
  }

  #settle(wasStopped: boolean): void {
    const { chat } = this;
    const { error } = chat;
    const outgoing = this.#outgoing;
    chat.clearError();
    if (error instanceof RequestError && outgoing) {
      chat.messages = chat.messages.filter(({ id }) => id !== outgoing.id);
      keepUnsent(outgoing, error.message);
    } else if (error) {
      // A browser reports a broken stream as a TypeError, in words of its own.
      this.#mark({ state: 'failed', failure: error instanceof TypeError ? CONNECTION_LOST : error.message });
    } else if (wasStopped) {
      this.#mark({ state: 'interrupted' });
    }
  }

  #mark(ending: TurnInfo): void {
    const { messages, lastMessage } = this.chat;
    const begun = lastMessage?.role === 'assistant' ? lastMessage : undefined;
    const reply: ChatMessage = begun ?? { id: crypto.randomUUID(), role: 'assistant', parts: [] };
    const marked = { ...reply, metadata: { ...reply.metadata, ...ending } };
    this.chat.messages = [...messages.filter((message) => message !== begun), marked];
  }
}
