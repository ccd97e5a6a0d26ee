import type { Role } from '@verbatim-memory/core';
import { hashOf, turnId } from '@verbatim-memory/import/internal/transcripts/turn-ids';
import type { ChatState } from './chat.ts';
import type { ChatTurn } from './hosts/host.ts';

/** A message that an event gave, without its words. By its hash they can be found again in the transcript. */
export interface Announced {
  id: string;
  role: Role;
  hash: string;
  /** The turn of the chat that it was said in. */
  turn: string;
  /** In epoch milliseconds. */
  at: number;
  /** The store has been offered it. */
  isOffered: boolean;
}

const MAX_ANNOUNCED = 20;
/** Words that were last said longer ago than this many messages count as new. */
const MAX_COUNTED = 4000;

/**
 * Gives a message the id that `import` will. The same words in the same turn of a chat are one message, however often
 * an event brings them.
 */
export function announce(state: ChatState, said: ChatTurn, turn: string): Pick<ChatState, 'announced' | 'timesSaid'> {
  const { host, sessionId, announced, timesSaid } = state;
  const hash = hashOf(said);
  const isKnown = announced.some((known) => known.hash === hash && known.turn === turn);
  if (said.content === '' || isKnown) return { announced, timesSaid };
  const { [hash]: before = 0, ...others } = timesSaid;
  const id = turnId(host, sessionId ?? turn, hash, before + 1);
  return {
    announced: [...announced, { id, role: said.role, hash, turn, at: Date.now(), isOffered: false }].slice(
      -MAX_ANNOUNCED,
    ),
    timesSaid: Object.fromEntries([...Object.entries(others), [hash, before + 1]].slice(-MAX_COUNTED)),
  };
}
