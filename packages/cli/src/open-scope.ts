import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Memory, type MemoryOptions, openMemory, type Scope, type SharedScope } from '@verbatim-memory/core';
import { isFile, type Settings } from './settings.ts';

type OpenOptions = Omit<MemoryOptions, 'database' | 'store'>;

/** The chosen scope, and its memory, which is the caller's to close. */
export function openScope(settings: Settings, options: OpenOptions): { scope: Scope; memory: Memory } {
  const { database, userId, agentId, timeZone } = settings;
  if (isFile(database) && dirname(database) === settings.home) {
    mkdirSync(settings.home, { recursive: true, mode: 0o700 });
  }
  const memory = openMemory({ database, timeZone, ...options });
  return { scope: memory.scope({ userId, agentId, shared: sharedScopes(settings) }), memory };
}

/** Runs `work` on the chosen scope, and closes the memory whatever happens. */
export async function withScope<T>(
  settings: Settings,
  options: OpenOptions,
  work: (scope: Scope, memory: Memory) => Promise<T>,
): Promise<T> {
  const { scope, memory } = openScope(settings, options);
  try {
    return await work(scope, memory);
  } finally {
    await memory.close();
  }
}

/** `--user team` must still work in a shell that shares the team's memory. */
function sharedScopes({ shared, userId, agentId }: Settings): SharedScope[] {
  const others = shared.filter((user) => user !== userId || agentId !== undefined);
  return others.map((user) => ({ userId: user, label: user }));
}
