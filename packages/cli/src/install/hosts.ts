import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Settings } from '../settings.ts';
import { addServer, type Document, findServer, removeServer } from './entries.ts';
import {
  addHooks,
  CLAUDE_CODE_HOOKS,
  CODEX_HOOKS,
  CURSOR_HOOKS,
  eventsOf,
  findHooks,
  GEMINI_HOOKS,
  type HookLayout,
  removeHooks,
} from './hook-entries.ts';
import { json, jsonWithComments } from './json.ts';
import { hookLaunch, type Launch, serverLaunch } from './launch.ts';
import { CODEX_APPROVAL, claudeCodeObstacle, codexObstacle, geminiObstacle, type Obstacle } from './obstacles.ts';
import type { Syntax } from './syntax.ts';
import { CODEX_SERVERS, codexToml } from './toml.ts';

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

/** One part of ours in a host's settings file. Gemini CLI keeps both in one. */
export interface HostFile {
  path: string;
  syntax: Syntax;
  holds: 'hooks' | 'MCP server';
  add(document: Document, settings: Settings): void;
  remove(document: Document): void;
  /** Our entries, by name. */
  find(document: Document): Map<string, Launch>;
  /** The names that it must have. */
  expected: string[];
  obstacle?: Obstacle | undefined;
}

export interface Host {
  title: string;
  /** What the person must still do once the hooks have changed. */
  nextStep?: string;
  files(machine: Machine): HostFile[];
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

export const hosts: ReadonlyMap<string, Host> = new Map<string, Host>([
  [
    'claude-code',
    {
      title: 'Claude Code',
      files: ({ platform, home, env }) => [
        hooksFile(resolve(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'settings.json'), CLAUDE_CODE_HOOKS, {
          platform,
          obstacle: claudeCodeObstacle,
        }),
        serverFile(resolve(env.CLAUDE_CONFIG_DIR || home, '.claude.json'), { type: 'stdio' }),
      ],
    },
  ],
  [
    'cursor',
    {
      title: 'Cursor',
      // Cursor starts its servers outside the project, and rejects a file with no mcpServers.
      files: ({ platform, home }) => [
        hooksFile(join(home, '.cursor', 'hooks.json'), CURSOR_HOOKS, {
          platform,
          syntax: jsonWithComments,
          version: 1,
        }),
        serverFile(join(home, '.cursor', 'mcp.json'), {
          type: 'stdio',
          args: [`--folder=\${workspaceFolder}`],
          keepTable: true,
        }),
      ],
    },
  ],
  [
    'claude-desktop',
    {
      title: 'Claude Desktop',
      files: (machine) => desktopFolders(machine).map((at) => serverFile(join(at, 'claude_desktop_config.json'), {})),
    },
  ],
  [
    'codex',
    {
      title: 'Codex',
      nextStep: CODEX_APPROVAL,
      files({ platform, home, env }) {
        const folder = resolve(env.CODEX_HOME || join(home, '.codex'));
        return [
          hooksFile(join(folder, 'hooks.json'), CODEX_HOOKS, { platform, obstacle: codexObstacle }),
          serverFile(join(folder, 'config.toml'), { syntax: codexToml, table: CODEX_SERVERS }),
        ];
      },
    },
  ],
  [
    'gemini',
    {
      title: 'Gemini CLI',
      files({ platform, home, env }) {
        const path = resolve(env.GEMINI_CLI_HOME || home, '.gemini', 'settings.json');
        const syntax = jsonWithComments;
        return [
          hooksFile(path, GEMINI_HOOKS, { platform, syntax, obstacle: geminiObstacle }),
          serverFile(path, { syntax }),
        ];
      },
    },
  ],
]);

/** A file that has a `version` is rejected without it, or without its table of hooks. */
function hooksFile(
  path: string,
  layout: HookLayout,
  options: { platform: NodeJS.Platform; syntax?: Syntax; obstacle?: Obstacle; version?: number },
): HostFile {
  const { platform, syntax = json, obstacle, version } = options;
  return {
    path,
    syntax,
    obstacle,
    holds: 'hooks',
    expected: eventsOf(layout),
    add(document, settings) {
      if (version !== undefined) document.version ??= version;
      addHooks(document, layout, hookLaunch(settings, layout.host), platform);
    },
    remove: (document) => removeHooks(document, layout, { keepTable: version !== undefined }),
    find: (document) => findHooks(document, layout),
  };
}

function serverFile(
  path: string,
  options: { syntax?: Syntax; table?: string; type?: string; args?: string[]; keepTable?: boolean },
): HostFile {
  const { syntax = json, table = 'mcpServers', type, args, keepTable = false } = options;
  return {
    path,
    syntax,
    holds: 'MCP server',
    expected: ['server'],
    add: (document, settings) => addServer(document, table, { ...(type && { type }), ...serverLaunch(settings, args) }),
    remove: (document) => removeServer(document, table, { keepTable }),
    find(document) {
      const launch = findServer(document, table);
      return new Map(launch ? [['server', launch]] : []);
    },
  };
}

function desktopFolders({ platform, home, env }: Machine): string[] {
  if (platform === 'darwin') return [join(home, 'Library', 'Application Support', 'Claude')];
  if (platform !== 'win32') return [join(env.XDG_CONFIG_HOME || join(home, '.config'), 'Claude')];
  // The packaged Windows app reads a private copy of its roaming folder.
  const packages = join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Packages');
  const copies = (existsSync(packages) ? readdirSync(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => join(packages, name, 'LocalCache', 'Roaming', 'Claude'))
    .filter((folder) => existsSync(join(folder, 'claude_desktop_config.json')));
  return [join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'Claude'), ...copies];
}
