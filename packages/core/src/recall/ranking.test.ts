import { describe, expect, test } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';
import { smallTalk } from '../../test/recall/histories.ts';

const assistant = (content, more) => ({ role: 'assistant', content, ...more });
const bestOf = ({ messages }) => messages.toSorted((a, b) => b.score - a.score)[0]?.id;

async function scopeWith(messages, filler = 200) {
  const scope = newScope();
  await scope.remember([...smallTalk(filler), ...messages]);
  return scope;
}

test('finds the answer in the turn after the words that match, when chats interleave', async () => {
  const scope = await scopeWith([
    assistant('Which port does the staging proxy listen on?', { sessionId: 'a' }),
    user('The risotto needs more stock.', { id: 'other', sessionId: 'b' }),
    user('8443, since Tuesday.', { id: 'answer', sessionId: 'a' }),
  ]);
  const ids = idsOf(await scope.recall('staging proxy port', { budget: 80 }));
  expect(ids).toContain('answer');
  expect(ids).not.toContain('other');
});

test('one word said twice does not make a message the subject of a question about a category', async () => {
  const scope = await scopeWith([
    user('I always prefer window seats.', { id: 'preference' }),
    user('The travel desk moved, so the travel forms are upstairs.', { id: 'repeats' }),
  ]);
  const { messages } = await scope.recall('What are my preferences for travel?', { explain: true });
  expect(messages.find(({ id }) => id === 'preference').explain.signals).toHaveProperty('category');
  expect(messages.find(({ id }) => id === 'repeats').explain.signals).not.toHaveProperty('ownSubject');
});

test('finds an answer deep in a long reply', async () => {
  const padding = 'There is a great deal to see along the river, and the old town repays a slow walk. '.repeat(20);
  const scope = await scopeWith([
    user('Plan a weekend in Porto for me.', { sessionId: 'a' }),
    assistant(`${padding}For seafood, book Casa Azul in Matosinhos. ${padding}`, { sessionId: 'a' }),
  ]);
  for (const question of ['Which seafood place did you recommend?', 'seafood in Porto']) {
    expect((await scope.recall(question, { budget: 200 })).text).toContain('Casa Azul');
  }
});

test('takes a name for the speaker rather than for a word', async () => {
  const scope = await scopeWith([
    user('Ines, I started fencing in spring.', { id: 'bo', name: 'Bo', sessionId: 'a' }),
    user('Well, I started rowing in spring.', { id: 'ines', name: 'Ines', sessionId: 'a' }),
  ]);
  expect(bestOf(await scope.recall('What did Ines start?'))).toBe('ines');
  expect(bestOf(await scope.recall('What did Bo start?'))).toBe('bo');
});

test('finds the particular word from the general one', async () => {
  const scope = await scopeWith([user('We brought a kitten home.', { id: 'kitten' })]);
  expect(bestOf(await scope.recall('Do I have any pets?'))).toBe('kitten');
});

test('recalls a remark about a router eleven days later, in another project, among 5,000 messages', async () => {
  const remark = 'While I was in the router I changed the DHCP lease from 24 hours to 2 hours.';
  const scope = await scopeWith([user(remark, { project: 'router', sessionId: 'r', createdAt: '2026-03-02' })], 5000);
  const options = { project: 'pi', now: '2026-03-13', strict: true, budget: 300 };
  const { text } = await scope.recall('my Pi loses the NAS every two hours', options);
  expect(text).toContain(`user (project router): ${remark}`);
});

test('a question that sounds like one for a category still finds its own subject first', async () => {
  const scope = await scopeWith([
    user('Our team demo is on Tuesday.', { id: 'demo', sessionId: 'a' }),
    user('We deploy from main only, and never on a Friday.', { sessionId: 'b' }),
    user('I use npm as my package manager.', { sessionId: 'c' }),
  ]);
  expect(bestOf(await scope.recall('What day is our team demo?'))).toBe('demo');
});

