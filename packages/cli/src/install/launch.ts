import { existsSync, realpathSync } from 'node:fs';
import { resolveSettings, type Settings } from '../settings.ts';

/** A program and its arguments, as a host starts it. */
export interface Launch {
  command: string;
  args: string[];
}

/** Marks our hooks among the person's own, wherever the command was installed at the time. */
export const HOOK_MARK = '--installed-by=verbatim';

export function serverLaunch(settings: Settings, extraArgs: string[] = []): Launch {
  return launch('mcp', [...settingArgs(settings), ...(settings.semantic ? ['--semantic'] : []), ...extraArgs]);
}

export function hookLaunch(settings: Settings, host: string): Launch {
  const hostArgs = host === 'claude-code' ? [] : [`--host=${host}`];
  const home = settings.home === resolveSettings({}, {}).home ? [] : [`--home=${settings.home}`];
  return launch('hook', [...hostArgs, ...settingArgs(settings), ...home, HOOK_MARK]);
}

/** Absolute paths, since a host has its own PATH and must not have to fetch anything. */
function launch(subcommand: string, args: string[]): Launch {
  return { command: lastingNodePath(), args: [scriptPath(), subcommand, ...args] };
}

export function scriptPath(): string {
  return realpathSync(process.argv[1] ?? '');
}

/** Homebrew deletes the versioned folder on every upgrade, and keeps a link that follows it. */
function lastingNodePath(): string {
  const linked = process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/');
  return existsSync(linked) ? linked : process.execPath;
}

/** A host does not see this shell's variables, so whatever differs from the defaults is written out. */
function settingArgs(settings: Settings): string[] {
  const defaults = resolveSettings({}, {});
  const flags = [
    ['--db', 'database'],
    ['--user', 'userId'],
    ['--agent', 'agentId'],
    ['--time-zone', 'timeZone'],
  ] as const;
  const changed = flags.filter(([, key]) => settings[key] !== defaults[key]);
  const shared = settings.shared.map((user) => `--shared=${user}`);
  return [...changed.map(([flag, key]) => `${flag}=${settings[key]}`), ...shared];
}

/** For a POSIX shell. */
export function toCommandLine({ command, args }: Launch): string {
  const quote = (word: string): string => (/^[\w/.:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return [command, ...args].map(quote).join(' ');
}

export function toPowerShell({ command, args }: Launch): string {
  // PowerShell takes curly apostrophes for straight ones.
  const quote = (word: string): string => `'${word.replace(/['‘’]/g, '$&$&')}'`;
  return ['&', ...[command, ...args].map(quote)].join(' ');
}

/** Undoes `toCommandLine` or `toPowerShell`. It is no shell parser. */
export function fromCommandLine(line: string): Launch {
  if (line.startsWith("& '")) {
    const quoted = line.match(/'(?:[^']|'')*'/g) ?? [];
    const [command = '', ...args] = quoted.map((word) => word.slice(1, -1).replace(/(['‘’])\1/g, '$1'));
    return { command, args };
  }
  const words = line.match(/(?:'[^']*'|\\'|[^\s'])+/g) ?? [];
  const [command = '', ...args] = words.map((word) => word.replace(/'([^']*)'|\\(')/g, '$1$2'));
  return { command, args };
}

export function toLaunch({ command, args }: Record<string, unknown>): Launch {
  return { command: String(command ?? ''), args: Array.isArray(args) ? args.map(String) : [] };
}
