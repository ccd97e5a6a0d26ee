import type { MessageInput } from '@verbatim-memory/core';
import { withoutPrivate } from '@verbatim-memory/core/internal';
import type { Entry, Omission } from './entry.ts';
import { PrivateTurns } from './private-turns.ts';

/** Counts what one file's reader leaves out on purpose. */
export class Omissions {
  readonly #counts: Partial<Record<Omission, number>> = {};
  readonly #privateTurns = new PrivateTurns();

  add(reason: Omission, count = 1): void {
    if (count > 0) this.#counts[reason] = (this.#counts[reason] ?? 0) + count;
  }

  /** The message without its private passages, or nothing if they were all of it or it answers one. */
  publicPartOf(message: MessageInput): MessageInput[] {
    if (!this.#privateTurns.admits(message)) {
      this.add('private');
      return [];
    }
    const content = this.#publicText(message.content);
    if (content === '' && message.content !== '') return [];
    if (!message.metadata) return [{ ...message, content }];
    const metadata = JSON.parse(JSON.stringify(message.metadata), (_, value) =>
      typeof value === 'string' ? this.#publicText(value) : value,
    );
    return [{ ...message, content, metadata }];
  }

  /** The file's last entry, if anything was left out. */
  entries(): Entry[] {
    return Object.keys(this.#counts).length === 0 ? [] : [{ kind: 'omitted', counts: this.#counts }];
  }

  #publicText(text: string): string {
    const kept = withoutPrivate(text);
    if (kept !== text) this.add('private');
    return kept;
  }
}
