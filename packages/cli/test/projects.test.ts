import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pathLabelOf, projectOf } from '../../import/src/project.ts';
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
  const store = (project, content = PORT) => box.inStore((scope) => scope.remember({ role: 'user', content, project }));
  const labels = () => box.inStore(async (scope) => (await scope.projects()).map(({ project }) => project).sort());
  return { ...box, folder, git, repository, remember, briefIn, store, labels };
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

test('messages under a label by path follow their repository once a hook runs in it', async () => {
  const { json, folder, repository, store, briefIn, labels } = workspace();
  repository('shop', REMOTE);
  const earlier = pathLabelOf(folder('shop'));
  await store(earlier);
  expect(await briefIn('shop')).toContain(PORT);
  repository('second-clone', 'git@git.example:acme/shop');
  expect(await briefIn('second-clone')).toContain(PORT);
  expect(await labels()).toEqual([projectOf(folder('shop'))]);
  expect((await json(['list', '--project', earlier])).messages).toEqual([]);
});

test('reading and dry runs find such messages where they are, and only storing moves them', async () => {
  const { home, run, write, folder, repository, remember, store, labels } = workspace();
  repository('shop', REMOTE);
  const earlier = pathLabelOf(folder('shop'));
  await store(earlier);
  const inShop = async (...args) => {
    const { status, stdout, stderr } = await run([...args, '--project', '.'], { cwd: folder('shop') });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  expect(await inShop('list')).toContain(PORT);
  expect(await inShop('export')).toContain(PORT);
  expect(await inShop('recall', '--only-project', 'staging port')).toContain(PORT);
  expect(await inShop('forget', '--dry-run')).toContain(PORT);
  await inShop('remember', '--dry-run', 'We deploy from main.');
  await inShop('import', '--dry-run', write('notes.md', '- We deploy from main.'));
  expect((await run(['projects'], { cwd: folder('shop') })).stdout).toBe(`${earlier}  1 message, this folder\n`);
  expect(await labels()).toEqual([earlier]);
  expect(existsSync(join(home, '.verbatim', 'projects.json'))).toBe(false);

  await remember(folder('shop'));
  expect(await labels()).toEqual([projectOf(folder('shop'))]);
});

test('of a project that is split between two labels, reading says so and forgetting misses nothing', async () => {
  const { json, run, folder, repository, store, labels } = workspace();
  repository('shop', REMOTE);
  const earlier = pathLabelOf(folder('shop'));
  await store(earlier);
  await store(projectOf(folder('shop')), 'We deploy from main.');
  await store('other-123456', 'The blog is static.');
  const listed = await run(['list', '--project', '.'], { cwd: folder('shop') });
  expect(listed.stdout).toContain('We deploy from main.');
  expect(listed.stderr).toContain(`verbatim projects "${earlier}" --into "."`);

  const refused = await run(['forget', '--project', folder('shop')]);
  expect(refused.stderr).toContain('2 messages');
  expect(await labels()).toHaveLength(3);
  expect((await json(['forget', '--project', folder('shop'), '--yes'])).forgotten).toHaveLength(2);
  expect(await labels()).toEqual(['other-123456']);
});

test('a dry run of remember makes no database', async () => {
  const { home, json } = workspace();
  expect((await json(['remember', PORT, '--project', '.', '--dry-run'])).stored).toHaveLength(1);
  expect(existsSync(join(home, '.verbatim'))).toBe(false);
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
