import { expect, test } from 'vitest';
import { startChat } from './hooks-chat.ts';
import { sandbox } from './run-cli.ts';

const ERROR = 'Exit code 1\nerror: externally-managed-environment, pip cannot install packages system-wide';

test('a failed call is answered with its known fix, once, in another project too, and the person is told', async () => {
  const box = sandbox();
  const first = startChat(box);
  const ran = (id, command, content) => [
    first.blocks([{ type: 'tool_use', id, name: 'Bash', input: { command } }]),
    first.user([{ type: 'tool_result', tool_use_id: id, content, is_error: content === ERROR }]),
  ];
  first.append(
    first.user('go on'),
    ...ran('1', 'pip install requests', ERROR),
    ...ran('2', 'uv pip install requests', 'ok'),
  );
  await first.hook('Stop');
  await box.run(['import', '--gate', first.path]);
  expect(await box.contents()).toHaveLength(1);

  const later = startChat(box, { project: 'blog' });
  const failure = { tool_name: 'Bash', tool_input: { command: 'pip install pillow' }, error: ERROR };
  const { stdout } = await box.run(['hook'], {
    input: later.event('PostToolUseFailure', failure),
    env: { VERBATIM_HOOK_TIMEOUT: '100' },
  });
  expect(JSON.parse(stdout)).toEqual({
    systemMessage: 'Verbatim recalled 1 earlier message.',
    hookSpecificOutput: {
      hookEventName: 'PostToolUseFailure',
      additionalContext: expect.stringContaining('Then worked: uv pip install requests'),
    },
  });
  expect(await later.hook('PostToolUseFailure', failure)).toBe('');
  expect(
    await startChat(box).hook('PostToolUseFailure', {
      ...failure,
      tool_input: { command: 'git push' },
      error: 'Exit code 1\nfatal: no upstream branch',
    }),
  ).toBe('');
});

test('import and doctor say which pinned notes will not fit', async () => {
  const box = sandbox();
  const rules = Array.from({ length: 200 }, (_, at) => `- Table t${at} is append only, and is never truncated.\n`);
  const { stderr } = await box.run(['import', '--pin', box.write('AGENTS.md', rules.join(''))]);
  expect(stderr).toMatch(/no room for \d{2,3} pinned messages, starting with .*Table t\d{2,3} /);
  expect((await box.run(['doctor'])).stdout).toMatch(/warning +pins +.*no room for/);
});

test('one command joins several projects', async () => {
  const box = sandbox();
  await box.inStore((scope) =>
    scope.remember(['oslo', 'quito'].map((project) => ({ role: 'user', content: project, project }))),
  );
  expect(await box.json(['projects', 'oslo', 'quito', '--into', 'shop'])).toEqual({ moved: 2, project: 'shop' });
  expect(await box.json(['projects'])).toMatchObject([{ project: 'shop', count: 2 }]);
});
