import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pathLabelOf } from '../../import/src/project.ts';
import { startChat } from './hooks-chat.ts';
import { sandbox } from './run-cli.ts';

const PORT = 'The staging database runs on port 6543.';
const REMOTE = 'https://ada:t0ken@git.example/acme/shop.git';

function workspace() {
  const box = sandbox();
  const folder = (name) => join(box.home, 'code', name);
  const git = (name, ...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: folder(name),
      env: box.env,
      stdio: 'pipe',
    });
  function repository(name, remote) {
    mkdirSync(folder(name), { recursive: true });
    git(name, 'init');
    // Two commits that are alike and made in one second have one hash, and so are one history.
    git(name, 'commit', '--allow-empty', '-m', `Start ${randomUUID()}`);
    if (remote) git(name, 'remote', 'add', 'origin', remote);
  }
  const remember = (project) => box.json(['remember', PORT, '--project', project]);
  const briefIn = (project) => startChat(box, { project }).hook('SessionStart', { source: 'startup' });
  return { ...box, folder, git, repository, remember, briefIn };
}

test.each([REMOTE, undefined])('a renamed repository with the remote %s keeps its brief', async (remote) => {
  const { folder, repository, remember, briefIn } = workspace();
  repository('shop', remote);
  await remember(folder('shop'));
  renameSync(folder('shop'), folder('storefront'));
  repository('shop');
  expect(await briefIn('shop')).toBe('');
  expect(await briefIn('storefront')).toContain(PORT);
});

test('messages under a label by path follow their repository, and that label still finds them', async () => {
  const { json, folder, repository, remember, briefIn } = workspace();
  repository('shop', REMOTE);
  const earlier = pathLabelOf(folder('shop'));
  await remember(earlier);
  expect(await briefIn('shop')).toContain(PORT);
  repository('second-clone', 'git@git.example:acme/shop');
  expect(await briefIn('second-clone')).toContain(PORT);
  expect((await json(['list', '--project', earlier])).messages).toMatchObject([{ content: PORT }]);
});

test('a filter by folder meets such messages before any hook has run', async () => {
  const { json, folder, repository, remember } = workspace();
  repository('shop', REMOTE);
  await remember(pathLabelOf(folder('shop')));
  expect((await json(['forget', '--project', folder('shop'), '--yes'])).forgotten).toHaveLength(1);
});

test('a repository keeps its brief when it gets a remote, and when that is renamed', async () => {
  const { folder, git, repository, remember, briefIn } = workspace();
  repository('shop');
  await remember(folder('shop'));
  git('shop', 'remote', 'add', 'origin', REMOTE);
  expect(await briefIn('shop')).toContain(PORT);
  git('shop', 'remote', 'set-url', 'origin', 'https://git.example/bigcorp/store.git');
  expect(await briefIn('shop')).toContain(PORT);
});

test('a project that nothing links to its repository is moved by hand', async () => {
  const { json, run, folder, repository, remember } = workspace();
  repository('shop', REMOTE);
  await remember('lost-123456');
  const { project } = await json(['projects', 'lost-123456', '--into', folder('shop')]);
  expect(await json(['projects'])).toMatchObject([{ project, count: 1 }]);
  expect((await run(['projects', 'none', '--into', '.'])).stderr).toContain('No message has the label "none"');
});