test('favours this project, and hides no other', async () => {
  const scope = await scopeWith([
    user('The linter runs before each commit.', { id: 'shop', project: 'shop', sessionId: 'a' }),
    user('The linter runs before each release.', { id: 'blog', project: 'blog', sessionId: 'b' }),
  ]);
  for (const project of ['shop', 'blog']) {
    const result = await scope.recall('When does the linter run?', { project });
    expect(bestOf(result)).toBe(project);
    expect(idsOf(result)).toEqual(expect.arrayContaining(['shop', 'blog']));
  }
});

describe('dates', () => {
  const REPLIES = { '07': 'Ada', '08': 'Ben', '09': 'Cleo', '10': 'Dev' };
  const week = ['07', '08', '09', '10'].flatMap((day) => [
    assistant(`The ferry was late at pier ${day}.`, { id: `ferry-${day}`, createdAt: `2026-06-${day}T02:00Z` }),
    user(`Please warn ${REPLIES[day]}!`, { id: `noted-${day}`, createdAt: `2026-06-${day}T02:01Z` }),
  ]);
  const now = '2026-06-11T12:00Z';

  test('a question with only a date returns that day, in the time zone given', async () => {
    const scope = await scopeWith(week);
    const question = 'What did we discuss on Monday?';
    expect(idsOf(await scope.recall(question, { now, strict: true }))).toEqual(['ferry-08', 'noted-08']);
    const west = await scope.recall(question, { now, timeZone: 'America/Denver' });
    expect(idsOf(west)).toEqual(['ferry-09', 'noted-09']);
    expect(west.text).toContain('[2026-06-08 Mon]');
  });

  test('a day brings what was told of it later, and none of its idle turns', async () => {
    const scope = await scopeWith([
      user('I went to the optician yesterday.', { id: 'optician', sessionId: 'a', createdAt: '2026-06-09T10:00Z' }),
      user('We opened the stall three days ago.', { id: 'stall', sessionId: 'b', createdAt: '2026-06-10T10:00Z' }),
      user('Fixed the bicycle.', { id: 'bicycle', sessionId: 'd', createdAt: '2026-06-07T10:00Z' }),
      user('Thanks a lot!', { id: 'thanks', sessionId: 'c', createdAt: '2026-06-08T10:00Z' }),
    ]);
    expect(idsOf(await scope.recall('What did I do on Monday?', { now, strict: true }))).toEqual(['optician']);
    expect(idsOf(await scope.recall('What happened on 7 June?', { now, strict: true }))).toEqual(['bicycle', 'stall']);
  });

  test('a date picks among equal matches', async () => {
    const scope = await scopeWith(week);
    expect(bestOf(await scope.recall('Was the ferry late last Tuesday?', { now }))).toBe('ferry-09');
  });

  test('a date alone does not get round a filter', async () => {
    const scope = await scopeWith(week);
    expect(idsOf(await scope.recall('yesterday', { now, where: { role: 'user' } }))).toEqual(['noted-10']);
  });
});

describe('equal matches', () => {
  test.each([2, 30, 400])('the newest of %i wins', async (count) => {
    const versions = Array.from({ length: count }, (_, i) =>
      user(`Locker code ${1000 + i} opens it.`, { id: `v${i}`, createdAt: Date.UTC(2026, 3, 1 + i) }),
    );
    const scope = await scopeWith(versions.toReversed());
    expect(bestOf(await scope.recall('locker code'))).toBe(`v${count - 1}`);
  });

  test('a thousand copies are shown once, and leave room for a weaker match', async () => {
    const copies = Array.from({ length: 1000 }, (_, i) =>
      user('Backup finished.', { id: `c${i}`, sessionId: `c${i}` }),
    );
    const weaker = user('The backup disk is the grey one in the hall cupboard.', { id: 'disk', sessionId: 'd' });
    const scope = await scopeWith([weaker, ...copies]);
    const ids = idsOf(await scope.recall('backup finished'));
    expect(ids.filter((id) => !id.startsWith('talk'))).toEqual(['disk', 'c999']);
  });

  test('the same "yes" to two questions is two answers', async () => {
    const scope = await scopeWith([
      assistant('Shall I archive the invoices?', { sessionId: 'a' }),
      user('Yes', { id: 'first', sessionId: 'a' }),
      assistant('Shall I encrypt the invoices?', { sessionId: 'b' }),
      user('Yes', { id: 'second', sessionId: 'b' }),
    ]);
    expect(idsOf(await scope.recall('invoices'))).toEqual(expect.arrayContaining(['first', 'second']));
  });
});

