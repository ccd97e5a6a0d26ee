import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ChatSummary } from '../../common/types.ts';
import { replyingSession } from './chat-session.ts';
import { draftOf } from './composer.tsx';
import { discardUnsent } from './outbox.ts';

export interface ChatList {
  chats: ChatSummary[];
  /** Lists a chat from its first message on, before the server has told of it. */
  noteBegun(chat: ChatSummary): void;
}

/** Follows the server's list. When a chat leaves it, wherever it was deleted, so does all that this tab kept of it. */
export function useChatList(listed: ChatSummary[], onDeleted: (chatId: string) => void): ChatList {
  const [begun, setBegun] = useState<ChatSummary[]>([]);
  const before = useRef(listed);
  const drop = useEffectEvent((id: string) => {
    draftOf(id).clear();
    discardUnsent(({ chatId }) => chatId === id);
    onDeleted(id);
  });
  useEffect(() => {
    const left = new Set(listed.map(({ id }) => id));
    for (const { id } of before.current) if (!left.has(id)) drop(id);
    before.current = listed;
    setBegun((chats) => chats.filter(({ id }) => replyingSession(id) && !left.has(id)));
  }, [listed]);

  const unlisted = begun.filter((chat) => !listed.some(({ id }) => id === chat.id));
  return {
    chats: [...unlisted, ...listed],
    noteBegun: (chat) => setBegun((chats) => (chats.some(({ id }) => id === chat.id) ? chats : [chat, ...chats])),
  };
}
