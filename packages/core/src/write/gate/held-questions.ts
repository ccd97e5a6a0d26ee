import type { MessageRow } from '../../store/rows.ts';

/** A question that the gate dropped, held in this process in case the next turn is a bare answer to it. */
export interface HeldQuestion {
  row: MessageRow;
  /** A message of its chat with a higher seq was said after it. */
  afterSeq: number;
}

const MAX_CHATS = 1000;
const MAX_CHARACTERS = 4_000_000;

/** Oldest first. */
const held = new Map<string, HeldQuestion & { cacheKey: string }>();
let characters = 0;

const keyOf = (cacheKey: string, sessionId: string): string => `${cacheKey}\0${sessionId}`;
const sizeOf = (row: MessageRow): number => row.content.length + row.metadata.length;

function release(key: string): void {
  const question = held.get(key);
  if (question === undefined) return;
  characters -= sizeOf(question.row);
  held.delete(key);
}

export function heldQuestion(cacheKey: string, sessionId: string): HeldQuestion | undefined {
  return held.get(keyOf(cacheKey, sessionId));
}

export function holdQuestion(cacheKey: string, question: HeldQuestion): void {
  const key = keyOf(cacheKey, question.row.sessionId);
  release(key);
  // One huge message must not push out every other chat's question.
  if (sizeOf(question.row) > MAX_CHARACTERS / 10) return;
  held.set(key, { ...question, cacheKey });
  characters += sizeOf(question.row);
  for (const oldest of held.keys()) {
    if (held.size <= MAX_CHATS && characters <= MAX_CHARACTERS) break;
    release(oldest);
  }
}

export function releaseQuestion(cacheKey: string, sessionId: string): void {
  release(keyOf(cacheKey, sessionId));
}

export function forgetHeldQuestions(cacheKey: string): void {
  for (const [key, question] of held) if (question.cacheKey === cacheKey) release(key);
}