test('a category is recalled with no word in common', async () => {
  const scope = await scopeWith([user('The tax return must be filed by April 15.', { id: 'tax' })], 0);
  expect(bestOf(await scope.recall('What is due?', { strict: true }))).toBe('tax');
});

describe('strict', () => {
  test.each(["what's my dog's name?", 'Is Rex old enough for a long walk in the hills?', 'my dog'])(
    'answers "%s" from a memory of one message',
    async (prompt) => {
      const scope = await scopeWith([user('My dog is called Rex', { id: 'rex' })], 0);
      expect(idsOf(await scope.recall(prompt, { strict: true }))).toEqual(['rex']);
    },
  );

  test.each(['thanks!', 'ok, sounds good', 'Explain how a compiler allocates registers to a called function.', ''])(
    'is silent on "%s"',
    async (prompt) => {
      const scope = await scopeWith([user('Thanks! Sounds good. My dog is called Rex.')]);
      expect(await scope.recall(prompt, { strict: true })).toMatchObject({ text: '', tokens: 0, messages: [] });
    },
  );

  test('is not set off by a message that the model already sees', async () => {
    const scope = await scopeWith([user('How do glaciers form?', { id: 'asked' })]);
    expect((await scope.recall('How do glaciers form?', { strict: true, exclude: ['asked'] })).text).toBe('');
  });
});

test('a filter applies before the best matches are chosen, and to their neighbours', async () => {
  const louder = Array.from({ length: 300 }, (_, i) => user(`Kiln kiln ${i}`, { project: 'other' }));
  const wanted = user('The kiln in the shed takes a whole night to cool.', { id: 'shed', project: 'pots' });
  const scope = await scopeWith([...louder, wanted]);
  expect(idsOf(await scope.recall('kiln', { where: { project: 'pots' } }))).toEqual(['shed']);
});

test.each(["can't", 'OPS-42', '"a" AND (b*', '__proto__', 'constructor'])(
  '%s is only ever searched for',
  async (text) => {
    const scope = await scopeWith([user(`About ${text} zebra`, { id: 'it' })], 0);
    expect(idsOf(await scope.recall(`${text} zebra`))).toEqual(['it']);
  },
);

test('a huge query is cut to its most telling words, with a warning', async () => {
  const scope = await scopeWith([user('The chrysanthemum needs repotting.', { id: 'plant' })]);
  const noise = (from) => Array.from({ length: 5000 }, (_, i) => `x${from + i}`).join(' ');
  const result = await scope.recall(`${noise(0)} chrysanthemum ${noise(5000)}`);
  expect(bestOf(result)).toBe('plant');
  expect(result.warnings.map(({ code }) => code)).toEqual(['QUERY_SHORTENED']);
});

test('explain gives the words that matched, and signals that add up to the score', async () => {
  const scope = await scopeWith([user('Deploys go from main.', { id: 'it' }), user('Deploys go from tags.')]);
  const { messages } = await scope.recall('deploying', { explain: true });
  expect(messages.find(({ id }) => id === 'it').explain.matched).toEqual(['Deploys']);
  for (const { score, explain } of messages) {
    expect(Object.values(explain.signals).reduce((sum, share) => sum + share, 0)).toBeCloseTo(score);
  }
});
