import { dirname, join } from 'node:path';
import { type Document, section } from './entries.ts';
import { CODEX_HOOKS, eventsOf, placeOfHook } from './hook-entries.ts';
import { readSettings } from './settings-file.ts';
import { codexToml } from './toml.ts';

/** Why a host would not run our hooks although they are installed, and what to do about it. */
export type Obstacle = (document: Document, path: string) => string | undefined;

export const CODEX_APPROVAL = 'Codex runs a new or changed hook only once you have approved it. Type /hooks in Codex.';

export const claudeCodeObstacle: Obstacle = (document, path) =>
  document.disableAllHooks === true ? `${path} sets disableAllHooks. Remove that to use memory.` : undefined;

export const geminiObstacle: Obstacle = (document, path) => {
  const { enabled, disabled } = section(document, 'hooksConfig');
  const isOff = enabled === false || (Array.isArray(disabled) && disabled.includes('verbatim'));
  return isOff ? `${path} turns our hooks off in hooksConfig. Remove that to use memory.` : undefined;
};

/** Codex notes its approval by a hash that we cannot check, so only a hook that never had one is found. */
export const codexObstacle: Obstacle = (document, path) => {
  const configPath = join(dirname(path), 'config.toml');
  const config = readCodexConfig(configPath);
  if (section(config, 'features').hooks === false)
    return `${configPath} sets hooks = false. Remove that to use memory.`;
  const states = section(section(config, 'hooks'), 'state');
  const isApproved = (event: string): boolean => {
    const key = [path, event.replace(/\B[A-Z]/g, '_$&').toLowerCase(), ...placeOfHook(document, event)].join(':');
    const state = section(states, key);
    return state.trusted_hash !== undefined && state.enabled !== false;
  };
  return eventsOf(CODEX_HOOKS).every(isApproved) ? undefined : CODEX_APPROVAL;
};

function readCodexConfig(path: string): Document {
  try {
    return codexToml.parse(readSettings(path).text);
  } catch {
    // The check of the MCP server names what is wrong with it.
    return {};
  }
}
