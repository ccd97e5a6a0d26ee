import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as FirstClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as FirstTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { setUp, TOKEN, user } from '../../test/client.ts';

const INFO = { name: 'test', version: '1.0.0' };

describe.each([
  ['version 1', () => new FirstClient(INFO), FirstTransport],
  ['version 2', () => new Client(INFO), StreamableHTTPClientTransport],
  [
    'version 2 on the newest protocol',
    () => new Client(INFO, { versionNegotiation: { mode: 'auto' } }),
    StreamableHTTPClientTransport,
  ],
])('the MCP client, %s,', (_, newClient, Transport) => {
  async function connect(handler, token) {
    const client = newClient();
    onTestFinished(() => client.close());
    const options = {
      fetch: (url, init) => handler(new Request(url, init)),
      requestInit: { headers: { Authorization: `Bearer ${token}` } },
    };
    await client.connect(new Transport(new URL('http://127.0.0.1/mcp?userId=bob'), options));
    return async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;
  }

  test("reaches its token's scope and no other", async () => {
    const { handler, memory, tokenFor } = setUp();
    await memory.scope({ userId: 'bob' }).remember(user('My locker is 77.', { id: 'bobs' }));
    const call = await connect(handler, await tokenFor('ada', '?agentId=coach'));
    await call('remember', { text: 'My locker is 41.' });
    const recalled = await call('recall', { query: 'locker' });
    expect([recalled.includes('is 41'), recalled.includes('is 77')]).toEqual([true, false]);
    await call('forget', { ids: ['bobs'] });
    expect((await memory.scopes()).scopes).toEqual([
      { userId: 'ada', agentId: 'coach', messages: 1 },
      { userId: 'bob', messages: 1 },
    ]);
  });

  test("is refused with a wrong token, and with the application's", async () => {
    const { handler, log } = setUp();
    for (const token of ['wrong', TOKEN]) await expect(connect(handler, token)).rejects.toThrow();
    expect(new Set(log.map(({ code }) => code))).toEqual(new Set(['UNAUTHORIZED', 'FORBIDDEN']));
  });
});
