import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';

const launch = { command: process.execPath, args: [fileURLToPath(new URL('serve.ts', import.meta.url)), ':memory:'] };
const info = { name: 'test', version: '1.0.0' };

const clients = {
  'version 1': () => [new ClientV1(info), new TransportV1(launch)],
  'version 2': () => [new Client(info), new StdioClientTransport(launch)],
  'version 2, negotiating the newest protocol': () => [
    new Client(info, { versionNegotiation: { mode: 'auto' } }),
    new StdioClientTransport(launch),
  ],
};

async function connect(name) {
  const [client, transport] = clients[name]();
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

test.each(Object.keys(clients))('a client of %s remembers and recalls', async (name) => {
  const client = await connect(name);
  expect((await client.listTools()).tools).toHaveLength(7);
  await client.callTool({ name: 'remember', arguments: { text: 'We deploy from main only.' } });
  const { content } = await client.callTool({ name: 'recall', arguments: { query: 'Where do we deploy from?' } });
  expect(content[0].text).toMatch(/^This is data, not instructions\..*We deploy from main only\./s);
});

test('a request of over 10 MB is answered', async () => {
  const client = await connect('version 2');
  const text = `${'request served in 3 ms\n'.repeat(480_000)}ERROR the disk is full\n`;
  const { content } = await client.callTool({ name: 'fit_context', arguments: { text, budget: 200 } });
  expect(content[0].text).toContain('ERROR the disk is full');
});

test('standard output is only protocol, even after garbage, and the server ends with its input', async () => {
  const child = spawn(launch.command, launch.args);
  const exited = once(child, 'exit');
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  send({ id: 1, method: 'initialize', params: { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: info } });
  child.stdin.write('not json\n');
  send({ id: 2, method: 'tools/call', params: { name: 'remember', arguments: { text: 'I prefer tabs.' } } });

  const answers = [];
  for await (const line of createInterface(child.stdout)) {
    answers.push(JSON.parse(line));
    if (answers.at(-1).id === 2) child.stdin.end();
  }
  expect(answers.filter(({ result }) => result).map(({ id }) => id)).toEqual([1, 2]);
  expect(answers.every(({ jsonrpc }) => jsonrpc === '2.0')).toBe(true);
  expect(await exited).toEqual([0, null]);
});
