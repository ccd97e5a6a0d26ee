import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addHooks, CLAUDE_CODE_HOOKS, findHooks } from '../src/install/hook-entries.ts';
import { hosts } from '../src/install/hosts.ts';
import { codexToml } from '../src/install/toml.ts';
import { startChat } from './hooks-chat.ts';
import { BIN, sandbox } from './run-cli.ts';

const read = (path) => readFileSync(path, 'utf8');
const pathsOf = (host, machine) =>
  hosts
    .get(host)
    .files(machine)
    .map(({ path }) => path);
const serverPath = (host, { home }) => pathsOf(host, { platform: process.platform, home, env: {} }).at(-1);

const OTHER_JSON =
  '{\r\n\t"id": 12345678901234567890,\r\n\t"list": [1, 2],\r\n\t"mcpServers": {\r\n\t\t"other": {\r\n\t\t\t"command": "x"\r\n\t\t}\r\n\t}\r\n}\r\n';
const OTHER_TOML = `# My settings\nmodel = 'o3'   # fast\nnote = """\n[mcp_servers.verbatim]\n"""\n\n[mcp_servers.other]\ncommand = "x"\n`;

describe.each(['claude-code', 'cursor', 'claude-desktop', 'codex', 'gemini'])('%s', (host) => {
  const original = host === 'codex' ? OTHER_TOML : `\uFEFF${OTHER_JSON}`;
  const servers = (text) => (host === 'codex' ? codexToml.parse(text).mcp_servers : JSON.parse(text.trim()).mcpServers);
  const prepare = (box, text) => box.write(serverPath(host, box).slice(box.home.length), text);

  test('install keeps the rest, does nothing twice, and uninstall restores every byte', async () => {
    const box = sandbox();
    const path = prepare(box, original);
    chmodSync(path, 0o640);
    expect((await box.run(['install', host])).status).toBe(0);
    const { other, verbatim } = servers(read(path));
    expect(other).toEqual({ command: 'x' });
    expect(existsSync(verbatim.command)).toBe(true);
    expect(verbatim.args.slice(0, 2)).toEqual([BIN, 'mcp']);

    const { ino, mode } = statSync(path);
    expect(mode & 0o777).toBe(0o640);
    await box.run(['install', host]);
    expect(statSync(path).ino).toBe(ino);
    await box.run(['uninstall', host]);
    expect(read(path)).toBe(original);
  });

  test('a dry run, or an uninstall of nothing, writes nothing', async () => {
    const box = sandbox();
    expect((await box.run(['install', host, '--dry-run'])).stdout).toContain(`${BIN} mcp`);
    expect((await box.run(['uninstall', host])).status).toBe(0);
    expect(readdirSync(box.home)).toEqual([]);
  });

  test('a file that cannot be parsed is refused, and no other is changed', async () => {
    const box = sandbox();
    const path = prepare(box, '\n{ "token": "private" oops');
    const { status, stderr } = await box.run(['install', host]);
    expect(status).not.toBe(0);
    expect(stderr).toContain(`${path} as it was`);
    expect(stderr).toContain('line 2');
    expect(stderr).not.toContain('private');
    expect(readdirSync(dirname(path))).toHaveLength(1);
  });
});

test('the installed hook runs from a shell with no PATH, whatever its arguments hold', async () => {
  const box = sandbox();
  const db = join(box.home, `it's "my" $HOME/\`memory\`.db`);
  await box.run(['remember', 'I prefer tabs over spaces in every project.', '--db', db]);
  await box.run(['install', 'claude-code'], { env: { VERBATIM_DB: db } });
  const { hooks } = JSON.parse(read(join(box.home, '.claude/settings.json')));
  expect(Object.keys(hooks)).toEqual(['SessionStart', 'UserPromptSubmit', 'Stop', 'PreCompact', 'PostToolUseFailure']);
  const input = startChat(box).event('SessionStart', { source: 'startup' });
  const env = { HOME: box.home, PATH: '', VERBATIM_HOOK_TIMEOUT: '100' };
  expect(String(execFileSync('/bin/sh', ['-c', hooks.SessionStart[0].hooks[0].command], { input, env }))).toContain(
    'tabs',
  );
  expect((await box.run(['doctor', '--db', db])).stdout).not.toContain('another database');
  expect((await box.run(['doctor'])).stdout).toContain('another database');
});

