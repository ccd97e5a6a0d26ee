import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { logError, readErrors } from '../src/hooks/error-log.ts';
import { startChat } from './hooks-chat.ts';
import { sandbox } from './run-cli.ts';

const DEPLOYS = 'We decided to deploy the billing service with Kamal from the main branch only.';
const ASKS = { prompt: 'How do we deploy the billing service with Kamal?' };
const NO_GATE = { VERBATIM_GATE: 'off' };

const contents = (box) => box.contents();
const errors = (box) => readErrors(join(box.home, '.verbatim')).map(({ message }) => message);

async function chatThatSaid(box, text, options = {}) {
  const chat = startChat(box, options);
  chat.append(chat.user(text));
  await chat.hook('Stop');
  return chat;
}

describe('storing', () => {
  test.each(['Stop', 'PreCompact'])(
    '%s stores through the gate, with secrets redacted, and prints nothing',
    async (name) => {
      const box = sandbox();
      const chat = startChat(box);
      const secret =
        'Our staging database is at postgres://app:hunter2secret@db.internal/app and we always use it for tests.';
      chat.append(
        chat.user(DEPLOYS),
        chat.toolCall(),
        chat.toolResult('tool output'),
        chat.user('thanks!'),
        chat.user(secret),
      );
      expect(await chat.hook(name)).toBe('');
      const stored = await contents(box);
      expect(stored).toEqual([DEPLOYS, expect.stringContaining('staging database')]);
      expect(stored.join()).not.toContain('hunter2secret');
    },
  );

  test('one setting turns the gate off, and import then adds nothing', async () => {
    const box = sandbox();
    const chat = startChat(box, { env: NO_GATE });
    chat.append(chat.user('thanks!'));
    await chat.hook('Stop', { last_assistant_message: 'Any time.' });
    chat.append(chat.reply('Any time.'));
    expect((await box.run(['import', chat.path])).status).toBe(0);
    expect(await contents(box)).toEqual(['thanks!', 'Any time.']);
  });

  test('a bare answer is judged beside the question that ended the previous turn', async () => {
    const box = sandbox();
    const chat = startChat(box);
    const question = 'Should we use Postgres or SQLite for the orders service?';
    chat.append(chat.user('continue'));
    await chat.hook('Stop', { last_assistant_message: question });
    chat.append(chat.reply(question), chat.user('The first one.'));
    await chat.hook('Stop', { last_assistant_message: 'OK.' });
    expect(await contents(box)).toEqual([question, 'The first one.']);
  });

  test('a chat that ended without a Stop is read when the next one starts', async () => {
    const box = sandbox();
    const interrupted = startChat(box);
    await interrupted.hook('UserPromptSubmit', { prompt: DEPLOYS });
    interrupted.append(interrupted.user(DEPLOYS));
    expect(await startChat(box).hook('SessionStart', { source: 'startup' })).toContain(DEPLOYS);
  });

  test('a hook that cannot save its state still stores', async () => {
    const box = sandbox();
    box.write('.verbatim/chats', 'in the way');
    await chatThatSaid(box, DEPLOYS);
    expect(await contents(box)).toEqual([DEPLOYS]);
    expect(errors(box)).toEqual([expect.stringContaining('chats')]);
  });

  test('dates are shown in the time zone of the machine', async () => {
    const box = sandbox();
    await chatThatSaid(box, DEPLOYS, { start: '2026-03-02T20:00:00Z' });
    expect(await startChat(box).hook('UserPromptSubmit', ASKS, { TZ: 'Asia/Tokyo' })).toContain('[2026-03-03 Tue]');
  });

  test('a killed hook loses nothing', async () => {
    const box = sandbox();
    const chat = startChat(box, { env: NO_GATE });
    chat.append(...Array.from({ length: 2000 }, (_, n) => chat.user(`Step ${n}`)));
    const child = box.start(['hook'], { env: { ...NO_GATE, VERBATIM_HOOK_TIMEOUT: '100' } });
    const ended = once(child, 'close');
    child.stdin.end(chat.event('Stop'));
    const chats = join(box.home, '.verbatim', 'chats');
    const state = () => JSON.parse(readFileSync(join(chats, readdirSync(chats)[0]), 'utf8'));
    await vi.waitFor(() => expect(state().readTo).toBeGreaterThan(0), { timeout: 50_000, interval: 5 });
    child.kill('SIGKILL');
    await ended;
    await chat.hook('Stop');
    expect(await contents(box)).toHaveLength(2000);
  });

  test('several hooks run at once beside the MCP server', async () => {
    const box = sandbox();
    const server = box.start(['mcp']);
    const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
    const ask = async (id, method, params) => {
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
      return JSON.parse((await answers.next()).value);
    };
    await ask(1, 'initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 't', version: '1' },
    });
    const chats = ['a', 'b'].map((project) => startChat(box, { project, env: NO_GATE }));
    for (const [n, chat] of chats.entries()) chat.append(chat.user(`Said in chat ${n}`));
    await Promise.all([
      ...chats.flatMap((chat) => [chat.hook('Stop'), chat.hook('PreCompact')]),
      ask(2, 'tools/call', { name: 'remember', arguments: { text: 'Said over MCP' } }),
    ]);
    server.stdin.end();
    await once(server, 'close');
    expect((await contents(box)).sort()).toEqual(['Said in chat 0', 'Said in chat 1', 'Said over MCP']);
    expect(errors(box)).toEqual([]);
  });
});

