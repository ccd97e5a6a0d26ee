import { openMemory, type Scope } from '@verbatim-memory/core';
import type { ForgetTarget, Said } from '../../common/types.ts';
import type { Entry } from '../chat/journal.ts';
import { readTranscript, type Turn } from '../chat/transcript.ts';
import { toSaid, type User } from '../user.ts';
import { sourcesOf, sweep } from './sweep.ts';

export type PartialTarget = Exclude<ForgetTarget, { kind: 'everything' }>;

/** All that one forget erases. The dialog and the forget itself both work from this. */
export interface Plan {
  /** The message, or the chat's messages. */
  named: Said[];
  /** Their own answers, and the replies anywhere that repeat them. */
  replies: Said[];
  /** Those of the two lists that the memory holds. The journal holds the rest. */
  storedIds: string[];
  /** Replies in the journal that were given some of this, and repeat none of it. */
  spared: Entry[];
}

export async function planForgetting(user: User, target: PartialTarget): Promise<Plan> {
  const { scope, journal } = user;
  await sweep(user);
  const named = await findNamed(user, target);
  const namedIds = new Set(named.map(({ id }) => id));
  const entries = journal.entries();
  const answers = entries.filter(({ answers }) => answers !== undefined && namedIds.has(answers));

  const stored = await storedAmong(scope, [...(await withEchoes(user, target)), ...answers.map(({ id }) => id)]);
  const goneIds = new Set([...namedIds, ...stored.map(({ id }) => id)]);
  const chats = new Set(named.map(({ chatId }) => chatId));
  const suspects = entries.filter((entry) => {
    const sawIt = sourcesOf(entry).some((id) => goneIds.has(id)) || (entry.byModel && chats.has(entry.chatId));
    return sawIt && entry.text && !goneIds.has(entry.id);
  });
  const echoIds = await echoesAmong(suspects, named);
  // The built-in responder's sources are exactly what it quoted.
  const spared = suspects.filter((entry) => entry.byModel && !echoIds.has(entry.id) && !answers.includes(entry));
  const journaled = [...new Set([...answers, ...suspects])].filter((entry) => entry.text && !spared.includes(entry));

  const replies = [...stored, ...journaled.map(saidIn)].filter(({ id }) => !namedIds.has(id));
  replies.sort((a, b) => a.createdAt - b.createdAt);
  return { named, replies, storedIds: stored.map(({ id }) => id), spared };
}

async function findNamed(user: User, { kind, id }: PartialTarget): Promise<Said[]> {
  if (kind === 'chat') return (await readTranscript(user, id)).filter(({ text }) => text !== '').map(saidIn);
  const stored = await user.scope.get(id);
  const entry = user.journal.get(id);
  if (stored) return [toSaid(stored)];
  return entry ? [saidIn(entry)] : [];
}

/** The ids that the memory would forget. For an id that nobody holds, it rejects with `NOT_FOUND`. */
async function withEchoes({ scope, journal }: User, { kind, id }: PartialTarget): Promise<string[]> {
  const isOnlyInJournal = kind === 'message' && journal.get(id)?.text !== undefined && !(await scope.get(id));
  if (isOnlyInJournal) return [];
  const wanted = kind === 'chat' ? { where: { sessionId: id } } : id;
  return (await scope.forget(wanted, { echoes: true, dryRun: true })).forgotten;
}

async function storedAmong(scope: Scope, ids: readonly string[]): Promise<Said[]> {
  const messages = await Promise.all([...new Set(ids)].map((id) => scope.get(id)));
  return messages.flatMap((message) => (message ? toSaid(message) : []));
}

/** The memory lacks these replies, so a throwaway one is asked which of them repeat the sources. */
async function echoesAmong(replies: readonly Entry[], sources: readonly Said[]): Promise<Set<string>> {
  if (!replies.some(({ byModel }) => byModel)) return new Set();
  const memory = openMemory({ database: ':memory:', changes: false });
  try {
    const scope = memory.scope({ userId: 'trial' });
    for (const { id, role, text } of [...sources, ...replies.map(saidIn)]) {
      await scope.remember({ id, role, content: text, sessionId: 'trial' });
    }
    const sourceIds = (
      await storedAmong(
        scope,
        sources.map(({ id }) => id),
      )
    ).map(({ id }) => id);
    return new Set((await scope.forget(sourceIds, { echoes: true, dryRun: true })).forgotten);
  } finally {
    await memory.close();
  }
}

function saidIn({ id, role, text = '', createdAt, chatId, project, pinned }: Entry | Turn): Said {
  return { id, role, text, createdAt, chatId, project, pinned };
}
