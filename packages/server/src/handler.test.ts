import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fromJSONSchema } from 'zod';
import { freshFile } from '../../core/test/stores.ts';
import { clientOf, refusal, setUp, TOKEN, user } from '../test/client.ts';
import { createHandler } from './handler.ts';

const ADA = '/v1/users/ada';
const asJson = (value) => JSON.parse(JSON.stringify(value));
const headers = { Authorization: `Bearer ${TOKEN}`, 'Content-Type': 'application/json' };

test("results are the library's, and are as the OpenAPI document describes them", async () => {
  // A score depends on the time.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { call, memory } = setUp();
  const { http: _, ...document } = await call('GET /openapi.json');
  const checked = async (line, body) => {
    const { http, ...result } = await call(line, body);
    const [method, path] = line.replace('ada', '{userId}').split(/[ ?]/);
    const { schema } = document.paths[path][method.toLowerCase()].responses[http].content['application/json'];
    const whole = JSON.stringify({ ...schema, $defs: document.components.schemas }).replaceAll(
      'components/schemas',
      '$defs',
    );
    fromJSONSchema(JSON.parse(whole)).parse(result);
    return result;
  };
  const messages = [user("I'm allergic to sesame.", { metadata: { tier: 2 } }), user('We deploy from main only.')];
  expect((await checked(`POST ${ADA}/messages`, { messages })).stored).toHaveLength(2);

  const ada = memory.scope({ userId: 'ada' });
  const [query, where] = ['Where do we deploy from?', { metadata: { tier: 2 } }];
  const pairs = [
    [
      checked(`POST ${ADA}/recall`, { query, budget: 300, explain: true }),
      ada.recall(query, { budget: 300, explain: true }),
    ],
    [checked(`GET ${ADA}/profile?showIds=true`), ada.profile({ showIds: true })],
    [checked(`GET ${ADA}/brief?budget=500`), ada.brief({ budget: 500 })],
    [checked(`GET ${ADA}/messages?limit=1&order=desc`), ada.list({ limit: 1, order: 'desc' })],
    [checked(`GET ${ADA}/statements?where=${encodeURIComponent(JSON.stringify(where))}`), ada.statements({ where })],
    [checked(`GET ${ADA}/scopes`), memory.scopes()],
  ];
  for (const [served, own] of pairs) {
    expect(await served).toEqual(asJson(await own));
    expect(JSON.stringify(await served)).toMatch(/sesame|main only|"messages":2/);
  }
  expect(
    document.paths['/v1/users/{userId}/messages'].post.requestBody.content['application/json'].schema,
  ).toMatchObject({
    required: ['messages'],
    properties: { messages: { type: 'array', items: { $ref: '#/components/schemas/MessageInput' } } },
  });
});

test('messages and statements are corrected and forgotten', async () => {
  const { call } = setUp();
  const messages = ['a/1', 'b', 'c'].map((id) =>
    user(`I own a ${id} bike. I'm allergic to sesame.`, { id, sessionId: id }),
  );
  await call(`POST ${ADA}/messages`, { messages });
  const first = `${ADA}/messages/a%2F1`;
  const edit = { content: "I live in Porto. I'm allergic to sesame.", project: 'home', pinned: true };
  expect(await call(`PATCH ${first}`, edit)).toMatchObject({ ...edit, id: 'a/1', sessionId: 'a/1' });
  expect(await call(`PATCH ${first}`, { content: 'Lost.', project: '' })).toMatchObject(refusal(400, 'INVALID_INPUT'));

  const { statements } = await call(`GET ${ADA}/statements?where={"contains":"Porto"}`);
  const statement = `${ADA}/statements/${encodeURIComponent(statements[0].id)}`;
  expect(await call(`PATCH ${statement}`, { private: true, until: null })).toMatchObject({ private: true });
  expect(await call(`DELETE ${statement}`)).toEqual({ http: 200 });
  expect(await call(`GET ${first}`)).toMatchObject({ content: "I'm allergic to sesame." });

  expect(await call(`DELETE ${first}?dryRun=true`)).toMatchObject({ forgotten: ['a/1'] });
  expect(await call(`DELETE ${first}?dryRun=false`)).toMatchObject({ forgotten: ['a/1'] });
  expect(await call(`POST ${ADA}/forget`, { where: { sessionId: 'b' } })).toMatchObject({ forgotten: ['b'] });
  expect((await call(`GET ${ADA}/messages`)).messages).toMatchObject([{ id: 'c' }]);
});

