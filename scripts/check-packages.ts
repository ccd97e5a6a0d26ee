// Proves that the packages work as a stranger gets them: their tarballs linted, and installed in empty folders elsewhere.
// The install from git takes the last commit, not the working tree.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publishedPackages, root, tarballOf } from './workspace.ts';

const CORE = '@verbatim-memory/core';
const AI_SDK = '@verbatim-memory/ai-sdk';
const IMPORT = '@verbatim-memory/import';
const MCP = '@verbatim-memory/mcp';
const SERVER = '@verbatim-memory/server';
const COMMAND = [CORE, MCP, 'verbatim-memory'];
const WITH_COMMAND = [...COMMAND, AI_SDK, SERVER];
const FRAMEWORKS = ['ai', '@ai-sdk', 'langchain', '@langchain', '@huggingface', 'onnxruntime-node', 'zod', 'vitest'];

const scratch = mkdtempSync(join(tmpdir(), 'verbatim-packages-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function run(cwd: string, command: string, ...args: string[]): string {
  const env = { ...process.env, VERBATIM_HOME: join(cwd, 'home') };
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed in ${cwd}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

function emptyProject(name: string, pnpmSettings?: object): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, private: true, type: 'module' }));
  if (pnpmSettings) writeFileSync(join(folder, 'pnpm-workspace.yaml'), JSON.stringify(pnpmSettings));
  cpSync(join(root, 'scripts', 'consumer'), folder, { recursive: true });
  return folder;
}

function lintTarball(folder: string): string {
  const tarball = tarballOf(folder);
  run(root, 'pnpm', 'exec', 'publint', '--strict', tarball);
  run(root, 'pnpm', 'exec', 'attw', '--profile', 'esm-only', tarball);
  return tarball;
}

function useLibraries(project: string): void {
  for (const script of ['main.mjs', 'mount.mjs']) run(project, 'node', script);
}

async function useCommand(project: string, bin: string = join(project, 'node_modules', '.bin')): Promise<void> {
  const verbatim = join(bin, 'verbatim');
  run(project, verbatim, 'remember', 'The staging database is called heron.');
  assert.match(run(project, verbatim, 'recall', 'staging database'), /called heron/);
  writeFileSync(join(project, 'notes.md'), 'The build server is called egret.');
  assert.match(run(project, verbatim, 'import', 'notes.md'), /Imported 1 message/);
  writeFileSync(join(project, 'log.jsonl'), JSON.stringify({ role: 'user', content: 'Hello.' }));
  assert.match(run(project, verbatim, 'replay', '--html', 'replay.html', 'log.jsonl'), /Replayed 1 turn/);

  const env = { ...process.env, VERBATIM_TOKEN: randomUUID() };
  const server = spawn(verbatim, ['serve', '--db', ':memory:', '--port', '0', '--json', '--quiet'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [address] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const health = await fetch(`${JSON.parse(address).url}/health`).finally(() => server.kill());
  assert.equal(health.status, 200);
}

const tarballs = new Map(publishedPackages().map(({ name, folder }) => [name, lintTarball(folder)]));
const tarballsOf = (...names: string[]): string[] => names.map((name) => `file:${tarballs.get(name)}`);
console.log(`publint and attw pass on ${tarballs.size} packages.`);

const withNpm = emptyProject('with-npm');
run(withNpm, 'npm', 'install', '--no-audit', ...tarballsOf(CORE));
for (const name of FRAMEWORKS) assert(!existsSync(join(withNpm, 'node_modules', name)), `core installed ${name}`);
console.log(`Core alone installs ${readdirSync(join(withNpm, 'node_modules')).length} folders, and no framework.`);
run(withNpm, 'npm', 'install', '--no-audit', 'ai', ...tarballsOf(...WITH_COMMAND));
useLibraries(withNpm);
await useCommand(withNpm);
run(withNpm, 'npm', 'install', '--no-audit', ...tarballsOf(IMPORT));
assert.match(run(withNpm, 'node', 'read-notes.mjs'), /called egret/);
console.log('The tarballs work with npm.');

const prefix = emptyProject('global');
run(prefix, 'npm', 'install', '--no-audit', '--global', '--prefix', prefix, ...tarballsOf(...COMMAND));
await useCommand(prefix, join(prefix, 'bin'));
console.log('The command works when installed globally, from its three tarballs.');

const noBuild = { 'better-sqlite3': false };
// Without overrides, pnpm would look in the registry for the packages that the command depends on.
const overrides = Object.fromEntries(WITH_COMMAND.map((name) => [name, tarballsOf(name)[0]]));
const withPnpm = emptyProject('with-pnpm', { allowBuilds: noBuild, overrides });
run(withPnpm, 'pnpm', 'add', 'ai', ...tarballsOf(...WITH_COMMAND));
useLibraries(withPnpm);
await useCommand(withPnpm);
console.log('The tarballs work with pnpm.');

const repository = `git+${pathToFileURL(root)}`;
const commit = run(root, 'git', 'rev-parse', 'HEAD').trim();
const builds = Object.fromEntries([CORE, AI_SDK, MCP, SERVER].map((name) => [`${name}@${repository}`, true]));
const fromGit = emptyProject('from-git', { allowBuilds: { ...noBuild, ...builds } });
const folders = ['core', 'ai-sdk', 'mcp', 'server'];
run(fromGit, 'pnpm', 'add', 'ai', ...folders.map((name) => `${repository}#${commit}&path:packages/${name}`));
useLibraries(fromGit);
console.log('The packages work from a git URL.');
