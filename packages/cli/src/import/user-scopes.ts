import { MemoryError, type MessageInput, type RememberOptions, type Scope } from '@verbatim-memory/core';
import type { Position } from '@verbatim-memory/import';
import type { BatchWriter } from '@verbatim-memory/import/internal/batch-writer';
import type { MessageEntry } from '@verbatim-memory/import/internal/entry';
import { problemWith } from '../flag-errors.ts';
import { plural } from '../plural.ts';
import type { ImportReport } from './report.ts';
import { createMessageWriter, type EntryWriter, type WriterContext } from './writers.ts';

/** Each user's messages wait for a batch of their own. This bounds all that wait, in characters. */
const MAX_WAITING = 16_000_000;
/** About what a message takes beside its text. */
const MESSAGE_SIZE = 500;

interface User extends Pick<WriterContext, 'scope' | 'wouldStore'> {
  tally: ImportReport['users'][number];
}

/** The scopes that one import with `--by-user` writes to. */
export class UserScopes {
  readonly #scopeOf: (userId: string) => Scope;
  readonly #users = new Map<string, User>();

  constructor(scopeOf: (userId: string) => Scope) {
    this.#scopeOf = scopeOf;
  }

  createWriter(context: WriterContext, policy: RememberOptions): EntryWriter {
    const writers = new Map<string, BatchWriter<MessageInput>>();
    const userOf = createUserFinder();
    let waiting = 0;
    let firstUnowned: Position | undefined;
    let unowned = 0;

    async function flushAll(): Promise<void> {
      for (const writer of writers.values()) await writer.flush();
      writers.clear();
      waiting = 0;
    }

    return {
      add: async (entry) => {
        const userId = userOf(entry);
        if (userId === undefined) {
          firstUnowned ??= entry.at;
          unowned += 1;
          return;
        }
        const writer = writers.get(userId) ?? this.#writerFor(userId, entry.at, context, policy);
        if (!writer) return;
        writers.set(userId, writer);
        await writer.add(entry.message, entry.at);
        waiting += MESSAGE_SIZE + entry.message.content.length;
        if (waiting > MAX_WAITING) await flushAll();
      },
      async flush() {
        await flushAll();
        if (unowned === 0) return;
        const remedy = 'give each a "user_id", or the "session_id" of a chat that has one user';
        context.note(
          'problem',
          firstUnowned,
          `${plural(unowned, 'message')} of no user left out, from here on; ${remedy}`,
        );
      },
    };
  }

  #writerFor(
    userId: string,
    at: Position,
    context: WriterContext,
    policy: RememberOptions,
  ): BatchWriter<MessageInput> | undefined {
    try {
      const { tally, ...own } = this.#users.get(userId) ?? this.#open(userId, context.report);
      return createMessageWriter({ ...context, ...own }, policy, (count) => (tally.stored += count));
    } catch (error) {
      if (!MemoryError.isInstance(error) || error.field === undefined) throw error;
      return void context.note('problem', at, `the user's id ${problemWith(error.field, error)}`);
    }
  }

  #open(userId: string, report: ImportReport): User {
    const user = { scope: this.#scopeOf(userId), wouldStore: new Set<string>(), tally: { userId, stored: 0 } };
    this.#users.set(userId, user);
    report.users.push(user.tally);
    return user;
  }
}

/** A reply often names only its chat. It is that chat's user's, unless the chat has had several. */
function createUserFinder(): (entry: MessageEntry) => string | undefined {
  const owners = new Map<string, string | undefined>();
  return ({ userId, message: { sessionId } }) => {
    if (sessionId === undefined) return userId;
    if (userId === undefined) return owners.get(sessionId);
    const isShared = owners.has(sessionId) && owners.get(sessionId) !== userId;
    owners.set(sessionId, isShared ? undefined : userId);
    return userId;
  };
}
