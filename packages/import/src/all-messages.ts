import type { ListOptions, Scope, StoredMessage } from '@verbatim-memory/core';

/** Every page of a listing, each fetched only when it is reached. */
export async function* allMessages(scope: Scope, options: ListOptions): AsyncGenerator<StoredMessage> {
  let cursor: string | undefined;
  do {
    const page = await scope.list({ ...options, cursor });
    yield* page.messages;
    cursor = page.cursor;
  } while (cursor !== undefined);
}
