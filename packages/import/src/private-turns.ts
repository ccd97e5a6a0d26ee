import type { MessageInput } from '@verbatim-memory/core';
import { withoutPrivate } from '@verbatim-memory/core/internal';

/** Follows the turns of some chats. A reply may repeat its prompt's private passage in any words, so it is left out. */
export class PrivateTurns {
  /** The ids of the chats whose latest prompt has a private passage. */
  readonly chats: Set<string>;

  constructor(chats: Iterable<string> = []) {
    this.chats = new Set(chats);
  }

  /** Must be given every message, in order. */
  admits({ role, content, sessionId = '' }: MessageInput): boolean {
    if (role !== 'user') return !this.chats.has(sessionId);
    if (withoutPrivate(content) === content) this.chats.delete(sessionId);
    else this.chats.add(sessionId);
    return true;
  }
}
