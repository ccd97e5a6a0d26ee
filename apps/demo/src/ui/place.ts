import { queryOf } from './api.ts';

/** Where in the app the address points. */
export type Place = { view: 'memory' | 'profile' } | ChatPlace;

export interface ChatPlace {
  view: 'chat';
  chatId: string;
  isNew: boolean;
  /** The message to show. */
  messageId: string | undefined;
}

export const MEMORY_VIEW = '?view=memory';
export const PROFILE_VIEW = '?view=profile';

export function chatView(chat: string, message?: string): string {
  return queryOf({ chat, message });
}

export function currentPlace(): Place {
  const query = new URLSearchParams(location.search);
  const view = query.get('view');
  if (view === 'memory' || view === 'profile') return { view };
  const chatId = query.get('chat');
  const messageId = query.get('message') ?? undefined;
  return { view: 'chat', chatId: chatId || crypto.randomUUID(), isNew: !chatId, messageId };
}
