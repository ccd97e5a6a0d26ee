import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isConnectionString } from '@verbatim-memory/core/internal';
import type { OpenedMemory } from '../common/types.ts';

type Environment = Record<string, string | undefined>;

export type ModelChoice =
  | { provider: 'anthropic' | 'openai'; id: string }
  | { provider: 'compatible'; id: string; url: string; apiKey: string | undefined };

export interface DataFiles {
  /** The sample personas' memory. */
  memory: string;
  journal: string;
}

export function port(env: Environment = process.env): number {
  const text = env.PORT || '3000';
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new Error(`PORT must be from 0 to 65535, not "${text}".`);
  return Number(text);
}

/** Creates it if need be. Package scripts run in the app's own folder. */
export function dataFolder(): string {
  const folder = resolve(/* turbopackIgnore: true */ process.env.DEMO_DATA || '.data');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export function filesIn(folder: string): DataFiles {
  return { memory: join(folder, 'memory.db'), journal: join(folder, 'chats.db') };
}

/** The defaults are the command's, so the file alone opens a coding agent's memory. */
export function openedMemory(env: Environment = process.env): OpenedMemory | undefined {
  const { DEMO_DB: given, DEMO_USER: userId, DEMO_AGENT: agentId } = env;
  if (!given) {
    if (userId || agentId) throw new Error('DEMO_USER and DEMO_AGENT need DEMO_DB, the database to look in.');
    return undefined;
  }
  // Not every shell expands a `~` in a variable.
  const path = given.replace(/^~(?=[/\\])/, homedir);
  const database = isConnectionString(given) ? given : resolve(/* turbopackIgnore: true */ path);
  return { database, userId: userId || 'default', agentId: agentId || undefined };
}

/** A URL comes first: it is set for this demo, while a key may be in the shell for something else. */
export function modelChoice(env: Environment = process.env): ModelChoice | undefined {
  const { DEMO_MODEL: id, DEMO_MODEL_URL: url } = env;
  if (id === 'none') return undefined;
  if (url) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
      throw new Error('DEMO_MODEL_URL must be an http or https URL, such as http://127.0.0.1:11434/v1.');
    }
    if (!id) throw new Error('DEMO_MODEL_URL is set, so set DEMO_MODEL to the name of a model that it serves.');
    return { provider: 'compatible', id, url, apiKey: env.DEMO_MODEL_KEY || undefined };
  }
  if (env.ANTHROPIC_API_KEY) return { provider: 'anthropic', id: id || 'claude-haiku-4-5' };
  if (env.OPENAI_API_KEY) return { provider: 'openai', id: id || 'gpt-5.4-mini' };
  if (id) throw new Error('DEMO_MODEL is set, so set DEMO_MODEL_URL, ANTHROPIC_API_KEY or OPENAI_API_KEY as well.');
  return undefined;
}
