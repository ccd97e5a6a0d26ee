import { statSync } from 'node:fs';
import { openMemory } from '@verbatim-memory/core';
import { isConnectionString, withoutPasswords } from '@verbatim-memory/core/internal';
import type { OpenedMemory } from '../common/types.ts';

const SCOPES_NAMED = 20;

/** The setting as a page or a terminal may show it. */
export function withoutPassword(opened: OpenedMemory): OpenedMemory {
  return { ...opened, database: withoutPasswords(opened.database) };
}

export function describeScope({ userId, agentId }: Pick<OpenedMemory, 'userId' | 'agentId'>): string {
  const user = `user ${JSON.stringify(userId)}`;
  return agentId ? `${user} with agent ${JSON.stringify(agentId)}` : user;
}

/** A slip in the settings must stop the server. It would otherwise show an empty memory, or create one. */
export async function checkOpenedMemory(opened: OpenedMemory): Promise<void> {
  const { database, userId, agentId } = opened;
  if (!isConnectionString(database) && !statSync(database, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`DEMO_DB names ${database}, and there is no such file. Give its full path.`);
  }
  const memory = openMemory({ database });
  try {
    if ((await memory.scope({ userId, agentId }).count()) > 0) return;
    const { scopes } = await memory.scopes({ limit: SCOPES_NAMED });
    const others = scopes.filter(({ messages }) => messages > 0).map(describeScope);
    const advice = others.length > 0 ? ` Set DEMO_USER and DEMO_AGENT to one of: ${others.join(', ')}.` : '';
    throw new Error(`DEMO_DB holds no messages of ${describeScope(opened)}.${advice}`);
  } finally {
    await memory.close();
  }
}
