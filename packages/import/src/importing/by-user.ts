import type { MessageEntry } from '../entry.ts';
import type { Position } from '../json/json-record.ts';
import { plural } from '../plural.ts';
import type { OpenFile } from './read-files.ts';
import type { EntryWriter } from './writers.ts';

/** Each user's messages wait for a batch of their own. This bounds all that wait, in characters. */
const MAX_WAITING = 16_000_000;
/** About what a message takes beside its text. */
const MESSAGE_SIZE = 500;

/** Sorts one file's messages by user. `writerFor` gives nothing for a user whom it refuses. */
export function createWriterByUser(
  note: OpenFile['note'],
  writerFor: (userId: string, at: Position) => EntryWriter | undefined,
  maxWaiting: number = MAX_WAITING,
): EntryWriter {
  const writers = new Map<string, EntryWriter>();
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
    async add(entry) {
      const userId = userOf(entry);
      if (userId === undefined) {
        firstUnowned ??= entry.at;
        unowned += 1;
        return;
      }
      const writer = writers.get(userId) ?? writerFor(userId, entry.at);
      if (!writer) return;
      writers.set(userId, writer);
      await writer.add(entry);
      waiting += MESSAGE_SIZE + entry.message.content.length;
      if (waiting > maxWaiting) await flushAll();
    },
    async flush() {
      await flushAll();
      if (unowned === 0) return;
      const remedy = 'give each a "user_id", or the "session_id" of a chat that has one user';
      note('problem', firstUnowned, `${plural(unowned, 'message')} of no user left out, from here on; ${remedy}`);
    },
  };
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
