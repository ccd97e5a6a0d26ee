import type { Role } from '@verbatim-memory/core';
import { digest } from '../digest.ts';
import { withoutSpaces } from './claude-code-text.ts';

/** The same for a hook's event and for the transcript, which join the parts of a reply differently. */
export function hashOf({ role, content }: { role: Role; content: string }): string {
  return digest(16, role, withoutSpaces(content));
}

/**
 * Gemini CLI and Cursor give a hook no id that their transcripts also hold. So a message is known by its chat, the
 * hash of its words, and which time this is, from 1, that the chat has had them.
 */
export function turnId(host: string, sessionId: string, hash: string, occurrence: number): string {
  return `${host}-${digest(20, sessionId, hash, String(occurrence))}`;
}

/** Gives those ids to the messages of one chat, in order. */
export function createTurnIdMaker(host: string): (sessionId: string, hash: string) => string {
  const counts = new Map<string, number>();
  return (sessionId, hash) => {
    const occurrence = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, occurrence);
    return turnId(host, sessionId, hash, occurrence);
  };
}