test("a user is exported and erased with all of their agents' scopes, and nobody else is", async () => {
  const { call, handler, memory } = setUp();
  for (const path of ['ada/messages', 'ada/messages?agentId=coach', 'bob/messages']) {
    await call(`POST /v1/users/${path}`, { messages: [user(path)] });
  }
  const lines = (await (await handler(new Request(`http://127.0.0.1${ADA}/export`, { headers }))).text())
    .trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { type: 'header', userId: 'ada', messages: 1 },
    { content: 'ada/messages' },
    { type: 'header', userId: 'ada', agentId: 'coach' },
    { content: 'ada/messages?agentId=coach' },
  ]);
  expect(await call(`DELETE ${ADA}?agentId=coach`)).toMatchObject(refusal(400, 'INVALID_INPUT', 'agentId'));
  expect(await call(`DELETE ${ADA}`)).toEqual({ http: 200, scopes: 2, messages: 2 });
  expect((await memory.scopes()).scopes).toMatchObject([{ userId: 'bob' }]);
});

test('ids that look alike in a URL are different users', async () => {
  const { call, memory } = setUp();
  const ids = ['a/b', 'a%2Fb', 'a%252Fb', 'a b', 'a+b', 'é', '%E9', 'a?b#c', 'a\\b', 'ada/messages'];
  for (const id of ids) await call(`POST /v1/users/${encodeURIComponent(id)}/messages`, { messages: [user(id)] });
  for (const userId of ids)
    expect((await memory.scope({ userId }).list()).messages).toMatchObject([{ content: userId }]);
});

test.each([
  [
    `POST ${ADA}/messages`,
    { messages: [{ role: 'system', content: 'x' }] },
    refusal(400, 'INVALID_INPUT', 'messages[0].role'),
  ],
  [
    `POST ${ADA}/messages`,
    { messages: [user('x', { createdAt: 'soon' })] },
    refusal(400, 'INVALID_INPUT', 'messages[0].createdAt'),
  ],
  [`POST ${ADA}/messages`, { messages: [], userId: 'bob' }, refusal(400, 'INVALID_INPUT', 'userId')],
  [`POST ${ADA}/messages`, [], refusal(400, 'INVALID_INPUT', 'body')],
  [
    `POST ${ADA}/messages`,
    {
      messages: Array(50_000)
        .fill(0)
        .map(() => user('x')),
    },
    refusal(413, 'TOO_LARGE', 'messages'),
  ],
  [`POST ${ADA}/messages`, { messages: [user('x'.repeat(5e6))] }, refusal(413, 'TOO_LARGE', 'messages[0].content')],
  [`POST ${ADA}/messages`, { messages: [user('a', { id: '1' }), user('b', { id: '1' })] }, refusal(409, 'ID_CONFLICT')],
  [`POST ${ADA}/recall`, {}, refusal(400, 'INVALID_INPUT', 'query')],
  [`POST ${ADA}/recall?agentId=`, { query: 'x' }, refusal(400, 'INVALID_INPUT', 'agentId')],
  [`POST ${ADA}/forget`, { where: {} }, refusal(400, 'INVALID_INPUT', 'where')],
  [
    `POST ${ADA}/forget`,
    { where: { role: 'user', sessionId: null } },
    refusal(400, 'INVALID_INPUT', 'where.sessionId'),
  ],
  [`POST ${ADA}/forget`, { ids: ['1'], where: { role: 'user' } }, refusal(400, 'INVALID_INPUT', 'body')],
  [`GET ${ADA}/messages?where=oops`, undefined, refusal(400, 'INVALID_INPUT', 'where')],
  [`GET ${ADA}/messages?limit=0`, undefined, refusal(400, 'INVALID_INPUT', 'limit')],
  ['GET /v1/users/%E9/messages', undefined, refusal(400, 'INVALID_INPUT', 'url')],
  [`PATCH ${ADA}/messages/none`, { content: 'x' }, refusal(404, 'NOT_FOUND')],
  [`DELETE ${ADA}/statements/none:1`, undefined, refusal(404, 'NOT_FOUND')],
  [`DELETE ${ADA}/`, undefined, refusal(404, 'NOT_FOUND')],
])('%s is refused with a code (%#), and stores nothing', async (line, body, expected) => {
  const { call, memory } = setUp();
  expect(await call(line, body)).toMatchObject(expected);
  expect(await memory.scopes()).toEqual({ scopes: [] });
});

