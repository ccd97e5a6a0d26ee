import { type ForgetOptions, openMemory, type Scope } from '@verbatim-memory/core';
import type { Said } from '../../common/types.ts';

/** The ids of the stored replies that repeat these stored messages. The messages' own may be among them. */
export async function storedEchoes(scope: Scope, sources: readonly Said[]): Promise<string[]> {
  const wouldGo = async (messages: readonly Said[], options: ForgetOptions): Promise<string[]> => {
    const ids = messages.map(({ id }) => id);
    return ids.length === 0 ? [] : (await scope.forget(ids, { ...options, dryRun: true })).forgotten;
  };
  const { user = [], assistant = [] } = Object.groupBy(sources, ({ role }) => role);
  const ofUser = await wouldGo(user, { echoes: true });

  // An assistant says the same things in many chats, so its words count only in a reply that was given them.
  const given = new Set(await wouldGo(assistant, { replies: true }));
  const ofAssistant = given.size > assistant.length ? await wouldGo(assistant, { echoes: true }) : [];
  return [...ofUser, ...ofAssistant.filter((id) => given.has(id))];
}

/** The memory lacks these replies, so a throwaway one is asked which of them repeat the sources. */
export async function echoesAmong(replies: readonly Said[], sources: readonly Said[]): Promise<Set<string>> {
  if (replies.length === 0) return new Set();
  const memory = openMemory({ database: ':memory:', changes: false });
  try {
    const scope = memory.scope({ userId: 'trial' });
    const sourceIds: string[] = [];
    for (const said of [...sources, ...replies]) {
      const { stored } = await scope.remember({ id: said.id, role: said.role, content: said.text, sessionId: 'trial' });
      if (sources.includes(said)) sourceIds.push(...stored.map(({ id }) => id));
    }
    return new Set((await scope.forget(sourceIds, { echoes: true, dryRun: true })).forgotten);
  } finally {
    await memory.close();
  }
}
