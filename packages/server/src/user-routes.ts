import { isUtf8 } from 'node:buffer';
import { type OpenAPIHono, type RouteConfig, z } from '@hono/zod-openapi';
import type { Memory, Scope, ScopeOptions, SharedScope } from '@verbatim-memory/core';
import { invalid } from '@verbatim-memory/core/internal';
import type { Context, Next } from 'hono';
import { Refusal } from './errors.ts';
import { errorBody } from './schemas/results.ts';
import { type Grant, permitted } from './tokens.ts';

export interface Env {
  Variables: { grant?: Grant };
}

type Fields = Record<string, z.ZodType>;

interface Call<Input> {
  /** The query's fields and the body's, without those that name the scope. */
  input: Omit<Input, 'shared'>;
  /** The `{id}` in the path, if there is one. */
  id: string;
  key: ScopeOptions;
  scope: Scope;
  memory: Memory;
}

interface UserRoute<Shape extends Fields> {
  name: string;
  summary: string;
  method: 'get' | 'post' | 'patch' | 'delete';
  /** What follows `/v1/users/{userId}`. */
  path: string;
  /** In the body of a POST or a PATCH, and otherwise in the query. */
  input?: Shape;
  /** Of a JSON result. A route that gives its own `Response` names the media type instead. */
  result: z.ZodType | string;
  /** What it needs beyond a token for the scope: one for all of the user's scopes, or the application's. */
  needs?: 'user' | 'application';
  run(call: Call<z.output<z.ZodObject<Shape>>>): Promise<object>;
}

export type AddRoute = <Shape extends Fields = Record<never, never>>(route: UserRoute<Shape>) => void;

export function json(
  description: string,
  schema: z.ZodType,
): { description: string; content: object & Record<string, { schema: z.ZodType }> } {
  return { description, content: { 'application/json': { schema } } };
}

/** Every route of a user's is added through this, so that none can reach a scope that its token does not open. */
export function userRoutes(app: OpenAPIHono<Env>, memory: Memory): AddRoute {
  return (route) => {
    app.openapi(configOf(route as UserRoute<Fields>), async (context: Context<Env>) => {
      const valid = context.req.valid.bind(context.req) as (target: string) => object | undefined;
      const { userId, id = '' } = valid('param') as { userId: string; id?: string };
      const given = { ...valid('query'), ...valid('json') } as { agentId?: string; shared?: SharedScope[] };
      const { agentId, shared, ...input } = given;
      const grant = context.get('grant') as Grant;
      const key = permitted(grant, { userId, agentId, shared });
      if (grant !== 'application' && route.needs === 'application') {
        throw new Refusal('FORBIDDEN', "This route needs the application's token.");
      }
      if (route.needs === 'user' && key.agentId !== undefined) {
        throw new Refusal('FORBIDDEN', "This route covers all of a user's agents, and this token is for one.");
      }
      const result = await route.run({ input: input as never, id, key, scope: memory.scope(key), memory });
      return result instanceof Response ? result : context.json(result);
    });
  };
}

function configOf({
  name,
  summary,
  method,
  path,
  input = {},
  result,
  needs,
}: UserRoute<Fields>): RouteConfig & { middleware: (typeof refuseGarbled)[] } {
  const hasBody = method === 'post' || method === 'patch';
  const agent =
    needs === 'user' ? {} : { agentId: z.string().optional().describe('The agent, if the memory is for one.') };
  const body = {
    ...json('', z.strictObject(input)),
    description: undefined,
    required: !z.object(input).safeParse({}).success,
  };
  return {
    operationId: name,
    summary,
    method,
    path: `/v1/users/{userId}${path}`,
    security: [{ token: [] }],
    middleware: hasBody ? [refuseGarbled] : [],
    request: {
      params: z.object({ userId: z.string(), ...(path.includes('{id}') && { id: z.string() }) }),
      query: z.strictObject({ ...agent, ...(!hasBody && input) }),
      ...(hasBody && { body }),
    },
    responses: {
      200:
        typeof result === 'string'
          ? { description: summary, content: { [result]: { schema: z.string() } } }
          : json(summary, result),
      default: json('What went wrong', errorBody),
    },
  };
}

/** Decoding would put U+FFFD in place of the bad bytes, and the words would be stored so. */
async function refuseGarbled({ req }: Context, next: Next): Promise<void> {
  if (!isUtf8(await req.arrayBuffer())) throw invalid('body', 'must be in UTF-8');
  await next();
}
