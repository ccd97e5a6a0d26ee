import { expect, test } from 'vitest';
import { newScope, user } from '../../test/new-scope.ts';

const reply = (id, sessionId, content) => ({ role: 'assistant', id, sessionId, content });

test('each echo has its words, and one that only shares a code in another chat is not sure', async () => {
  const scope = newScope();
  await scope.remember([
    user("I'm allergic to peanuts. My locker code is 7741.", { id: 'said', sessionId: 'a' }),
    reply('curry', 'a', 'Given your peanut allergy, I chose the curry.'),
    reply('order', 'b', 'Order 7741 has shipped.'),
    reply('legumes', 'b', 'Peanuts are legumes.'),
  ]);
  const curry = { messageId: 'curry', matched: ['peanut', 'allergy'], isSure: true };
  expect(await scope.echoes('said')).toEqual([curry, { messageId: 'order', matched: ['7741'], isSure: false }]);

  const [allergy] = (await scope.statements({ where: { contains: 'peanuts' } })).statements;
  expect(await scope.echoes({ statement: allergy.id })).toEqual([curry]);
  expect(await scope.count()).toBe(4);
  await expect(scope.echoes('other')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(scope.echoes({ where: {} })).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});

test('a short clause that is said again word for word is an echo in its chat, and a private one anywhere', async () => {
  const scope = newScope();
  const said = 'The piano is in the cellar.';
  await scope.remember([
    ...[said, 'ok', 'ok', 'ok'].map((content, at) => user(content, { id: `m${at}`, sessionId: 'a' })),
    reply('here', 'a', said),
    reply('elsewhere', 'b', said),
    reply('alike', 'b', 'A cellar is too damp for a piano.'),
  ]);
  const sure = async () => (await scope.echoes('m0')).flatMap(({ messageId, isSure }) => (isSure ? messageId : []));
  expect(await sure()).toEqual(['here']);

  const marks = [{ start: 0, end: said.length, category: 'personal', private: true }];
  const secret = { type: 'message', id: 'secret', role: 'user', content: said, createdAt: '2020-01-01', marks };
  await scope.import([secret]);
  expect((await scope.echoes('secret')).map(({ messageId }) => messageId)).toEqual(['here', 'elsewhere']);
});
