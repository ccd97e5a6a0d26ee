import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type MemoryOptions, openMemory, type Scope, type SharedScope } from '@verbatim-memory/core';
import { isFile, type Settings } from './settings.ts';

/** Runs `work` on the chosen scope, and closes the memory whatever happens. */
export async function withScope<T>(
  settings: Settings,
  options: Omit<MemoryOptions, 'database' | 'store'>,
  work: (scope: Scope) => Promise<T>,
): Promise<T> {
  const { database, userId, agentId, timeZone } = settings;
  if (isFile(database) && dirname(database) === settings.home) {
    mkdirSync(settings.home, { recursive: true, mode: 0o700 });
  }
  const memory = openMemory({ database, timeZone, ...options });
  try {
    return await work(memory.scope({ userId, agentId, shared: sharedScopes(settings) }));
  } finally {
    await memory.close();
  }
}

/** `--user team` must still work in a shell that shares the team's memory. */
function sharedScopes({ shared, userId, agentId }: Settings): SharedScope[] {
  const others = shared.filter((user) => user !== userId || agentId !== undefined);
  return others.map((user) => ({ userId: user, label: user }));
}