test('other hooks stay, an earlier installation is updated in place, and doctor notices one that is broken', async () => {
  const box = sandbox();
  const theirs = { type: 'command', command: 'notify-send verbatim hook' };
  const stale = { type: 'command', command: "'/gone/no de' /gone/bin.js hook --installed-by=verbatim", timeout: 99 };
  const path = box.write('.claude/settings.json', JSON.stringify({ hooks: { Stop: [{ hooks: [theirs, stale] }] } }));
  expect((await box.run(['doctor'])).stdout).toContain('/gone/no de, which is gone');

  await box.run(['install', 'claude-code']);
  const updated = { ...stale, command: expect.stringContaining(BIN) };
  expect(JSON.parse(read(path)).hooks.Stop).toEqual([{ hooks: [theirs, updated] }]);
  expect(await box.run(['doctor'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Installed in ${path}`),
  });
  await box.run(['uninstall', 'claude-code']);
  expect(JSON.parse(read(path))).toEqual({ hooks: { Stop: [{ hooks: [theirs] }] } });
});

test('a linked settings file stays linked, even to a file that does not exist yet', async () => {
  const box = sandbox();
  const target = box.write('dotfiles/settings.json', '{}');
  const config = join(box.home, 'my config');
  mkdirSync(config);
  symlinkSync('../dotfiles/settings.json', join(config, 'settings.json'));
  symlinkSync('../dotfiles/new.json', join(config, '.claude.json'));
  await box.run(['install', 'claude-code'], { env: { CLAUDE_CONFIG_DIR: config } });
  expect(readdirSync(config).map((name) => lstatSync(join(config, name)).isSymbolicLink())).toEqual([true, true]);
  expect(read(target)).toContain('SessionStart');
  expect(statSync(join(box.home, 'dotfiles/new.json')).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === 'win32')('a write that is cut short leaves the settings as they were', () => {
  const box = sandbox();
  const original = JSON.stringify({ history: 'x'.repeat(50_000) });
  const path = box.write('.claude.json', original);
  const limited = ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, BIN, 'install', 'claude-code'];
  expect(() => execFileSync('sh', limited, { env: box.env, stdio: 'pipe' })).toThrow(/as it was/);
  expect(read(path)).toBe(original);
});

test.each([
  ['claude-code', '.claude/settings.json', '{"hooks":{"Stop":"x"}}', 'not a list'],
  ['cursor', '.cursor/mcp.json', '{"mcpServers":[]}', 'not an object'],
  ['cursor', '.cursor/mcp.json', '{"mcpServers":{"verbatim":{"url":"x"}}}', 'another server'],
  ['cursor', '.cursor/mcp.json', '{"mcpServers":{},"mcpServers":{}}', 'twice'],
  ['codex', '.codex/config.toml', 'mcp_servers = { a = { command = "x" } }', 'inline'],
])('%s refuses %s holding %s', async (host, name, text, problem) => {
  const box = sandbox();
  const path = box.write(name, text);
  expect((await box.run(['install', host])).stderr).toContain(problem);
  expect(read(path)).toBe(text);
});

test("what was added to Codex's entry survives an update, and comments survive its removal", async () => {
  const box = sandbox();
  const ours =
    '[mcp_servers.verbatim]\ncommand = "old" # mine\nargs = [\n "mcp",\n]\n\n[mcp_servers.verbatim.env]\nA = "1"\n';
  const path = box.write('.codex/config.toml', `a = 1\n\n${ours}\n# About tui\n[tui]\n`);
  await box.run(['install', 'codex']);
  expect(read(path)).toContain('" # mine\n');
  expect(codexToml.parse(read(path)).mcp_servers.verbatim).toMatchObject({ args: [BIN, 'mcp'], env: { A: '1' } });
  await box.run(['uninstall', 'codex']);
  expect(read(path)).toBe('a = 1\n\n# About tui\n[tui]\n');
});

test('a database password is not printed', async () => {
  const { stdout } = await sandbox().run([
    'install',
    'codex',
    '--dry-run',
    '--db',
    'postgres://ada:hunter2@db.invalid/m',
  ]);
  expect(stdout).toContain('postgres://ada:***@db.invalid/m');
  expect(stdout).not.toContain('hunter2');
});

test("Claude Desktop's settings are found on each system", () => {
  const { home, write } = sandbox();
  const packaged = write(
    'AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json',
    '{}',
  );
  const on = (platform, env = {}) => pathsOf('claude-desktop', { platform, home, env });
  const file = (folder) => join(home, folder, 'Claude/claude_desktop_config.json');
  expect(on('darwin')).toEqual([file('Library/Application Support')]);
  expect(on('linux', { XDG_CONFIG_HOME: join(home, 'xdg') })).toEqual([file('xdg')]);
  expect(on('win32', { APPDATA: join(home, 'Roaming') })).toEqual([file('Roaming'), packaged]);
});

test('on Windows a hook lists its arguments, so that no shell has to quote them', () => {
  const launch = { command: 'C:\\Program Files\\node.exe', args: ['C:\\v\\bin.js', 'hook', '--installed-by=verbatim'] };
  const document = {};
  addHooks(document, CLAUDE_CODE_HOOKS, launch, 'win32');
  expect(document.hooks.Stop).toEqual([{ hooks: [{ type: 'command', ...launch, timeout: 20 }] }]);
  expect(findHooks(document, CLAUDE_CODE_HOOKS).get('Stop')).toEqual(launch);
});