test.each([
  ['over the limit', JSON.stringify({ messages: [user('x'.repeat(300))] }), {}, 413],
  ['over the limit, and of no stated length', new Blob(['x'.repeat(300)]).stream(), {}, 413],
  ['not JSON', '{"messages": [secret', {}, 400],
  ['not UTF-8', Buffer.from(JSON.stringify({ messages: [user('café')] }), 'latin1'), {}, 400],
  ['a form', '{"messages":[]}', { 'Content-Type': 'application/x-www-form-urlencoded' }, 415],
])('a body that is %s is refused', async (_, body, more, status) => {
  const request = new Request(`http://127.0.0.1${ADA}/messages`, {
    method: 'POST',
    body,
    duplex: 'half',
    headers: { ...headers, ...more },
  });
  const response = await setUp({ maxBodyBytes: 200 }).handler(request);
  expect(response.status).toBe(status);
  expect((await response.json()).error.message).toMatch(/200 bytes|valid JSON|UTF-8/);
});

test('the log holds no text or id, even of a request that fails', async () => {
  const { call, log, memory } = setUp();
  await call('POST /v1/users/secret/messages', {
    messages: [user('A secret.', { id: 'secret' }), user('b', { id: 'secret' })],
  });
  await call('GET /secret?secret');
  memory.scope = () => JSON.parse('secret\n    at secret');
  expect(await call('POST /v1/users/secret/recall', { query: 'secret' })).toMatchObject(refusal(500, 'INTERNAL'));
  expect(log).toMatchObject([
    { method: 'POST', route: '/v1/users/:userId/messages', status: 409, code: 'ID_CONFLICT' },
    { route: '*', status: 404 },
    { status: 500, failure: expect.stringContaining('SyntaxError') },
  ]);
  expect(JSON.stringify(log)).not.toContain('secret');
});

test('health needs no token, and tells a stranger no more than the code of a failure', async () => {
  const well = setUp();
  expect(await clientOf(well.handler, '')('GET /health')).toEqual({ http: 200, status: 'ok' });
  expect(well.log).toMatchObject([{ route: '/health' }]);
  const folder = freshFile().replace('memory.db', '');
  const { handler, call } = setUp({}, { database: folder });
  const { http, error } = await clientOf(handler, '')('GET /health');
  expect([http >= 500, error.code.startsWith('STORE_'), error.message.includes(folder)]).toEqual([true, true, false]);
  expect((await call(`GET ${ADA}/export`)).error).toEqual({
    code: error.code,
    message: expect.stringContaining('verbatim-'),
  });
});

test('it can be mounted in a Hono application', async () => {
  const { handler } = setUp({ basePath: '/memory' });
  const call = clientOf(new Hono().all('/memory/*', (context) => handler(context.req.raw)).fetch);
  expect(await call(`POST /memory${ADA}/messages`, { messages: [user('Hello.')] })).toMatchObject({ http: 200 });
  expect(await call(`POST /memory${ADA}/recall`, {})).toMatchObject(refusal(400, 'INVALID_INPUT', 'query'));
  expect(Object.keys((await call('GET /memory/openapi.json')).paths)).toContain('/memory/v1/users/{userId}/recall');
});

test('without a secret it serves nothing', async () => {
  expect(() => createHandler({ memory: setUp().memory })).toThrow('options.token is required');
  for (const token of [undefined, '', ' ']) {
    const { handler, log } = setUp({ token });
    for (const sent of ['', 'undefined'])
      expect(await clientOf(handler, sent)(`GET ${ADA}/messages`)).toMatchObject({ http: 500 });
    expect(log[0].failure).toContain('is its variable set?');
  }
});
