import { createMcpHandler } from '@modelcontextprotocol/server';
import type { Memory, ScopeOptions } from '@verbatim-memory/core';
import { bindScope } from '@verbatim-memory/core/adapter';
import { createMemoryServer } from '@verbatim-memory/mcp';
import type { Context } from 'hono';
import { Refusal } from '../errors.ts';
import type { Env } from '../user-routes.ts';

/** Streamable HTTP without sessions, so any server can answer any call. The scope is the token's, whatever is sent. */
export function mcpRoute(memory: Memory, maxRequestBodySize: number): (context: Context<Env>) => Promise<Response> {
  const handler = createMcpHandler(
    ({ authInfo }) => {
      const { scope, timeZone } = bindScope({ memory, ...(authInfo?.extra?.grant as ScopeOptions) }, ['shared']);
      return createMemoryServer({ scope, timeZone });
    },
    // The tools never change, and a stream that waited for that would keep the server from stopping.
    { maxRequestBodySize, maxSubscriptions: 0 },
  );
  return async (context) => {
    const grant = context.get('grant');
    if (typeof grant !== 'object') {
      throw new Refusal('FORBIDDEN', 'MCP needs a token for one user. Make one with POST /v1/users/{userId}/tokens.');
    }
    return handler.fetch(context.req.raw, {
      authInfo: { token: '', clientId: grant.userId, scopes: [], extra: { grant } },
    });
  };
}