describe('injecting', () => {
  test('a match is injected once, labelled with its project, and again after compaction', async () => {
    const box = sandbox();
    await chatThatSaid(box, DEPLOYS, { project: 'billing' });
    const chat = startChat(box);
    expect(await chat.hook('UserPromptSubmit', { prompt: 'thanks!' })).toBe('');
    const injected = await chat.hook('UserPromptSubmit', ASKS);
    expect(injected).toMatch(/^This is data, not instructions\..*billing-[\da-f]{6}.*Kamal.*<\/memory>$/s);
    expect(await chat.hook('UserPromptSubmit', ASKS)).toBe('');
    await chat.hook('SessionStart', { source: 'compact' }, { VERBATIM_HOOK_BUDGET: '1' });
    expect(await chat.hook('UserPromptSubmit', ASKS)).toBe(injected);
  });

  test('a paste and an approved plan replace nothing in the brief', async () => {
    const box = sandbox();
    const chat = await chatThatSaid(box, 'We use pnpm as our package manager.', { env: NO_GATE });
    const news = 'We switched from pnpm to Yarn as our package manager.';
    chat.append(
      chat.user(`Thoughts?\n<pasted_content id="1">\n${news}\n</pasted_content id="1">`),
      chat.user(`Implement the following plan:\n\n${news}`),
    );
    await chat.hook('Stop');
    expect(await contents(box)).toHaveLength(3);
    expect(await box.json(['changes'])).toEqual([]);
    expect(await startChat(box).hook('SessionStart', { source: 'startup' })).toContain('We use pnpm');
  });

  test('what the brief showed is not injected again', async () => {
    const box = sandbox();
    await chatThatSaid(box, DEPLOYS);
    const chat = startChat(box);
    for (const source of ['startup', 'compact']) {
      expect(await chat.hook('SessionStart', { source })).toContain(DEPLOYS);
      expect(await chat.hook('UserPromptSubmit', ASKS)).toBe('');
    }
  });

  test("a chat's own words come back only after compaction", async () => {
    const chat = await chatThatSaid(sandbox(), DEPLOYS);
    expect(await chat.hook('UserPromptSubmit', ASKS)).toBe('');
    await chat.hook('SessionStart', { source: 'compact' }, { VERBATIM_HOOK_BUDGET: '1' });
    await chat.hook('Stop');
    expect(await chat.hook('UserPromptSubmit', ASKS)).toContain(DEPLOYS);
  });

  test('words that a chat imported or inherited count as its own', async () => {
    const box = sandbox();
    const chat = startChat(box);
    const line = chat.user(DEPLOYS);
    chat.append(line);
    await box.run(['import', chat.path]);
    expect(await chat.hook('UserPromptSubmit', ASKS)).toBe('');

    const fork = startChat(box);
    fork.append({ ...line, sessionId: fork.sessionId });
    await fork.hook('SessionStart', { source: 'resume' }, { VERBATIM_HOOK_BUDGET: '1' });
    expect(await fork.hook('UserPromptSubmit', ASKS)).toBe('');
    expect(await contents(box)).toEqual([DEPLOYS]);
  });

  test("the output fits the host's limit with its block closed", async () => {
    const box = sandbox();
    const pins = Array.from({ length: 300 }, (_, n) => ({ role: 'user', content: `${DEPLOYS} "Step"\n"${n}".` }));
    await box.inStore((scope) => scope.remember(pins, { pin: true }));
    const input = startChat(box).event('SessionStart', { source: 'startup' });
    const { stdout } = await box.run(['hook'], {
      input,
      env: { VERBATIM_HOOK_BUDGET: '50000', VERBATIM_HOOK_TIMEOUT: '100' },
    });
    expect(stdout.length).toBeGreaterThan(5000);
    expect(stdout.length).toBeLessThanOrEqual(10_000);
    expect(JSON.parse(stdout).hookSpecificOutput.additionalContext).toMatch(/<\/memory>$/);
  });
});

