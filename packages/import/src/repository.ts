import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

export interface Repository {
  /** The main working folder, or a bare repository's own. */
  root: string;
  /** The folder that all its worktrees share. */
  gitFolder: string;
}

/** Searching a long history can take far longer than a hook has. */
const GIT_TIMEOUT_MS = 1500;

/** The repository that holds this folder. Read by hand, since starting git would double a hook's time. */
export function repositoryOf(folder: string): Repository | undefined {
  for (const candidate of selfAndParents(folder)) {
    const gitFolder = sharedGitFolder(candidate);
    if (gitFolder === undefined) continue;
    // A home folder under version control holds settings, and does not make one project of everything below it.
    if (candidate !== folder && candidate === realPath(homedir())) break;
    // A bare repository or a submodule keeps its data in a folder that has the repository's name.
    return { root: basename(gitFolder).startsWith('.') ? dirname(gitFolder) : gitFolder, gitFolder };
  }
  return undefined;
}

/** The address of `origin`, or else of the first remote, as git's settings give it. */
export function remoteOf({ gitFolder }: Repository): string | undefined {
  const remotes = new Map<string, string>();
  let remote: string | undefined;
  for (const line of textOf(join(gitFolder, 'config')).split('\n')) {
    if (/^\s*\[/.test(line)) remote = /^\s*\[remote "(.*)"\]/i.exec(line)?.[1];
    const url = /^\s*url\s*=\s*"?([^"\r]+)/i.exec(line)?.[1];
    if (remote !== undefined && url !== undefined && !remotes.has(remote)) remotes.set(remote, url.trim());
  }
  return remotes.get('origin') ?? remotes.values().next().value;
}

/** `undefined` before the first commit, and where neither the reference log nor git can tell. */
export function firstCommitOf({ gitFolder }: Repository): string | undefined {
  const log = textOf(join(gitFolder, 'logs', 'HEAD'));
  const logged = /^0+ ([\da-f]+) [^\t\n]*\tcommit \(initial\)/.exec(log)?.[1];
  if (logged !== undefined || !existsSync(join(gitFolder, 'HEAD'))) return logged;
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const args = [`--git-dir=${gitFolder}`, 'rev-list', '--max-parents=0', '--first-parent', '--branches'];
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8', timeout: GIT_TIMEOUT_MS, windowsHide: true });
  // The oldest comes last.
  return status === 0 ? stdout.trim().split('\n').at(-1) || undefined : undefined;
}

function sharedGitFolder(folder: string): string | undefined {
  const entry = join(folder, '.git');
  try {
    const stats = statSync(entry, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats?.isDirectory() ? entry : undefined;
    const target = /^gitdir: (.+)/.exec(readFileSync(entry, 'utf8'))?.[1];
    if (target === undefined) return undefined;
    const own = resolve(folder, target.trim());
    const pointer = join(own, 'commondir');
    if (existsSync(pointer)) return realPath(resolve(own, readFileSync(pointer, 'utf8').trim()));
    return realPath(basename(dirname(own)) === 'worktrees' ? dirname(dirname(own)) : own);
  } catch {
    return undefined;
  }
}

/** Empty for a file that is missing or unreadable. */
export function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** Resolves links as far as the path still exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  for (const existing of selfAndParents(absolute)) {
    try {
      return join(realpathSync.native(existing), absolute.slice(existing.length), '.');
    } catch {
      // Gone or unreadable: try its parent.
    }
  }
  return absolute;
}

export function selfAndParents(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; dirname(current) !== current; current = dirname(current)) folders.push(dirname(current));
  return folders;
}
