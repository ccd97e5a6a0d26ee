import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { closeAfterTest, usePostgres } from '../../core/test/stores.ts';
import { clientOf, TOKEN, user } from '../../server/test/client.ts';
import { sandbox } from './run-cli.ts';

const postgres = usePostgres('two servers on one database');
const env = { VERBATIM_TOKEN: TOKEN };
const headers = { Authorization: `Bearer ${TOKEN}`, 'Content-Type': 'application/json' };

async function serve(flags = [], box = sandbox()) {
  const child = box.start(['serve', '--port', '0', ...flags], { env });
  const [log, exit] = [text(child.stderr), once(child, 'exit')];
  onTestFinished(() => child.kill('SIGKILL') && exit);
  const [line] = await once(createInterface(child.stdout), 'line');
  const url = /http:\S+/.exec(line)[0];
  return { ...box, child, url, log, exit, call: clientOf(fetch, TOKEN, url) };
}

test('it does not start without a token, on a bad database or on a port in use', async () => {
  const { run, url, home } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  for (const [flags, variables, cause] of [
    [['--port', '0'], { VERBATIM_TOKEN: ' ' }, 'needs a secret in VERBATIM_TOKEN'],
    [['--port', '0', '--db', home], env, home],
    [['--port', new URL(url).port], env, 'it is in use'],
    [['--port', '0', '--user', 'ada'], env, 'Leave out --user'],
  ]) {
    expect(await run(['serve', ...flags], { env: variables })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
});

test("the manual's Python example runs, and the log holds none of its words", async () => {
  const { url, child, log, write } = await serve();
  const page = readFileSync(new URL('../../../docs/server.md', import.meta.url), 'utf8');
  const script = write('example.py', /```python\n(.*?)```/s.exec(page)[1]);
  const variables = { PATH: process.env.PATH, VERBATIM_URL: url, ...env };
  const { stdout } = await promisify(execFile)('python3', [script], { env: variables });
  expect(stdout).toMatch(/user: We deploy from main only\..*allergic to peanuts.*pad thai/s);
  child.kill();
  expect(await log).toMatch(/^POST \/v1\/users\/:userId\/turns\/reply 200 [\d.]+ ms$/m);
  expect(await log).not.toMatch(/peanuts|deploy|ada/);
});

test('SIGTERM finishes a call under way, and waits for no idle client', async () => {
  const { url, child, exit, call, inStore } = await serve();
  const { token } = await call('POST /v1/users/default/tokens', {});
  const mcp = new Client({ name: 'test', version: '1.0.0' });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await mcp.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit }));
  await mcp.callTool({ name: 'remember', arguments: { text: 'Said over MCP.' } });
  const silent = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void silent.destroy());

  const slow = request(`${url}/v1/users/default/messages`, {
    method: 'POST',
    headers: { ...headers, Expect: '100-continue' },
  });
  await once(slow, 'continue');
  child.kill('SIGTERM');
  await vi.waitFor(
    () => expect(once(connect(Number(new URL(url).port), '127.0.0.1'), 'connect')).rejects.toThrow(),
    10_000,
  );
  const [response] = await once(slow.end(JSON.stringify({ messages: [user('Said while it stopped.')] })), 'response');
  expect([response.statusCode, response.headers.connection]).toEqual([200, 'close']);
  expect(await exit).toEqual([0, null]);
  const { messages } = await inStore((scope) => scope.list());
  expect(messages.map(({ content }) => content)).toEqual(['Said over MCP.', 'Said while it stopped.']);
}, 20_000);

test('a body over the limit gets its answer, and the server goes on', async () => {
  const { call } = await serve(['--max-body', '1000']);
  const huge = await call('POST /v1/users/ada/messages', { messages: [user('x'.repeat(3e6))] });
  expect(huge).toMatchObject({ http: 413, error: { code: 'TOO_LARGE' } });
  expect(await call('GET /health')).toMatchObject({ http: 200 });
});

test("a user's export is imported into the same scopes, or under another name", async () => {
  const { url, call } = await serve();
  for (const query of ['', '?agentId=coach'])
    await call(`POST /v1/users/ada/messages${query}`, { messages: [user(`Hello${query}`)] });
  const input = await (await fetch(`${url}/v1/users/ada/export`, { headers })).text();
  const { json, home } = sandbox();
  for (const flags of [['--by-user'], ['--user', 'bob']]) await json(['import', ...flags], { input });
  const { scopes } = await closeAfterTest(openMemory({ database: `${home}/.verbatim/memory.db` })).scopes();
  expect(scopes).toEqual(
    ['ada', 'bob'].flatMap((userId) => [undefined, 'coach'].map((agentId) => ({ userId, agentId, messages: 1 }))),
  );
});

test.runIf(postgres.found)(
  'of two servers on one Postgres, one is killed under load, and no acknowledged write is lost',
  async () => {
    const database = postgres.server.freshUrl();
    const [victim, survivor] = await Promise.all([serve(['--db', database]), serve(['--db', database])]);
    const [CALLS, KILL_AT, USERS] = [240, 100, 3];
    const messagesOf = (n) => ['a', 'b'].map((part) => user(`Parcel ${n}${part} has arrived.`, { id: `${n}${part}` }));
    const send = (server, n) => server.call(`POST /v1/users/u${n % USERS}/messages`, { messages: messagesOf(n) });
    const [acknowledged, unanswered] = [[], []];
    let next = 0;
    const work = async (server) => {
      while (next < CALLS) {
        const n = next++;
        const result = await send(server, n).catch(() => undefined);
        if (!result) return unanswered.push(n);
        expect(result.http).toBe(200);
        if (acknowledged.push({ n, server }) === KILL_AT) victim.child.kill('SIGKILL');
      }
    };
    await Promise.all([victim, survivor].flatMap((server) => Array.from({ length: 6 }, () => work(server))));
    expect(unanswered).toHaveLength(6);
    expect(acknowledged.filter(({ server }) => server === victim).length).toBeGreaterThan(0);

    const memory = closeAfterTest(openMemory({ database }));
    const scopeOf = (n) => memory.scope({ userId: `u${n % USERS}` });
    const storedOf = async (n) =>
      (await Promise.all(messagesOf(n).map(({ id }) => scopeOf(n).get(id)))).flatMap((found) => found?.content ?? []);
    for (const { n } of acknowledged) expect(await storedOf(n)).toEqual(messagesOf(n).map(({ content }) => content));
    for (const n of unanswered) {
      expect([0, 2]).toContain((await storedOf(n)).length);
      expect(await send(survivor, n)).toMatchObject({ http: 200 });
    }
    for (let n = 0; n < USERS; n++) {
      expect(await scopeOf(n).count()).toBe((2 * CALLS) / USERS);
      expect(await scopeOf(n).check()).toEqual({ problems: [] });
    }
  },
);
