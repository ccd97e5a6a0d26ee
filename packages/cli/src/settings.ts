import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isConnectionString } from '@verbatim-memory/core/internal';

/** What was typed on the command line. Each wins over its environment variable. */
export interface SettingFlags {
  db?: string | undefined;
  user?: string | undefined;
  agent?: string | undefined;
  shared?: string[] | undefined;
  timeZone?: string | undefined;
  semantic?: boolean | undefined;
}

export interface Settings {
  /** The folder for the default database and the hooks' own files. It may not exist yet. */
  home: string;
  /** An absolute path, `:memory:`, or a connection string as it was given. */
  database: string;
  userId: string;
  agentId: string | undefined;
  /** The users whose memory is read beside this one. */
  shared: string[];
  /** As given, if it was. Looking up the system's zone loads ICU, which a hook may not want to pay for. */
  timeZone: string | undefined;
  semantic: boolean;
}

export function resolveSettings(flags: SettingFlags, env: NodeJS.ProcessEnv = process.env): Settings {
  const home = absolutePath(env.VERBATIM_HOME || '~/.verbatim');
  const database = flags.db ?? (env.VERBATIM_DB || join(home, 'memory.db'));
  return {
    home,
    database: isFile(database) ? absolutePath(database) : database,
    userId: flags.user ?? (env.VERBATIM_USER || 'default'),
    agentId: flags.agent ?? (env.VERBATIM_AGENT || undefined),
    shared: [...new Set(flags.shared ?? env.VERBATIM_SHARED?.split(',').map((user) => user.trim()))].filter(Boolean),
    timeZone: flags.timeZone ?? (env.VERBATIM_TIME_ZONE || undefined),
    semantic: flags.semantic ?? /^(1|true|on|yes)$/i.test(env.VERBATIM_SEMANTIC ?? ''),
  };
}

export function isFile(database: string): boolean {
  return database !== '' && database !== ':memory:' && !isConnectionString(database);
}

/** No shell expands the `~` in `--db=~/x` or in a host's settings file. */
function absolutePath(path: string): string {
  return resolve(/^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path);
}
