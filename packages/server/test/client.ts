import { type MemoryOptions, openMemory } from '@verbatim-memory/core';
import { onTestFinished } from 'vitest';
import { createHandler, type Handler, type HandlerOptions, type RequestEvent } from '../src/index.ts';

export const TOKEN = 'the-secret-of-the-application-under-test';

/** Sends `'POST /path'` with a JSON body, and gives the status beside the fields of the answer. */
export function clientOf(send: Handler, token = TOKEN, origin = 'http://127.0.0.1') {
  return async (line: string, body?: unknown) => {
    const [method, path] = line.split(' ');
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    const response = await send(new Request(origin + path, { method, headers, body: JSON.stringify(body) }));
    return { http: response.status, ...((await response.json()) as object) };
  };
}

export function setUp(options: Partial<HandlerOptions> = {}, memoryOptions: MemoryOptions = { database: ':memory:' }) {
  const memory = openMemory(memoryOptions);
  onTestFinished(() => memory.close());
  const log: RequestEvent[] = [];
  const handler = createHandler({ memory, token: TOKEN, onRequest: (event) => log.push(event), ...options });
  const call = clientOf(handler);
  const tokenFor = async (userId: string, query = '', body = {}) =>
    (await call(`POST /v1/users/${userId}/tokens${query}`, body)).token;
  return { memory, handler, call, log, tokenFor };
}

export const user = (content: string, more = {}) => ({ role: 'user', content, ...more });
export const refusal = (http: number, code: string, field?: string) => ({
  http,
  error: { code, ...(field && { field }) },
});
