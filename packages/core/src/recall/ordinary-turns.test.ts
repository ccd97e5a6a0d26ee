import { describe, expect, test } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';
import { smallTalk } from '../../test/recall/histories.ts';
import { recallBeside } from '../../test/recall/recall-beside.ts';
import { shownOf } from '../adapter.ts';

const day = (n) => Date.UTC(2026, 5, n);
const strict = { strict: true, now: day(28) };
const assistant = (content, more) => ({ role: 'assistant', content, ...more });
const alone = (id, content, n = 1) => user(content, { id, sessionId: id, createdAt: day(n) });

async function scopeWith(messages, options) {
  const scope = newScope(options);
  await scope.remember([...smallTalk(200), ...messages]);
  return scope;
}

const PERSON = [
  alone('diet', 'I have been vegan for ten years.'),
  alone('knee', 'I have arthritis in both knees.'),
  alone('cat', 'We have an old tabby called Moss.'),
];

describe('by meaning', () => {
  test.each([
    ['What should I cook for dinner tonight?', 'diet'],
    ['Can you put together an exercise routine for me?', 'knee'],
  ])('"%s" finds a fact that shares no word with it, in a small block', async (request, id) => {
    const result = await (await scopeWith(PERSON)).recall(request, strict);
    expect(idsOf(result)).toContain(id);
    expect(result.tokens).toBeLessThan(600);
  });

  test('wordVectors: false goes by words alone', async () => {
    const scope = await scopeWith(PERSON, { wordVectors: false });
    expect(idsOf(await scope.recall('Can you put together an exercise routine for me?'))).not.toContain('knee');
    expect(idsOf(await scope.recall('arthritis'))).toContain('knee');
  });

  test('a forgotten fact is not found, and leaves the index sound', async () => {
    const scope = await scopeWith([...PERSON, ...smallTalk(60).map(({ id, ...rest }) => rest)]);
    await scope.forget('diet');
    expect(idsOf(await scope.recall('What should I cook for dinner tonight?', strict))).not.toContain('diet');
    expect(await scope.check()).toEqual({ problems: [] });
  });

  test('a fact inside a question is a fact', async () => {
    const scope = await scopeWith([alone('lunch', "I'm allergic to mustard, can you suggest a lunch?")]);
    expect((await scope.recall('What am I allergic to?', strict)).text).toContain('mustard');
  });

  test('a later statement on the subject comes with the earlier, though nothing links them', async () => {
    const plans = [
      alone('old', 'We are planning a summer holiday in Croatia.', 1),
      alone('new', 'We are planning a shorter summer holiday this year.', 9),
    ];
    const scope = await scopeWith(plans, { changes: false });
    expect(idsOf(await scope.recall('Croatia', { budget: 100 }))).toEqual(['old', 'new']);
  });
});

test.each([
  'Make it shorter',
  'commit',
  'try again',
  'ja, mach weiter',
  'sí, por favor',
  '好的，继续',
  'продолжай',
  '계속해줘',
])('"%s" needs nothing', async (order) => {
  const said = ['The commit message should be shorter.', 'Mach bitte weiter mit dem Bericht.', '我们明天继续开会。'];
  const scope = await scopeWith(said.map((content, n) => alone(`m${n}`, content)));
  expect((await scope.recall(order, strict)).text).toBe('');
});

test('an earlier question is no answer to the same question', async () => {
  const scope = await scopeWith([alone('home', 'I live in Ghent.'), alone('asked', 'where do i live', 2)]);
  const ids = idsOf(await scope.recall('Where do I live?', strict));
  expect(ids).toContain('home');
  expect(ids).not.toContain('asked');
});

test.each([
  'how old are my kids',
  'Where does my wife work',
  'tell me about my dog',
  "my dog's name?",
  'any idea where my sister lives',
])('"%s" is no answer to itself, though it sounds like a fact', async (question) => {
  const scope = await scopeWith([alone('asked', question)]);
  expect(idsOf(await scope.recall(question, strict))).not.toContain('asked');
});

test('an order does answer a question in the same words', async () => {
  const scope = await scopeWith([alone('rule', 'Always use pnpm for installs.')]);
  expect(idsOf(await scope.recall('Do we always use pnpm for installs?', strict))).toContain('rule');
});

