import { MemoryError, type Scope } from '@verbatim-memory/core';
import { withoutPrivate } from '@verbatim-memory/core/internal';
import type { ChatMessage } from '@verbatim-memory/import/internal/transcripts/claude-code';
import type { Report } from './error-log.ts';

export interface StoreOptions {
  gate: boolean;
  report: Report;
}

export interface Stored {
  /** The ids that were added. */
  stored: string[];
  /** Those that the store had. */
  known: string[];
}

/** Every message that a hook stores goes through here. */
export async function storeMessages(scope: Scope, messages: ChatMessage[], options: StoreOptions): Promise<Stored> {
  const result: Stored = { stored: [], known: [] };

  async function remember(part: ChatMessage[]): Promise<void> {
    try {
      const { stored, skipped } = await scope.remember(part, { gate: options.gate, onConflict: 'skip' });
      result.stored.push(...stored.map(({ id }) => id));
      result.known.push(...skipped.flatMap(({ reason, id }) => (reason === 'duplicate' && id ? [id] : [])));
    } catch (error) {
      const isRefusal = MemoryError.isInstance(error) && (error.code === 'INVALID_INPUT' || error.code === 'TOO_LARGE');
      if (!isRefusal) throw error;
      if (part.length === 1) return options.report(`Skipped a message: ${error.message}`);
      // One message that the store refuses must not hold up the chat for good.
      await remember(part.slice(0, part.length >> 1));
      await remember(part.slice(part.length >> 1));
    }
  }

  if (messages.length > 0) {
    await remember(messages.map((message) => ({ ...message, content: withoutPrivate(message.content) })));
  }
  return result;
}
