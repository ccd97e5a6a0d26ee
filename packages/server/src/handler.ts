import { OpenAPIHono, z } from '@hono/zod-openapi';
import { invalid } from '@verbatim-memory/core/internal';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { matchedRoutes } from 'hono/route';
import manifest from '../package.json' with { type: 'json' };
import { failureOf, Refusal, toMemoryError } from './errors.ts';
import { checkHandlerOptions, DEFAULT_MAX_BODY_BYTES, type HandlerOptions, type RequestEvent } from './options.ts';
import { addBlockRoutes } from './routes/blocks.ts';
import { mcpRoute } from './routes/mcp.ts';
import { addMessageRoutes } from './routes/messages.ts';
import { addStatementRoutes } from './routes/statements.ts';
import { addTurnRoutes } from './routes/turns.ts';
import { addUserRoutes } from './routes/users.ts';
import { errorBody } from './schemas/results.ts';
import { Tokens } from './tokens.ts';
import { type Env, json, userRoutes } from './user-routes.ts';

export type Handler = (request: Request) => Promise<Response>;

/**
 * Serves a memory over HTTP: its routes, their OpenAPI document, and MCP.
 *
 * @example
 * const handler = createHandler({ memory, token: process.env.VERBATIM_TOKEN, basePath: '/api/memory' });
 * export { handler as GET, handler as POST, handler as PATCH, handler as DELETE };
 */
export function createHandler(options: HandlerOptions): Handler {
  checkHandlerOptions(options);
  const { memory, basePath = '/', maxBodyBytes = DEFAULT_MAX_BODY_BYTES, onRequest = logFailure } = options;
  const tokens = new Tokens(options.token);
  const limit = `${maxBodyBytes.toLocaleString('en-US')} bytes`;

  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw toMemoryError(result.error, result.target);
    },
  }).basePath(basePath);
  app.onError(answerError);
  app.use(reporting(onRequest), async (context, next) => {
    context.header('Cache-Control', 'no-store');
    tokens.checkIsSet();
    checkUrl(context.req.url);
    await next();
  });

  app.openapi(HEALTH, async (context) => {
    await memory.scopes({ limit: 1 });
    return context.json({ status: 'ok' }, 200);
  });
  let document: object | undefined;
  app.get('/openapi.json', (context) => {
    const info = { title: 'Verbatim', version: manifest.version, description: `A body may be up to ${limit}.` };
    document ??= app.getOpenAPI31Document({ openapi: '3.1.0', info });
    return context.json(document);
  });
  app.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });

  // Whatever is added below needs a token.
  app.use(async (context, next) => {
    context.set('grant', await tokens.grantOf(context.req.header('Authorization')));
    await next();
  });
  const refuseBody = (): never => {
    throw new Refusal('TOO_LARGE', `The body is over ${limit}. Send it in several requests.`);
  };
  app.use(bodyLimit({ maxSize: maxBodyBytes, onError: refuseBody }));

  const add = userRoutes(app, memory);
  addMessageRoutes(add);
  addBlockRoutes(add);
  addStatementRoutes(add);
  addTurnRoutes(add, options);
  addUserRoutes(add, tokens);
  app.all('/mcp', mcpRoute(memory, maxBodyBytes));
  app.notFound((context) =>
    answerError(new Refusal('NOT_FOUND', 'There is no such route. See /openapi.json.'), context),
  );
  return async (request) => app.fetch(copyable(request));
}

/** The limit on bodies copies a request of no stated length, which fails on the proxy that Next.js passes for one. */
function copyable(request: Request): Request {
  return request.headers.has('Content-Length') || !request.body ? request : new Request(request.url, request);
}

const HEALTH = {
  operationId: 'health',
  summary: 'Whether the database answers',
  method: 'get',
  path: '/health',
  responses: { 200: json('It does', z.object({ status: z.string() })), default: json('It does not', errorBody) },
} as const;

/** The router would leave a bad escape as it is, and so take `%E9` and `%25E9` for the same user. */
function checkUrl(url: string): void {
  try {
    decodeURIComponent(url);
  } catch {
    throw invalid('url', 'must be percent-encoded UTF-8');
  }
}

function answerError(error: unknown, context: Context<Env>): Response {
  const { status, ...failure } = failureOf(error);
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  // A store's error may name its file or its host.
  if (status >= 500 && context.get('grant') !== 'application') failure.message = 'The server failed. Its log says why.';
  return context.json({ error: failure }, status);
}

function reporting(onRequest: (event: RequestEvent) => void): MiddlewareHandler<Env> {
  return async (context, next) => {
    const start = performance.now();
    await next();
    const { req, res, error } = context;
    const { code, message } = error ? failureOf(error) : {};
    const route = matchedRoutes(context).findLast(({ path }) => !path.endsWith('*'))?.path ?? '*';
    const failure = res.status >= 500 ? message : undefined;
    onRequest({ method: req.method, route, status: res.status, ms: performance.now() - start, code, failure });
  };
}

function logFailure({ method, route, failure }: RequestEvent): void {
  if (failure !== undefined) console.error(`Verbatim: ${method} ${route} failed: ${failure}`);
}
