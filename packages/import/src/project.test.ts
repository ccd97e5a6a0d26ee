import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryHome } from '../test/home.ts';
import { isOptedOut, projectOf } from './project.ts';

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
    git(folder(name), 'commit', '--allow-empty', '-m', 'Start');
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
  expect(projectOf(join(home, 'one'))).toMatch(/^shop-/);
  expect(projectOf(join(home, 'two'))).toBe(projectOf(join(home, 'one')));
});

test('a deleted repository keeps its label', () => {
  const api = workspace().repository('api');
  const label = projectOf(api);
  rmSync(api, { recursive: true });
  expect(projectOf(api)).toBe(label);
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
