import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryHome } from '../test/home.ts';
import { createProjectFinder, isOptedOut, pathLabelOf, projectOf } from './project.ts';

function workspace() {
  const { home, env, write } = temporaryHome();
  const folder = (name) => {
    mkdirSync(join(home, name), { recursive: true });
    return join(home, name);
  };
  const git = (cwd, ...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd, env, stdio: 'pipe' });
  const repository = (name) => {
    git(folder(name), 'init');
    git(folder(name), 'commit', '--allow-empty', '-m', `Start ${name}`);
    return folder(name);
  };
  return { home, write, folder, git, repository };
}

test('a subfolder, a worktree and a link are one project, and a namesake is another', () => {
  const { home, folder, git, repository } = workspace();
  const api = repository('work/api');
  git(api, 'worktree', 'add', join(home, 'hotfix'));
  symlinkSync(api, join(home, 'link'));

  expect(projectOf(api)).toMatch(/^api-[\da-f]{6}$/);
  for (const path of [folder('work/api/src'), folder('hotfix/src'), join(home, 'link'), join(api, 'long/gone')]) {
    expect(projectOf(path)).toBe(projectOf(api));
  }
  expect(projectOf(repository('play/api'))).toMatch(/^api-/);
  expect(projectOf(folder('play/api'))).not.toBe(projectOf(api));
});

test('the worktrees of a bare repository are one project', () => {
  const { home, git, repository } = workspace();
  git(home, 'clone', '--bare', repository('origin'), 'shop.git');
  for (const name of ['one', 'two']) git(join(home, 'shop.git'), 'worktree', 'add', join(home, name));
  expect(projectOf(join(home, 'one'))).toBe(projectOf(join(home, 'origin')));
  expect(projectOf(join(home, 'two'))).toBe(projectOf(join(home, 'one')));
});

test('a deleted repository is known by its path, or by the remote that a transcript gives', () => {
  const { git, repository } = workspace();
  const api = repository('api');
  git(api, 'remote', 'add', 'origin', 'git@git.example:acme/api.git');
  const [label, pathLabel] = [projectOf(api), pathLabelOf(api)];
  rmSync(api, { recursive: true });
  expect(projectOf(api)).toBe(pathLabel);
  expect(createProjectFinder()(api, 'https://git.example/acme/api')).toBe(label);
});

test('every way of writing a remote gives one label, with no credentials in it', () => {
  const { git, repository } = workspace();
  const clone = repository('my-copy');
  git(clone, 'remote', 'add', 'backup', 'https://git.example/ada/backup.git');
  git(clone, 'remote', 'add', 'origin', 'none');
  const labelWith = (url) => {
    git(clone, 'remote', 'set-url', 'origin', url);
    return projectOf(clone);
  };
  const label = labelWith('https://git.example/acme/shop.git');
  expect(label).toMatch(/^shop-[\da-f]{6}$/);
  for (const url of [
    'git@git.example:acme/shop.git',
    'ssh://git@git.example:2222/acme/shop',
    'https://ada:p@ss/word@Git.Example/Acme/Shop/',
    'https://git.example/acme/shop.git?token=abc',
  ]) {
    expect(labelWith(url)).toBe(label);
  }
  expect(labelWith('https://git.example/other/shop.git')).not.toBe(label);
});

test('with no remote, the first commit outlasts a move and the reference log', () => {
  const { home, folder, git, repository } = workspace();
  const label = projectOf(repository('api'));
  const moved = join(folder('archive'), 'api');
  renameSync(join(home, 'api'), moved);
  git(moved, 'commit', '--allow-empty', '-m', 'More');
  rmSync(join(moved, '.git', 'logs'), { recursive: true });
  expect(projectOf(moved)).toBe(label);
});

test('the label by path is the one that stored messages carry', () => {
  expect(pathLabelOf('/srv/bakery')).toBe('bakery-bdfb79');
});

test('a home folder under version control does not swallow the folders in it', () => {
  const { home, folder, repository } = workspace();
  vi.stubEnv('HOME', repository('.'));
  onTestFinished(() => vi.unstubAllEnvs());
  expect(projectOf(folder('notes'))).toMatch(/^notes-/);
  expect(projectOf(home)).toMatch(/^verbatim-/);
});

test.each([
  ['C:\\Users\\ada\\shop\\', /^shop-/],
  ['/', /^root-/],
  ['/gone/a\0b\ud800', /^ab\ufffd-/],
])('%j has a label that the store accepts', (path, label) => {
  expect(projectOf(path)).toMatch(label);
});

test('an opt-out covers subfolders and worktrees, and nothing beside them', () => {
  const { home, write, folder, git, repository } = workspace();
  git(repository('secret'), 'worktree', 'add', join(home, 'branch'));
  write('secret/.verbatim-off', '');
  const folders = ['secret', 'secret/src', 'branch', 'secret-not'];
  expect(folders.map((name) => isOptedOut(folder(name)))).toEqual([true, true, true, false]);
});

test('an SSH alias, a second port and a short form all name the same repository', () => {
  const { home, write, git, repository } = workspace();
  vi.stubEnv('HOME', home);
  onTestFinished(() => vi.unstubAllEnvs());
  write('.ssh/config', 'Host other\n  HostName other.example\nHost work\n  HostName git.example\n');
  write('.gitconfig', '[url "git@git.example:"]\n  insteadOf = ex:\n');
  const remotes = [
    'https://git.example/acme/api',
    'git@work:acme/api.git',
    'ssh://git@ssh.git.example:443/acme/api',
    'ex:acme/api',
    'git@other:acme/api',
  ];
  const labels = remotes.map((remote, at) => {
    const folder = repository(`clone${at}`);
    git(folder, 'remote', 'add', 'origin', remote);
    return projectOf(folder);
  });
  expect(labels.map((label) => label === labels[0])).toEqual([true, true, true, true, false]);
});

test.each(['/gone/api/.claude/worktrees', '/gone/conductor/workspaces/api'])(
  'the deleted worktrees in %s are one project',
  (place) => {
    expect(projectOf(`${place}/oslo`)).toMatch(/^api-/);
    expect(projectOf(`${place}/quito/src`)).toBe(projectOf(`${place}/oslo`));
  },
);
