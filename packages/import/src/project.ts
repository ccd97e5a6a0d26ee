import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, win32 } from 'node:path';
import { digest } from './digest.ts';

/** A file of this name keeps memory out of its folder, the folders below it and the repository's worktrees. */
export const OPT_OUT_FILE = '.verbatim-off';

/**
 * The label of the repository that holds this folder, such as `api-3fa9c1`: a name to read, and a hash of its path
 * to tell it from others of that name. A folder outside any repository is a project of its own.
 */
export function projectOf(cwd: string): string {
  const root = isForeign(cwd) ? cwd.replace(/(?<=.)[/\\]+$/, '') : rootOf(realPath(cwd));
  const name = [...win32.basename(root).replace(/\.git$/, '')].slice(0, 40).join('');
  return `${name.toWellFormed().replace(/\p{Cc}/gu, '') || 'root'}-${digest(6, root)}`;
}

export function isOptedOut(cwd: string): boolean {
  if (isForeign(cwd)) return false;
  const folder = realPath(cwd);
  return [resolve(cwd), folder, rootOf(folder)]
    .flatMap(selfAndParents)
    .some((candidate) => existsSync(join(candidate, OPT_OUT_FILE)));
}

/** For a transcript, whose every line names a folder. The project is `undefined` where it has opted out. */
export function createProjectFinder(): (cwd: string) => string | undefined {
  const known = new Map<string, string | undefined>();
  return (cwd) => {
    if (!known.has(cwd)) known.set(cwd, isOptedOut(cwd) ? undefined : projectOf(cwd));
    return known.get(cwd);
  };
}

/** A transcript may come from another operating system, whose paths mean nothing here. */
function isForeign(path: string): boolean {
  return process.platform === 'win32' ? /^\/(?!\/)/.test(path) : /^([a-z]:[/\\]|\\\\)/i.test(path);
}

function rootOf(folder: string): string {
  for (const candidate of selfAndParents(folder)) {
    const gitFolder = sharedGitFolder(candidate);
    if (gitFolder === undefined) continue;
    // A home folder under version control holds settings, and does not make one project of everything below it.
    if (candidate !== folder && candidate === realPath(homedir())) break;
    // A bare repository or a submodule keeps its data in a folder that has the repository's name.
    return basename(gitFolder).startsWith('.') ? dirname(gitFolder) : gitFolder;
  }
  return folder;
}

/** The folder that all worktrees of a repository share. Read by hand, since starting git would double a hook's time. */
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

/** Resolves links as far as the path still exists. */
function realPath(path: string): string {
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

function selfAndParents(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; dirname(current) !== current; current = dirname(current)) folders.push(dirname(current));
  return folders;
}
