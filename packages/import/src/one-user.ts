import { quote } from './describe.ts';
import type { Entry } from './entry.ts';

/** How much of a file is held back in case a second user turns up, in characters. */
const MAX_HELD = 32 * 1024 * 1024;
/** About what an entry takes beside its text. */
const ENTRY_SIZE = 300;

/** Keeps the messages of several users from being taken for one person's, over all the files that it is given. */
export class OneUser {
  readonly #remedy: string;
  #userId: string | undefined;

  constructor(remedy = 'split it by user') {
    this.#remedy = remedy;
  }

  /** A file's entries, or a problem in place of its messages. Of a very long file, the first user's may have gone by. */
  async *check(entries: AsyncIterable<Entry>): AsyncGenerator<Entry> {
    let userId = this.#userId;
    const held: Entry[] = [];
    /** Of the entries from the first that names a user. Those before it are not held back. */
    let size = 0;
    for await (const entry of entries) {
      if (entry.kind === 'message' && entry.userId !== undefined) {
        userId ??= entry.userId;
        if (entry.userId !== userId) {
          const users = `${quote(userId)} and ${quote(entry.userId)}`;
          const unread = size > MAX_HELD ? 'the rest of the file' : 'the file';
          const text = `${users} are different users, so ${unread} was not read; ${this.#remedy}`;
          yield { kind: 'problem', at: entry.at, text };
          return;
        }
        size ||= ENTRY_SIZE;
      }
      held.push(entry);
      if (size > 0) size += ENTRY_SIZE + (entry.kind === 'message' ? entry.message.content.length : 0);
      if (size > MAX_HELD) this.#userId = userId;
      if (size === 0 || size > MAX_HELD) yield* held.splice(0);
    }
    this.#userId = userId;
    yield* held;
  }
}
