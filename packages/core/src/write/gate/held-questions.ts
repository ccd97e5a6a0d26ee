import { LRUCache } from 'lru-cache';
import type { Analysed } from '../analysis/analyse.ts';

/** A question that the gate dropped, held in this process in case the next turn is a bare answer to it. */
export interface HeldQuestion {
  message: Analysed;
  /** A message of its chat with a higher seq was said after it. */
  afterSeq: number;
}

/** Sizes are in characters. One huge message must not push out every other chat's question. */
const held = new LRUCache<string, HeldQuestion>({
  max: 1000,
  maxSize: 4_000_000,
  maxEntrySize: 400_000,
  sizeCalculation: ({ message: { row } }) => row.content.length + row.metadata.length,
});

export function heldQuestion(cacheKey: string, sessionId: string): HeldQuestion | undefined {
  return held.peek(`${cacheKey}\0${sessionId}`);
}

/** With no question, the chat's last one is let go. */
export function holdQuestion(cacheKey: string, sessionId: string, question: HeldQuestion | undefined): void {
  held.set(`${cacheKey}\0${sessionId}`, question);
}

export function forgetHeldQuestions(cacheKey: string): void {
  for (const key of [...held.keys()]) if (key.startsWith(`${cacheKey}\0`)) held.delete(key);
}
