import { expect, it } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';

async function filledScope(options) {
  const scope = newScope(options);
  await scope.remember([
    user('tea at four', { id: 'c', createdAt: 3000, sessionId: 'late', metadata: { cup: { size: 2, hot: true } } }),
    user('tea at one', { id: 'a', createdAt: 1000, sessionId: 'early', project: 'kitchen', metadata: { cup: 1 } }),
    { role: 'assistant', content: 'tea at two', id: 'b', createdAt: 1000, sessionId: 'early' },
    user('I prefer green tea over coffee.', { id: 'd', createdAt: 4000, metadata: { cup: '1' } }),
  ]);
  return scope;
}

it.each([
  ['asc', ['a', 'b', 'c', 'd']],
  ['desc', ['d', 'c', 'b', 'a']],
])('pages in %s order of time, then of arrival', async (order, expected) => {
  const scope = await filledScope();
  const pages = [await scope.list({ order, limit: 1 })];
  while (pages.at(-1).cursor) pages.push(await scope.list({ order, limit: 1, cursor: pages.at(-1).cursor }));
  expect(pages.map(idsOf)).toEqual(expected.map((id) => [id]));
});

it.each([
  [{ sessionId: 'early' }, ['a', 'b']],
  [{ project: 'kitchen' }, ['a']],
  [{ role: 'assistant' }, ['b']],
  [{ since: 3000 }, ['c', 'd']],
  [{ until: new Date(3000) }, ['a', 'b']],
  [{ metadata: { cup: 1 } }, ['a']],
  [{ metadata: { cup: { hot: true, size: 2 } } }, ['c']],
  [{ sessionId: 'early', role: 'user' }, ['a']],
  [{ project: 'garden' }, []],
])('lists and recalls only what passes %j', async (where, expected) => {
  const scope = await filledScope();
  expect(idsOf(await scope.list({ where }))).toEqual(expected);
  expect(idsOf(await scope.recall('tea', { where }))).toEqual(expected);
});

it('lists by category', async () => {
  const extractor = ({ content }) => [
    { quote: content, category: content.includes('prefer') ? 'preference' : 'temporal' },
  ];
  const scope = await filledScope({ extractor });
  expect(idsOf(await scope.list({ category: 'preference' }))).toEqual(['d']);
});

it('gives the chats, oldest first', async () => {
  expect(await (await filledScope()).sessions()).toEqual([
    { sessionId: 'early', count: 2, firstAt: new Date(1000), lastAt: new Date(1000) },
    { sessionId: 'late', count: 1, firstAt: new Date(3000), lastAt: new Date(3000) },
  ]);
});

it.each([{ cursor: 'page 2' }, { limit: 0 }, { order: 'newest' }, { category: 'misc' }])('refuses %j', async (bad) => {
  await expect(newScope().list(bad)).rejects.toThrow(Object.keys(bad)[0]);
});
