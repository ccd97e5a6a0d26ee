import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addHooks, CODEX_HOOKS, CURSOR_HOOKS, findHooks, GEMINI_HOOKS } from '../src/install/hook-entries.ts';
import { sandbox } from './run-cli.ts';

const theirs = { type: 'command', command: 'notify-send done' };

describe.each([
  ['codex', '.codex/hooks.json', 'SessionStart', 18, { hooks: { SessionStart: [{ hooks: [theirs] }] } }],
  ['gemini', '.gemini/settings.json', 'SessionStart', 18_000, { hooks: { SessionStart: [{ hooks: [theirs] }] } }],
  ['cursor', '.cursor/hooks.json', 'sessionStart', 18, { version: 1, hooks: { sessionStart: [theirs] } }],
])('%s', (host, name, event, timeout, original) => {
  test('gets hooks that run with no PATH, and loses only those again', async () => {
    const box = sandbox();
    const path = box.write(name, JSON.stringify(original, null, 2));
    const read = () => JSON.parse(readFileSync(path, 'utf8'));
    await box.run(['remember', 'I prefer tabs over spaces in every project.']);
    await box.run(['install', host]);
    await box.run(['install', host]);
    const [first, ours, ...rest] = read().hooks[event];
    expect([first, ...rest]).toEqual(original.hooks[event]);
    const hook = ours.hooks?.[0] ?? ours;
    expect(hook.timeout).toBe(timeout);

    const input = JSON.stringify({ hook_event_name: event, session_id: 'chat', cwd: box.home });
    const env = { HOME: box.home, PATH: '', VERBATIM_HOOK_TIMEOUT: '100' };
    expect(String(execFileSync('/bin/sh', ['-c', hook.command], { input, env }))).toContain('tabs');
    expect((await box.run(['doctor'])).stdout).toMatch(new RegExp(`hooks +Installed in .*${name}`));
    await box.run(['uninstall', host]);
    expect(read()).toEqual(original);
  });
});

test('install and doctor say that Codex wants its hooks approved, until it has noted that', async () => {
  const box = sandbox();
  expect((await box.run(['install', 'codex'])).stdout).toContain('/hooks');
  expect((await box.run(['doctor'])).stdout).toMatch(/warning +Codex hooks .*approved/);
  const folder = join(box.home, '.codex');
  for (const event of ['session_start', 'user_prompt_submit', 'stop', 'pre_compact']) {
    const key = `${folder}/hooks.json:${event}:0:0`;
    appendFileSync(join(folder, 'config.toml'), `\n[hooks.state."${key}"]\ntrusted_hash = "sha256:0"\n`);
  }
  expect((await box.run(['doctor'])).stdout).toMatch(/ok +Codex hooks/);
});

test("comments in Gemini CLI's settings stay, and doctor sees its hooks turned off", async () => {
  const box = sandbox();
  const original = '{\n  // Quiet, please.\n  "hooksConfig": {\n    "enabled": false\n  }\n}\n';
  const path = box.write('.gemini/settings.json', original);
  await box.run(['install', 'gemini']);
  expect((await box.run(['doctor'])).stdout).toMatch(/warning +Gemini CLI hooks .*hooksConfig/);
  await box.run(['uninstall', 'gemini']);
  expect(readFileSync(path, 'utf8')).toBe(original);
});

test("the chats' state stays until the last host is uninstalled", async () => {
  const box = sandbox();
  const state = box.write('.verbatim/chats/a-b.json', '{}');
  for (const host of ['claude-code', 'cursor']) await box.run(['install', host]);
  await box.run(['uninstall', 'claude-code']);
  expect(existsSync(state)).toBe(true);
  await box.run(['uninstall', 'cursor']);
  expect(existsSync(state)).toBe(false);
});

test.each([CODEX_HOOKS, GEMINI_HOOKS, CURSOR_HOOKS])("$host's Windows entries are found again", (layout) => {
  const launch = { command: 'C:\\Program Files\\node.exe', args: ["C:\\O'Neil\\bin.js", '--installed-by=verbatim'] };
  const document = {};
  addHooks(document, layout, launch, 'win32');
  expect([...findHooks(document, layout).values()]).toEqual(Array(4).fill(launch));
});
