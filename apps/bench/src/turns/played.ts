import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Chat, ChatTurn, Person } from '../datasets/chats.ts';
import { type HistoryMessage, TURN_INTERVAL_MS } from '../datasets/history.ts';

/** One turn, and what memory did for it. */
export interface PlayedTurn extends ChatTurn {
  opensChat: boolean;
  /** All that memory put in this turn's prompt, with what earlier turns of the chat left there. */
  handed: string;
  tokens: number;
  /** The part of `tokens` that is new in this turn. */
  addedTokens: number;
}

/** Goes through a person's chats in order. Those that are not played are only stored. */
export type Player = (person: Person, isPlayed: (chat: Chat) => boolean) => Promise<PlayedTurn[]>;

export function tokensIn(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}

export function messagesOf({ id, at, turns }: Chat): HistoryMessage[] {
  const said = turns.flatMap(({ user, reply }) => [
    { role: 'user' as const, content: user },
    { role: 'assistant' as const, content: reply },
  ]);
  return said.map((message, place) => ({
    ...message,
    id: `${id}.${place}`,
    sessionId: id,
    createdAt: at + place * TURN_INTERVAL_MS,
  }));
}
