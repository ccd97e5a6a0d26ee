import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import type { HookHost } from './host.ts';

const HOOK_HOSTS = new Map<string, HookHost>([
  ['claude-code', claudeCode],
  ['codex', codex],
  ['gemini', gemini],
  ['cursor', cursor],
]);

export function hookHost(name: string): HookHost {
  const host = HOOK_HOSTS.get(name);
  if (!host) throw new Error(`--host must be one of ${[...HOOK_HOSTS.keys()].join(', ')}.`);
  return host;
}
