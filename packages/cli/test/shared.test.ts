import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startChat } from './hooks-chat.ts';
import { sandbox } from './run-cli.ts';

const RULE = 'We always deploy from the main branch.';

test("a team's memory is read when it is named, and never written", async () => {
  const { json } = sandbox();
  const env = { VERBATIM_SHARED: 'team, guild' };
  await json(['remember', RULE, '--user', 'team'], { env });
  await json(['remember', 'I deploy on Fridays.'], { env });
  const sources = async (...flags) => (await json(['recall', 'deploy', ...flags])).messages.map(({ from }) => from);
  expect(await sources('--shared', 'team', '--shared', 'guild')).toEqual(['team', undefined]);
  expect(await sources()).toEqual([undefined]);
  await json(['forget', '--all', '--yes'], { env });
  expect((await json(['list', '--user', 'team'])).messages).toMatchObject([{ content: RULE }]);
});

test('installed hooks go on reading it, and inject its lines once', async () => {
  const box = sandbox();
  await box.json(['remember', RULE, '--user', 'team']);
  await box.json(['install', 'claude-code', '--shared', 'team']);
  const { hooks } = JSON.parse(readFileSync(join(box.home, '.claude/settings.json'), 'utf8'));
  const chat = startChat(box);
  const send = (name, fields) => {
    const options = { input: chat.event(name, fields), env: { ...box.env, VERBATIM_HOOK_TIMEOUT: '100' } };
    return String(execFileSync('/bin/sh', ['-c', hooks[name][0].hooks[0].command], options));
  };
  expect(send('SessionStart', { source: 'startup' })).toContain(`(from team): ${RULE}`);
  expect(send('UserPromptSubmit', { prompt: 'Which branch do we always deploy from?' })).toBe('');
});