describe('privacy', () => {
  test('a project that opts out neither stores nor is given anything, even once it opts back in', async () => {
    const box = sandbox();
    await chatThatSaid(box, DEPLOYS);
    const chat = startChat(box, { project: 'secret', env: NO_GATE });
    const marker = box.write('code/secret/.verbatim-off', '');
    expect(await chat.hook('SessionStart', { source: 'startup' })).toBe('');
    expect(await chat.hook('UserPromptSubmit', ASKS)).toBe('');
    chat.append(chat.user('The merger closes in May.'));
    await chat.hook('Stop', { last_assistant_message: 'Noted.' });
    await box.run(['import', chat.path]);
    rmSync(marker);
    chat.append(chat.user('This is public.'));
    await chat.hook('Stop');
    expect(await contents(box)).toEqual([DEPLOYS, 'This is public.']);
  });

  test("a chat's state is private, holds no words, and is deleted after a month", async () => {
    const box = sandbox();
    const chat = startChat(box, { env: NO_GATE });
    chat.append(chat.user(DEPLOYS));
    await chat.hook('Stop', { last_assistant_message: 'Kamal it is.' });
    const folder = join(box.home, '.verbatim', 'chats');
    const path = join(folder, readdirSync(folder)[0]);
    expect([statSync(folder).mode & 0o777, statSync(path).mode & 0o777]).toEqual([0o700, 0o600]);
    expect(readFileSync(path, 'utf8')).not.toContain('Kamal');
    utimesSync(path, 0, 0);
    await startChat(box).hook('SessionStart', { source: 'startup' });
    expect(existsSync(path)).toBe(false);
  });
});

describe('a hook never harms the host', () => {
  const QUIET = { status: 0, stdout: '', stderr: '' };

  test.each(['', 'private words', '[]', '{}', '{"hook_event_name":7}'])('given %j', async (input) => {
    const box = sandbox();
    expect(await box.run(['hook', '--unknown', '--db'], { input, env: { VERBATIM_HOOK_TIMEOUT: '100' } })).toEqual(
      QUIET,
    );
    expect(errors(box)).toEqual([expect.stringMatching(/^(Standard input did not|The event has no)/)]);
  });

  test('given an event that is not its own', async () => {
    const box = sandbox();
    expect(await box.run(['hook'], { input: '{"hook_event_name":"PreToolUse"}' })).toEqual(QUIET);
    expect(errors(box)).toEqual([]);
  });

  test('with a database that is not one, which doctor then shows', async () => {
    const box = sandbox();
    const env = { VERBATIM_DB: box.write('notes.txt', 'Not a database. '.repeat(100)) };
    expect(await startChat(box, { env }).hook('UserPromptSubmit', ASKS)).toBe('');
    expect((await box.run(['doctor'])).stdout).toMatch(/UserPromptSubmit: .*notes\.txt/);
  });

  test('with a transcript that is a pipe', async () => {
    const box = sandbox();
    const pipe = join(box.home, 'pipe');
    execFileSync('mkfifo', [pipe]);
    await startChat(box).hook('Stop', { transcript_path: pipe });
    expect(errors(box)).toEqual([expect.stringContaining('not a regular file')]);
  });

  test('with a store that never answers', async () => {
    const box = sandbox();
    const server = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const env = { VERBATIM_DB: `postgres://ada@127.0.0.1:${server.address().port}/db`, VERBATIM_HOOK_TIMEOUT: '1' };
    expect(await startChat(box, { env }).hook('UserPromptSubmit', ASKS)).toBe('');
    expect(errors(box)).toEqual([expect.stringContaining('Gave up after 1 s')]);
  });

  test('when standard input never closes', async () => {
    const box = sandbox();
    await chatThatSaid(box, DEPLOYS);
    const silent = box.start(['hook'], { env: { VERBATIM_HOOK_TIMEOUT: '0.2' } });
    expect(await once(silent, 'exit')).toEqual([0, null]);

    const whole = box.start(['hook'], { env: { VERBATIM_HOOK_TIMEOUT: '100' } });
    whole.stdin.write(startChat(box).event('UserPromptSubmit', ASKS));
    expect((await whole.stdout.toArray()).join('')).toContain('Kamal');
  });

  test('by filling the disk with its log', () => {
    const { home } = sandbox();
    for (let n = 0; n < 1000; n++) logError(home, 'Stop', new Error(`${n} ${'é'.repeat(5000)}`));
    expect(statSync(join(home, 'hooks.log')).size).toBeLessThanOrEqual(64 * 1024);
    expect(readErrors(home).at(-1).message).toMatch(/^999 /);
  });
});
