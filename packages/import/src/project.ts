import { existsSync } from 'node:fs';
import { join, resolve, win32 } from 'node:path';
import { digest } from './digest.ts';
import { realHost, withoutShortForm } from './remote-address.ts';
import { firstCommitOf, type Repository, realPath, remoteOf, repositoryOf, selfAndParents } from './repository.ts';

/** A file of this name keeps memory out of its folder, the folders below it and the repository's worktrees. */
export const OPT_OUT_FILE = '.verbatim-off';

/** `scheme://user:password@host:port/path`, or `user@host:path`. A drive letter is no host. */
const NETWORK_ADDRESS =
  /^(?:(?!file:)[a-z][\w+.-]*:\/\/(?:.*@)?([^/:@]+)(?::\d*)?\/|(?:[^/]*@)?([^/\\:@]{2,}):(?!\/\/))([^?#]+)/i;
/** What follows a repository's own folder, or a folder named after it, in the path of a worktree that an app made. */
const WORKTREE_PLACES = [
  /[/\\](?:\.claude[/\\]worktrees|\.worktrees|\.conductor)[/\\].*/,
  /(?<=[/\\](?:conductor[/\\]workspaces|\.cursor[/\\]worktrees)[/\\][^/\\]+)[/\\].*/,
];
/** How many clones of local clones are followed back to their source. */
const MAX_LOCAL_CLONES = 4;

/**
 * The label of the repository that holds this folder, such as `api-3fa9c1`: a name to read, and a hash of its remote,
 * or else of its first commit. A folder that has neither is known by its path.
 */
export function projectOf(cwd: string): string {
  const repository = isForeign(cwd) ? undefined : repositoryOf(realPath(cwd));
  return (
    (repository && repositoryLabel(repository, MAX_LOCAL_CLONES)) ??
    pathLabelOf(repository ? cwd : withoutWorktree(cwd))
  );
}

/** Once a chat's worktree is deleted, only its place says which repository it was of. */
function withoutWorktree(cwd: string): string {
  if (existsSync(cwd)) return cwd;
  return WORKTREE_PLACES.reduce((path, place) => path.replace(place, ''), cwd);
}

/** The label that goes by the remote as it is written. Messages from before aliases were followed carry it. */
export function writtenLabelOf(cwd: string): string | undefined {
  const repository = isForeign(cwd) ? undefined : repositoryOf(realPath(cwd));
  const remote = repository && remoteOf(repository);
  return remote && remoteLabel(remote, (host) => host);
}

/** The label that goes by the folder alone. Messages from before a repository was known by more carry it. */
export function pathLabelOf(cwd: string): string {
  const root = rootOf(cwd);
  return labelOf(root, root);
}

/** The label that this folder's repository has, or had, while it has no remote. */
export function commitLabelOf(cwd: string): string | undefined {
  const repository = isForeign(cwd) ? undefined : repositoryOf(realPath(cwd));
  return repository && commitLabel(repository);
}

/** The main folder of the repository that holds this folder, or else the folder itself. */
export function rootOf(cwd: string): string {
  if (isForeign(cwd)) return cwd.replace(/(?<=.)[/\\]+$/, '');
  const folder = realPath(cwd);
  return repositoryOf(folder)?.root ?? folder;
}

export function isOptedOut(cwd: string): boolean {
  if (isForeign(cwd)) return false;
  return [resolve(cwd), realPath(cwd), rootOf(cwd)]
    .flatMap(selfAndParents)
    .some((candidate) => existsSync(join(candidate, OPT_OUT_FILE)));
}

/**
 * For a transcript, whose every line names a folder. The project is `undefined` where it has opted out. The `remote`
 * that a transcript gives stands in for a folder that is not on this machine.
 */
export function createProjectFinder(): (cwd: string, remote?: string) => string | undefined {
  const known = new Map<string, string | undefined>();
  return (cwd, remote) => {
    if (known.has(cwd)) return known.get(cwd);
    const recorded = remote === undefined || existsSync(cwd) ? undefined : remoteLabel(remote);
    known.set(cwd, isOptedOut(cwd) ? undefined : (recorded ?? projectOf(cwd)));
    return known.get(cwd);
  };
}

function repositoryLabel(repository: Repository, clonesLeft: number): string | undefined {
  const remote = remoteOf(repository);
  if (remote === undefined) return commitLabel(repository);
  const label = remoteLabel(withoutShortForm(remote, repository));
  if (label !== undefined) return label;

  const path = realPath(resolve(repository.root, remote.replace(/^file:\/\//, '')));
  const source = repositoryOf(path);
  const isClone = source?.root === path && clonesLeft > 0;
  return (isClone ? repositoryLabel(source, clonesLeft - 1) : undefined) ?? commitLabel(repository, path);
}

/** The same for the HTTPS and SSH forms of an address, with or without credentials. `undefined` for a local path. */
function remoteLabel(remote: string, hostOf: (sshHost: string) => string = realHost): string | undefined {
  const [, urlHost, sshHost, written] = NETWORK_ADDRESS.exec(remote.toLowerCase()) ?? [];
  const path = written?.replace(/^\/+|(\.git)?\/*$/g, '');
  const host = urlHost ?? sshHost ?? '';
  return path ? labelOf(path, 'remote', /^https?:/i.test(remote) ? host : hostOf(host), path) : undefined;
}

function commitLabel(repository: Repository, namedAfter = repository.root): string | undefined {
  const commit = firstCommitOf(repository);
  return commit && labelOf(namedAfter, 'commit', commit);
}

function labelOf(path: string, ...identity: string[]): string {
  const name = [...win32.basename(path).replace(/\.git$/, '')].slice(0, 40).join('');
  return `${name.toWellFormed().replace(/\p{Cc}/gu, '') || 'root'}-${digest(6, ...identity)}`;
}

/** A transcript may come from another operating system, whose paths mean nothing here. */
function isForeign(path: string): boolean {
  return process.platform === 'win32' ? /^\/(?!\/)/.test(path) : /^([a-z]:[/\\]|\\\\)/i.test(path);
}
