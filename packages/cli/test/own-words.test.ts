import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { jsonLines, startChat } from './hooks-chat.ts';
import { withHooksInProcess } from './hooks-in-process.ts';
import { startHostChat } from './host-chats.ts';
import { sandbox } from './run-cli.ts';

const RULE = 'Always store money as integer cents.';
const NO_GATE = { env: { VERBATIM_GATE: 'off' } };
const quickSandbox = () => withHooksInProcess(sandbox());
const stored = async (box) =>
  (await box.inStore((scope) => scope.list())).messages.map(({ content, origin }) => [content, origin]);

test('the words after a slash command are stored, and a bare parameter is not', async () => {
  const box = quickSandbox();
  const chat = startChat(box, NO_GATE);
  const command = (name, words) =>
    chat.user(`<command-name>/${name}</command-name>\n<command-args>${words}</command-args>`);
  chat.append(command('model', 'opus'), command('feature', RULE));
  await chat.hook('Stop');
  expect(await box.contents()).toEqual([RULE]);
});

test.each(['claude-code', 'codex'])("an app's wrapper is not stored from %s", async (host) => {
  const box = quickSandbox();
  await startHostChat(box, host, NO_GATE).exchange(
    `<system_instruction>\nWork in /srv/oslo.\n</system_instruction>\n\n${RULE}`,
    'Noted.',
  );
  expect(await box.contents()).toEqual([RULE, 'Noted.']);
});

test("a resumed script's replies stay a program's", async () => {
  const box = quickSandbox();
  const chat = startChat(box, NO_GATE);
  chat.append(chat.user(RULE, { entrypoint: 'sdk-cli' }), chat.reply('Reading.'));
  await chat.hook('Stop');
  chat.append(chat.reply('Done.'));
  await chat.hook('Stop');
  expect((await stored(box)).map(([, origin]) => origin)).toEqual(['program', 'program', 'program']);
});

test("a run that leaves no transcript is a program's", async () => {
  const box = sandbox();
  const fields = { transcript_path: null, permission_mode: 'bypassPermissions' };
  await startHostChat(box, 'codex', { ...NO_GATE, fields }).exchange(RULE, 'Noted.');
  const end = { transcript_path: `${box.home}/none`, last_assistant_message: 'Done.' };
  await startChat(box, NO_GATE).hook('Stop', end, { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' });
  expect((await stored(box)).map(([, origin]) => origin)).toEqual(['program', 'program', 'program']);
});

test.each([
  ['a template gives way to what was typed', `/plan ${RULE}`, [RULE, undefined]],
  ["piped input is a program's", undefined, [`Never write code.\n\n${RULE}`, 'program']],
])('in Gemini CLI, %s', async (_, typed, expected) => {
  const box = quickSandbox();
  const [sessionId, prompt] = [randomUUID(), `Never write code.\n\n${RULE}`];
  box.write('gemini/.project_root', box.home);
  box.write('gemini/logs.json', JSON.stringify(typed ? [{ sessionId, message: typed }] : []));
  const line = { type: 'user', content: [{ text: prompt }], displayContent: typed && [{ text: typed }] };
  const fields = {
    session_id: sessionId,
    transcript_path: box.write('gemini/chats/session-1.jsonl', jsonLines([line])),
  };
  await startHostChat(box, 'gemini', { ...NO_GATE, fields }).exchange(prompt, 'Noted.');
  expect(await stored(box)).toEqual([expected, ['Noted.', expected[1]]]);
});
