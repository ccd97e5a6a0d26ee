import { expect, onTestFinished, test, vi } from 'vitest';
import { clientOf, refusal, setUp, TOKEN, user } from '../test/client.ts';

const BODIES = { remember: { messages: [] }, recall: { query: 'locker' }, beginTurn: { messages: [user('Hi')] } };
BODIES.finishTurn = { ...BODIES.beginTurn, reply: { content: 'Hello' } };

test("no route of one user's opens without a token, with a wrong one, or with another user's", async () => {
  const { call, handler, tokenFor } = setUp();
  const { paths } = await call('GET /openapi.json');
  const routes = Object.entries(paths)
    .filter(([path]) => path !== '/health')
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { operationId, requestBody }]) => [
        `${method.toUpperCase()} ${path.replace('{userId}', 'ada').replace('{id}', 'm1')}`,
        requestBody && (BODIES[operationId] ?? {}),
      ]),
    );
  expect(routes.length).toBeGreaterThan(15);

  const [own, bobs] = [await tokenFor('ada'), await tokenFor('bob')];
  const relabelled = own.replace(/[^.]*$/, bobs.split('.')[2]);
  const ofAnotherServer = (
    await clientOf(setUp({ token: 'another' }).handler, 'another')('POST /v1/users/ada/tokens', {})
  ).token;
  for (const [line, body] of routes) {
    for (const token of ['', `${TOKEN}x`, relabelled, ofAnotherServer]) {
      expect(await clientOf(handler, token)(line, body), line).toMatchObject(refusal(401, 'UNAUTHORIZED'));
    }
    expect(await clientOf(handler, bobs)(line, body), line).toMatchObject(refusal(403, 'FORBIDDEN'));
  }
});

test("a user's token reads what it was made for, and cannot widen or renew itself", async () => {
  const { call, handler, tokenFor } = setUp();
  for (const name of ['ada', 'team', 'bob'])
    await call(`POST /v1/users/${name}/messages`, { messages: [user(`The locker of ${name}.`)] });
  const ada = clientOf(handler, await tokenFor('ada', '', { shared: [{ userId: 'team', label: 'team' }] }));
  const { messages } = await ada('POST /v1/users/ada/recall', { query: 'locker' });
  expect(messages.map(({ content }) => content).sort()).toEqual(['The locker of ada.', 'The locker of team.']);

  const shared = [{ userId: 'bob', label: 'bob' }];
  for (const [line, body] of [
    ['POST /v1/users/ada/recall', { query: 'locker', shared }],
    ['POST /v1/users/ada/turns', { messages: [user('locker')], shared }],
    [`GET /v1/users/ada/brief?shared=${JSON.stringify(shared)}`],
    ['GET /v1/users/team/messages'],
    ['POST /v1/users/ada/tokens', {}],
  ]) {
    expect(await ada(line, body), line).toMatchObject(refusal(403, 'FORBIDDEN'));
  }
  expect(await ada('DELETE /v1/users/ada')).toMatchObject({ messages: 1 });
});

test("a token for one agent opens none of the user's other scopes", async () => {
  const { memory, handler, tokenFor } = setUp();
  const coach = clientOf(handler, await tokenFor('ada', '?agentId=coach'));
  await coach('POST /v1/users/ada/messages', { messages: [user('Hello.')] });
  expect((await memory.scopes()).scopes).toEqual([{ userId: 'ada', agentId: 'coach', messages: 1 }]);
  for (const line of [
    'GET /v1/users/ada/messages?agentId=chef',
    'GET /v1/users/ada/export',
    'GET /v1/users/ada/scopes',
    'DELETE /v1/users/ada',
  ]) {
    expect(await coach(line), line).toMatchObject(refusal(403, 'FORBIDDEN'));
  }
});

test('a token works on every server with the same secret, until it expires', async () => {
  const ada = clientOf(setUp().handler, await setUp().tokenFor('ada', '', { expiresIn: 60 }));
  expect(await ada('GET /v1/users/ada/messages')).toMatchObject({ http: 200 });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 62_000 });
  onTestFinished(() => vi.useRealTimers());
  expect(await ada('GET /v1/users/ada/messages')).toMatchObject(refusal(401, 'UNAUTHORIZED'));
});
