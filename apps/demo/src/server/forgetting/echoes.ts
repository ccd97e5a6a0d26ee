import { type Echo, openMemory } from '@verbatim-memory/core';
import type { Said } from '../../common/types.ts';

/** The memory lacks these messages, or some of them, so a throwaway one is asked which replies repeat the sources. */
export async function echoesAmong(replies: readonly Said[], sources: readonly Said[]): Promise<Echo[]> {
  if (replies.length === 0) return [];
  const memory = openMemory({ database: ':memory:', changes: false });
  try {
    const scope = memory.scope({ userId: 'trial' });
    const sourceIds: string[] = [];
    for (const said of [...sources, ...replies]) {
      const { stored } = await scope.remember({ id: said.id, role: said.role, content: said.text, sessionId: 'trial' });
      if (sources.includes(said)) sourceIds.push(...stored.map(({ id }) => id));
    }
    return await scope.echoes(sourceIds);
  } finally {
    await memory.close();
  }
}
