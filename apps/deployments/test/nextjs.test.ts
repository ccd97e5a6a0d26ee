import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasBrowser, launchBrowser } from '../../../packages/cli/test/chromium.ts';
import { freePort } from '../../../packages/core/test/servers/programs.ts';
import { closeAfterTest, usePostgres } from '../../../packages/core/test/stores.ts';
import { clientOf, TOKEN, user } from '../../../packages/server/test/client.ts';
import { APP, run } from './programs.ts';

const postgres = usePostgres('the Next.js recipes');
const NEXT = 'node_modules/next/dist/bin/next';
const QUIET = { NEXT_TELEMETRY_DISABLED: '1' };

const REPLY = [
  { type: 'message_start', message: { id: 'm', model: 'm', usage: { input_tokens: 1 } } },
  { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
  { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Noted.' } },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 1 } },
  { type: 'message_stop' },
];

async function startApp() {
  const prompts = [];
  const model = createServer(async (request, response) => {
    prompts.push(await text(request));
    response.setHeader('Content-Type', 'text/event-stream');
    response.end(REPLY.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(model.listen(0, '127.0.0.1'), 'listening');
  const port = await freePort();
  const env = {
    ...QUIET,
    DATABASE_URL: postgres.server.freshUrl(),
    VERBATIM_TOKEN: TOKEN,
    ANTHROPIC_API_KEY: 'unused',
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${model.address().port}`,
  };
  const args = [NEXT, 'start', 'nextjs', '--hostname', '127.0.0.1', '--port', String(port)];
  const next = spawn(process.execPath, args, { cwd: APP, env, stdio: ['ignore', 'ignore', 'inherit'] });
  onTestFinished(() => {
    next.kill('SIGKILL');
    model.close();
  });
  const url = `http://127.0.0.1:${port}`;
  const call = clientOf(fetch, TOKEN, `${url}/api/memory`);
  await vi.waitFor(async () => expect(await call('GET /health')).toMatchObject({ http: 200 }), 30_000);
  return { url, call, prompts };
}

describe.runIf(postgres.found)('a Next.js application that was built without its variables', () => {
  const unset = { DATABASE_URL: undefined, VERBATIM_TOKEN: undefined };
  beforeAll(() => run(process.execPath, [NEXT, 'build', 'nextjs'], { ...QUIET, ...unset }), 300_000);

  test('remembers from one chat to the next, and serves the same memory from its routes', async () => {
    const { url, call, prompts } = await startApp();
    for (const said of ["I'm allergic to peanuts.", 'Give me a recipe for pad thai.']) {
      const body = JSON.stringify({
        id: said,
        messages: [{ id: '1', role: 'user', parts: [{ type: 'text', text: said }] }],
      });
      const response = await fetch(`${url}/api/chat`, { method: 'POST', body, headers: { Cookie: 'user=ada' } });
      expect(await response.text()).toContain('Noted.');
    }
    expect(prompts[1]).toMatch(/allergic to peanuts.*pad thai/);
    const { token } = await call('POST /v1/users/ada/tokens', {});
    const mcp = closeAfterTest(new Client({ name: 'test', version: '1.0.0' }));
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    await mcp.connect(new StreamableHTTPClientTransport(new URL(`${url}/api/memory/mcp`), { requestInit }));
    expect((await mcp.callTool({ name: 'brief', arguments: {} })).content[0].text).toContain('peanuts');
    expect(await call('DELETE /v1/users/ada')).toEqual({ http: 200, scopes: 1, messages: 4 });
  });

  test.runIf(hasBrowser)('lets a person correct and erase their own statements', async () => {
    const { url, call } = await startApp();
    await call('POST /v1/users/ada/messages', { messages: [user("I live in Lisbon. I'm allergic to sesame.")] });
    await call('POST /v1/users/bob/messages', { messages: [user('I live in Oslo.')] });
    const page = await closeAfterTest(await launchBrowser()).newPage();
    await page.context().addCookies([{ name: 'user', value: 'ada', url }]);
    await page.goto(`${url}/settings`);
    expect(await page.locator('q').allTextContents()).toEqual(['I live in Lisbon.', "I'm allergic to sesame."]);

    const button = (quote, name) => page.getByRole('form', { name: quote }).getByRole('button', { name });
    for (const [choice, next] of [
      ['No longer true', 'Still true'],
      ['Still true', 'No longer true'],
      ['Keep private', 'Not private'],
    ]) {
      await button('Lisbon', choice).click();
      await button('Lisbon', next).waitFor();
    }
    await button('sesame', 'Forget').click();
    await page.getByText('sesame').waitFor({ state: 'detached' });
    const { statements } = await call('GET /v1/users/ada/statements');
    expect(statements).toMatchObject([{ quote: 'I live in Lisbon.', status: 'holds', private: true }]);
  });
});
