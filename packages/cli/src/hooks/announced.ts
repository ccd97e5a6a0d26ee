import type { Role } from '@verbatim-memory/core';
import { digest } from '@verbatim-memory/import/internal/digest';
import { withoutSpaces } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import type { ChatState } from './chat.ts';
import type { ChatTurn } from './hosts/host.ts';

/** A message that an event gave, without its words. By its hash they can be found again in the transcript. */
export interface Announced {
  id: string;
  role: Role;
  hash: string;
  /** In epoch milliseconds. */
  at: number;
  /** The store has been offered it. */
  isOffered: boolean;
}

const MAX_ANNOUNCED = 20;

export function hashOf({ role, content }: ChatTurn): string {
  return digest(16, role, withoutSpaces(content));
}

/** The same words in the same turn of a chat are one message, however often an event brings them. */
export function announce(state: ChatState, turn: ChatTurn, turnId: string): Announced[] {
  const hash = hashOf(turn);
  const id = `${state.host}-${digest(20, state.sessionId ?? '', turnId, hash)}`;
  if (turn.content === '' || state.announced.some((known) => known.id === id)) return state.announced;
  return [...state.announced, { id, role: turn.role, hash, at: Date.now(), isOffered: false }].slice(-MAX_ANNOUNCED);
}
