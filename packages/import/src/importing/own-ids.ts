import type { MessageInput } from '@verbatim-memory/core';
import type { Placed } from '../batch-writer.ts';
import { quote } from '../describe.ts';
import type { MessageEntry } from '../entry.ts';
import { plural } from '../plural.ts';
import type { OpenFile } from './read-files.ts';

/**
 * The ids that one file chose itself, such as 1, 2 and 3. Of a forgotten message only the id is kept, so nothing can
 * tell whether this file holds that message again or another under its id. The person is told, and decides.
 */
export class OwnIds {
  readonly #prefix: string;
  readonly #messages = new WeakSet<MessageInput>();
  #firstKeptOut: Placed<MessageInput> | undefined;
  #keptOut = 0;

  constructor(prefix = '') {
    this.#prefix = prefix;
  }

  take(entry: MessageEntry): MessageEntry {
    if (!entry.hasOwnId) return entry;
    const message = { ...entry.message, id: this.#prefix + entry.message.id };
    this.#messages.add(message);
    return { ...entry, message };
  }

  noteForgotten(message: Placed<MessageInput>): void {
    if (!this.#messages.has(message.value)) return;
    this.#firstKeptOut ??= message;
    this.#keptOut += 1;
  }

  warn({ note, terms }: OpenFile): void {
    if (!this.#firstKeptOut) return;
    const { at, value } = this.#firstKeptOut;
    const what = `${plural(this.#keptOut, 'message')} kept out as forgotten or pruned, from the id ${quote(value.id)} on`;
    note(
      'warning',
      at,
      `${what}; if this file only uses the same ids as another, import it with ${terms.option('idPrefix')}`,
    );
  }
}
