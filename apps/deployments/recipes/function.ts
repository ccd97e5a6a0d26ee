import { openMemory } from '@verbatim-memory/core';

// Outside the handler, so that a warm instance keeps its connections and its loaded tables.
const memory = openMemory({ database: process.env.DATABASE_URL });

export async function handler({ userId, text }: { userId: string; text: string }): Promise<string> {
  const scope = memory.scope({ userId });
  const recalled = await scope.recall(text);
  // Awaited, since the platform may freeze the process as soon as the handler returns.
  await scope.remember({ role: 'user', content: text });
  return recalled.text;
}
