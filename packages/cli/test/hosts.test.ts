import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openMemory } from '@verbatim-memory/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readErrors } from '../src/hooks/error-log.ts';
import { HOSTS, startHostChat } from './host-chats.ts';
import { sandbox } from './run-cli.ts';

const DEPLOYS = 'We decided to deploy the billing service with Kamal from the main branch only.';
const NO_GATE = { env: { VERBATIM_GATE: 'off' } };
const contents = (box) => box.contents();

async function sandboxThatKnows(text) {
  const box = sandbox();
  await box.inStore((scope) => scope.remember({ role: 'user', content: text, origin: 'note' }));
  return box;
}

describe.each(HOSTS)('%s', (host) => {
  test('stores each message once, without secrets, private text, the reply to that, or what it injected', async () => {
    const box = await sandboxThatKnows(DEPLOYS);
    const chat = startHostChat(box, host, NO_GATE);
    const recalled = await chat.ask('How do we deploy billing with Kamal?');
    expect(recalled).toContain(DEPLOYS);
    await chat.answer(`${recalled}\nThe password is Tr0ub4dor9x.`);
    await chat.exchange('Draft a note. <private>Orla is leaving.</private>', 'Dear team, Orla will be missed.');
    await chat.exchange('yes', 'Done.');
    await chat.exchange('yes', 'Done.');
    await chat.compact();
    const turns = [
      'How do we deploy billing with Kamal?',
      'The password is [REDACTED].',
      'Draft a note.',
      'yes',
      'Done.',
      'yes',
      'Done.',
    ];
    expect((await contents(box)).sort()).toEqual([DEPLOYS, ...turns].sort());
    expect(readErrors(join(box.home, '.verbatim'))).toEqual([]);
  });

  test('keeps a bare answer beside its question', async () => {
    const box = sandbox();
    const chat = startHostChat(box, host);
    const question = 'Should we use Postgres or SQLite for the orders service?';
    await chat.exchange('continue', question);
    await chat.exchange('The first one.', 'OK.');
    expect(await contents(box)).toEqual([question, 'The first one.']);
  });

  test('has the prompt of an interrupted turn by the next start, and gives the brief once', async () => {
    const box = sandbox();
    await startHostChat(box, host).ask(DEPLOYS);
    const next = startHostChat(box, host);
    expect(await next.start()).toContain(DEPLOYS);
    expect(await next.start('resume')).toBe('');
  });

  test('leaves alone a project that has opted out', async () => {
    const box = await sandboxThatKnows(DEPLOYS);
    const chat = startHostChat(box, host, NO_GATE);
    const marker = box.write('code/api/.verbatim-off', '');
    expect(await chat.start()).toBe('');
    await chat.exchange('The merger closes in May.', 'Noted.');
    await chat.compact();
    rmSync(marker);
    await chat.exchange('This is public.', 'Good.');
    expect((await contents(box)).sort()).toEqual(['Good.', 'This is public.', DEPLOYS]);
  });
});

test.each(['gemini', 'cursor'])('%s gets the brief back with the first prompt after a compaction', async (host) => {
  const chat = startHostChat(await sandboxThatKnows(DEPLOYS), host);
  await chat.start();
  expect(await chat.ask('thanks')).toBe('');
  await chat.compact();
  expect((await chat.ask('How do we deploy billing with Kamal?')).split(DEPLOYS)).toHaveLength(2);
  expect(await chat.ask('thanks')).toBe('');
});

test('Gemini CLI has compressed only once its transcript holds a summary', async () => {
  const chat = startHostChat(await sandboxThatKnows(DEPLOYS), 'gemini');
  await chat.start();
  await chat.send('PreCompress', { trigger: 'auto' });
  expect(await chat.ask('thanks')).toBe('');
  chat.append({ type: 'user', content: [{ text: '<state_snapshot>\nA deploy.\n</state_snapshot>' }] });
  await chat.answer('Done.');
  expect(await chat.ask('thanks')).toContain(DEPLOYS);
  await chat.answer('Done.');
  expect(await chat.ask('thanks')).toBe('');
});

test('Gemini CLI, which drops the brief on a resume, gets it with the next prompt', async () => {
  const chat = startHostChat(await sandboxThatKnows(DEPLOYS), 'gemini');
  await chat.start();
  await chat.start('resume');
  expect(await chat.ask('thanks')).toContain(DEPLOYS);
  await chat.start('resume');
  expect(await chat.ask('thanks')).toBe('');
});

test("what Gemini CLI adds to a prompt or puts in a reply's place is not stored", async () => {
  const box = sandbox();
  const added = '\n--- Content from referenced files ---\nContent from @a.ts:\nlet a;\n--- End of content ---';
  const prompt = `<hook_context>Use &lt;b&gt;.</hook_context>\n\nExplain @a.ts${added}`;
  await startHostChat(box, 'gemini', NO_GATE).send('AfterAgent', { prompt, prompt_response: '[no response text]' });
  expect(await contents(box)).toEqual(['Explain @a.ts']);
});

test("Cursor's run of Claude Code's hooks does nothing", async () => {
  const box = await sandboxThatKnows(DEPLOYS);
  const chat = startHostChat(box, 'cursor', NO_GATE);
  expect(await chat.send('SessionStart', {}, 'claude-code')).toBe('');
  await chat.send('Stop', { last_assistant_message: 'Done.' }, 'claude-code');
  expect(await contents(box)).toEqual([DEPLOYS]);
});

test.each(['codex', 'gemini', 'cursor'])(
  "importing %s's transcript adds nothing, and brings nothing back",
  async (host) => {
    const box = sandbox();
    const chat = startHostChat(box, host, NO_GATE);
    await chat.exchange('yes', 'Done.');
    await chat.exchange('yes', 'Done.');
    await box.json(['forget', (await box.json(['list'])).messages[2].id]);
    expect(await box.json(['import', chat.path])).toMatchObject({ stored: 0, skipped: { duplicate: 3, forgotten: 1 } });
  },
);

test.each(['codex', 'gemini', 'cursor'])('%s is stored from its events when it keeps no transcript', async (host) => {
  const box = sandbox();
  await startHostChat(box, host, { ...NO_GATE, fields: { transcript_path: null } }).exchange(DEPLOYS, 'Noted.');
  expect(await contents(box)).toEqual([DEPLOYS, 'Noted.']);
});

test('an unknown host is logged, and fails nothing', async () => {
  const box = sandbox();
  expect(await box.run(['hook', '--host', 'vim'], { input: '{}' })).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(readErrors(join(box.home, '.verbatim'))).toMatchObject([{ message: expect.stringContaining('--host must') }]);
});

test('the rewrite that a forget elsewhere has left owing waits for the end of a turn', async () => {
  const box = sandbox();
  const database = join(box.home, 'memory.db');
  const open = () => openMemory({ database });
  const filling = open();
  const padded = (_, n) => ({ id: `m${n}`, role: 'user', content: 'ok', metadata: { pad: 'x'.repeat(60_000) } });
  await filling.scope({ userId: 'default' }).remember(Array.from({ length: 20 }, padded), { gate: false });
  await filling.close();
  const server = open();
  onTestFinished(() => server.close());
  await server.scope({ userId: 'default' }).forget({ where: { role: 'user' } });

  const chat = startHostChat(box, 'claude-code', { env: { VERBATIM_DB: database } });
  await chat.start();
  await chat.ask('When do we deploy?');
  expect(statSync(database).size).toBeGreaterThan(1_000_000);
  await chat.answer('On Tuesdays.');
  expect(statSync(database).size).toBeLessThan(500_000);
});
