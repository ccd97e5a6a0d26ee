import type { MessageInput } from '@verbatim-memory/core';

/** What an application asks of any memory. A message is known by its place in the order of adding, from 0. */
export interface Store {
  name: string;
  add(messages: MessageInput[]): Promise<void>;
  /** Gives the text for a prompt. */
  search(question: string): Promise<string>;
  get(place: number): Promise<string | undefined>;
  /** The first `limit` messages. */
  list(limit: number): Promise<string[]>;
  delete(place: number): Promise<void>;
  /** Gives how many messages held the word. */
  deleteByWord(word: string): Promise<number>;
}

/** How many messages a peer's search gives. It is Mem0's default. */
export const PEER_HITS = 20;

export function idAt(ids: readonly string[], place: number): string {
  const id = ids[place];
  if (id === undefined) throw new Error(`No message was added at place ${place}.`);
  return id;
}