describe('a follow-up', () => {
  const past = [
    user('Which paint is best for a bathroom?', { sessionId: 'paint', createdAt: day(1) }),
    assistant('Two paints suit a bathroom: satin, in 2 coats, or gloss, in 3.', {
      id: 'paint',
      sessionId: 'paint',
      createdAt: day(1),
    }),
    assistant('I recommend a short novel.', { id: 'novel', sessionId: 'novel', createdAt: day(2) }),
  ];
  const chat = [user('The bathroom is ready.'), assistant('Have you picked one of the paints?')];

  test.each(['The first one, how many coats was it?', 'What do you recommend?'])(
    '"%s" is read in context',
    async (turn) => {
      const ids = idsOf(await (await scopeWith(past)).recall(turn, { ...strict, chat }));
      expect(ids).toContain('paint');
      expect(ids).not.toContain('novel');
    },
  );

  test('a new subject is not', async () => {
    const scope = await scopeWith([...past, ...PERSON]);
    expect(idsOf(await scope.recall('Which novel did you recommend?', { ...strict, chat }))).not.toContain('paint');
  });

  test('a malformed chat is refused by name', async () => {
    await expect(newScope().recall('x', { chat: [{ role: 'user' }] })).rejects.toMatchObject({
      field: 'chat[0].content',
    });
  });
});

test('"last time" is the latest chat that is not this one', async () => {
  const scope = await scopeWith([
    alone('older', 'The gutter leaks.', 20),
    alone('last', 'Draft the toast.', 21),
    alone('own', 'Hi', 22),
  ]);
  expect(idsOf(await scope.recall('What did we talk about last time?', { ...strict, exclude: ['own'] }))).toEqual([
    'last',
  ]);
});

test.each(['kubernets', 'kuberneets', 'kubermetes'])('one wrong letter is forgiven: %s', async (typed) => {
  expect(idsOf(await (await scopeWith([alone('it', 'Staging runs on Kubernetes.')])).recall(typed))).toContain('it');
});

describe('beside an earlier block', () => {
  const padding = 'We will see a great deal along the river, and take a slow walk round the old town. '.repeat(20);

  test('a message that was shown in part gives the part that is asked for now', async () => {
    const scope = await scopeWith([alone('trip', `The ferry leaves from pier nine. ${padding}The hotel is the Azul.`)]);
    const shown = (await scope.recall('ferry pier', { budget: 52 })).messages.map(shownOf);
    const { text } = await recallBeside(scope, shown, 'Which hotel is it?', strict);
    expect(text).toContain('Azul');
    expect(text).not.toContain('pier nine');
    expect((await recallBeside(scope, shown, 'ferry pier', {})).text).not.toContain('pier nine');
  });

  test('a message that was shown whole still leads to its answer', async () => {
    const scope = await scopeWith([
      assistant('Which port does the staging proxy listen on?', { id: 'question', sessionId: 'a' }),
      user('8443.', { id: 'answer', sessionId: 'a' }),
    ]);
    expect(idsOf(await recallBeside(scope, [{ id: 'question' }], 'staging proxy port', {}))).toEqual(['answer']);
  });
});

test('an item is never shown without the line that forbids it', async () => {
  const items = Array.from({ length: 60 }, (_, n) => `- rename folder number ${n}`).join('\n');
  const scope = await scopeWith([alone('rules', `Do NOT:\n${items}\n- squash the commits`)]);
  expect((await scope.recall('squash', { budget: 60 })).text).toMatch(/Do NOT:.*squash the commits/s);
});

test.each([
  ['Kupiłam używany rower w Gdańsku.', 'Czy wspominałam kiedyś o Gdańsku?'],
  ['Teyzem Bursa yakınında oturuyor.', 'Teyzem hakkında neler anlatmıştım?'],
  ['Remontuję dom w Lublinie.', 'Co pisałem o Lublinie?'],
  ['Ostin keväällä purjeveneen.', 'Mitä kerroin sinulle purjeveneen ostosta?'],
])('a direct question in another language finds its one rare word: %s', async (told, question) => {
  const scope = await scopeWith([alone('told', told)]);
  expect(idsOf(await scope.recall(question, strict))).toEqual(['told']);
});
