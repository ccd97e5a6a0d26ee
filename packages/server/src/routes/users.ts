import { z } from '@hono/zod-openapi';
import type { Memory, ScopeSummary } from '@verbatim-memory/core';
import { queryNumber, shared, text } from '../schemas/inputs.ts';
import { pageOf } from '../schemas/results.ts';
import type { Tokens } from '../tokens.ts';
import type { AddRoute } from '../user-routes.ts';

const DAY_SECONDS = 86_400;
const JSON_LINES = 'application/x-ndjson';
const CHUNK_LENGTH = 64 * 1024;

export function addUserRoutes(add: AddRoute, tokens: Tokens): void {
  add({
    name: 'listScopes',
    summary: "Gives the user's scopes a page at a time",
    method: 'get',
    path: '/scopes',
    needs: 'user',
    input: { limit: queryNumber, cursor: text },
    result: pageOf('scopes', z.object({ userId: z.string(), agentId: text, messages: z.int() })),
    run: ({ memory, key: { userId }, input }) => memory.scopes({ ...input, userId }),
  });

  add({
    name: 'exportUser',
    summary: "All of the user's scopes as JSON Lines, each under a header that names it",
    method: 'get',
    path: '/export',
    needs: 'user',
    result: JSON_LINES,
    async run({ memory, key: { userId } }) {
      // Before the answer begins, so that a failing store still gets its status and code.
      const scopes = await scopesOf(memory, userId);
      return new Response(ReadableStream.from(exportOf(memory, scopes)), { headers: { 'Content-Type': JSON_LINES } });
    },
  });

  add({
    name: 'eraseUser',
    summary: "Deletes all of the user's scopes, and says how much went",
    method: 'delete',
    path: '',
    needs: 'user',
    result: z.object({ scopes: z.int(), messages: z.int() }),
    run: ({ memory, key }) => memory.eraseUser(key.userId),
  });

  add({
    name: 'createToken',
    summary: "Makes a token that opens only this user's routes, and MCP",
    method: 'post',
    path: '/tokens',
    needs: 'application',
    input: {
      expiresIn: z
        .int()
        .min(1)
        .max(366 * DAY_SECONDS)
        .default(DAY_SECONDS)
        .describe('In seconds.'),
      shared: shared.optional(),
    },
    result: z.object({ token: z.string(), expiresAt: z.iso.datetime() }),
    async run({ key, input: { expiresIn = DAY_SECONDS } }) {
      const expiresAt = new Date((Math.ceil(Date.now() / 1000) + expiresIn) * 1000);
      return { token: await tokens.issue(key, expiresAt), expiresAt };
    },
  });
}

async function scopesOf(memory: Memory, userId: string, after?: string): Promise<ScopeSummary[]> {
  const { scopes, cursor } = await memory.scopes({ userId, cursor: after, limit: 1000 });
  return cursor === undefined ? scopes : [...scopes, ...(await scopesOf(memory, userId, cursor))];
}

async function* exportOf(memory: Memory, scopes: readonly ScopeSummary[]): AsyncGenerator<Uint8Array> {
  let lines = '';
  for (const summary of scopes) {
    for await (const record of memory.scope({ userId: summary.userId, agentId: summary.agentId }).export()) {
      lines += `${JSON.stringify(record.type === 'header' ? { ...record, ...summary } : record)}\n`;
      if (lines.length < CHUNK_LENGTH) continue;
      yield Buffer.from(lines);
      lines = '';
    }
  }
  if (lines !== '') yield Buffer.from(lines);
}
