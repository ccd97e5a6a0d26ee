export interface ChatTurn {
  user: string;
  reply: string;
  /** Words said in earlier chats that a good reply to this turn draws on. */
  needs: string[];
}

export interface Chat {
  id: string;
  /** When it began, in epoch milliseconds. */
  at: number;
  turns: ChatTurn[];
}

/** One person's chats with an assistant, oldest first. */
export interface Person {
  id: string;
  chats: Chat[];
}

export const DAY_MS = 86_400_000;

export function hasNeeds({ turns }: Chat): boolean {
  return turns.some(({ needs }) => needs.length > 0);
}

/** Each message of the user's with the reply that follows it. A message without one is left out. */
export function exchangesIn<T extends { content?: string | null }>(
  messages: readonly T[],
  isUser: (message: T) => boolean,
): { asked: T; answered: T; user: string; reply: string }[] {
  return messages.flatMap((asked, place) => {
    const answered = messages[place + 1];
    if (answered === undefined || !isUser(asked) || isUser(answered)) return [];
    const user = asked.content ?? '';
    const reply = answered.content ?? '';
    return user.trim() && reply.trim() ? { asked, answered, user, reply } : [];
  });
}
