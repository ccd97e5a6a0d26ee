import { describe, expect, it } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { createChatMemory } from '../adapter.ts';
import { openMemory } from '../index.ts';

const assistant = (content, more) => ({ role: 'assistant', content, ...more });

/** Those of the replies, later in the same long chat, that would go with what was said. */
async function echoesAmong(said, replies, others = []) {
  const scope = newScope();
  await scope.remember(others.map((content) => user(content)));
  await scope.remember([user(said, { id: 'said' }), user('ok'), user('ok'), user('ok')]);
  await scope.remember(replies.map((content) => assistant(content, { id: content })));
  const { forgotten } = await scope.forget('said', { echoes: true, dryRun: true });
  return forgotten.slice(1);
}

describe('an echo', () => {
  it.each([
    [
      'My locker code is 7741',
      ['Noted: your locker code is 7741', 'It is 7741.', 'Try **7741** on the keypad.'],
      ['Your locker is on the second floor.', 'You can reset your locker code at the desk.', 'Order 17741 shipped.'],
    ],
    [
      "I'm allergic to peanuts, so keep that in mind.",
      ["Since you're allergic to peanuts, skip the satay.", 'Given your peanut allergy, I chose the curry.'],
      ['Peanuts are legumes.', 'Keep that in mind when you pack.', 'Many people are allergic to pollen.'],
    ],
    [
      "I can't eat gluten and shellfish.",
      ["Since you can't eat shellfish, try the risotto."],
      ['Shellfish are best in winter.'],
    ],
    ['My favourite colour is green.', ['Green is your favourite colour.'], ['What is your favourite colour?']],
    [
      "I'm pregnant.",
      ['As you are pregnant, avoid raw fish.'],
      ['Elephants are pregnant for 22 months.', 'If you are pregnant, ask a doctor first.'],
    ],
    [
      'My sister Oyelaran lives in Lyon.',
      ['Oyelaran might enjoy a cookbook.', 'You could visit your sister in Lyon.'],
      ['Paris, Lyon and Nice all have airports.', 'A sister city is a partner abroad.'],
    ],
    [
      'Remember that the wifi password is tangerine.',
      ['The wifi password is tangerine.'],
      ['Change the wifi password every year.', 'A tangerine has about 40 calories.'],
    ],
    ['Mein Schließfach hat den Code 7741.', ['Dein Code ist 7741.'], ['Der Code steht auf dem Zettel.']],
    ['Can you give me some tips for running?', [], ['Here are some tips for running in winter.']],
    ["Thanks, I'll check them out.", [], ['You should check them out.', 'Thanks for asking!']],
  ])('of %j is told from a reply on the same subject', async (said, echoes, others) => {
    expect(await echoesAmong(said, [...echoes, ...others])).toEqual(echoes);
  });

  it('in a chat that was never given the words needs a code or a rare name of them', async () => {
    const scope = newScope();
    const said = "I'm allergic to peanuts. My sister Oyelaran has the locker code 7741.";
    await scope.remember(assistant('Order 7741 has shipped.', { sessionId: 'before' }));
    await scope.remember(user(said, { id: 'said', sessionId: 'first' }));
    const replies = [
      'If you are allergic to peanuts, skip it.',
      'Your peanut allergy matters.',
      'It is 7741.',
      'Ask Oyelaran.',
    ];
    await scope.remember(replies.map((content) => assistant(content, { id: content, sessionId: content })));
    expect((await scope.forget('said', { echoes: true })).forgotten).toEqual(['said', ...replies.slice(2)]);
  });

  it('is still one after the assistant has said it many times', async () => {
    const replies = Array.from({ length: 60 }, (_, n) => `Since you live in Porto, take bus ${n}.`);
    expect(await echoesAmong('I live in Porto.', replies)).toEqual(replies);
  });

  it("is not made by a word of the user's everyday talk", async () => {
    const others = ['Is 5432 open?', 'Bind it to 5432.', 'Nothing listens on 5432.'];
    expect(await echoesAmong('The tunnel uses 5432.', ['Postgres listens on 5432.'], others)).toEqual([]);
  });

  it('is not the earlier reply that the user took the words from', async () => {
    const scope = newScope();
    await scope.remember(assistant('You could stay in Shimokitazawa, or in Asakusa.', { createdAt: 1000 }));
    await scope.remember(user('We will stay in Shimokitazawa.', { id: 'said', createdAt: 2000 }));
    expect(await scope.forget('said', { echoes: true })).toEqual({ forgotten: ['said'] });
  });
});

describe('a reply that had the words in front of it', () => {
  /** Each reply is given in a chat of its own, to the question beside it. */
  async function echoesOfRecalled(said, exchanges) {
    const memory = closeAfterTest(openMemory({ database: ':memory:' }));
    const scope = memory.scope({ userId: 'ada' });
    await scope.remember(user(said, { id: 'said', sessionId: 'first' }));
    const chat = createChatMemory({ memory, userId: 'ada', timeout: 50_000, strict: false }, 'request');
    for (const [n, [text, reply, where]] of exchanges.entries()) {
      const call = await chat.begin([{ role: 'user', text }], { sessionId: `chat ${n}`, where });
      await call.finish({ text: reply, final: true });
    }
    const { forgotten } = await scope.forget('said', { echoes: true, dryRun: true });
    return Promise.all(forgotten.slice(1).map(async (id) => (await scope.get(id)).content));
  }

  it.each([
    ['My name is Priya.', 'What is my name?', 'Hello again, Priya!', 'I would rather not say.'],
    ['My locker code is quokka.', 'What is my locker code?', 'It is **quokka**.', 'Ask at the desk.'],
    ['My favourite colour is green.', 'Which colour do I like?', 'Green.', 'Most leaves are green in the spring.'],
  ])('repeats %j by giving its point', async (said, question, echo, other) => {
    const exchanges = [echo, other].map((reply) => [question, reply]);
    expect(await echoesOfRecalled(said, exchanges)).toEqual([echo]);
  });

  it('may have had them from another reply', async () => {
    const exchanges = [
      ['What is my name?', 'Your name is Tom.'],
      ['Greet me by name.', 'Good morning, Tom!', { role: 'assistant' }],
      ['Who chased Jerry?', 'That was Tom.', { sessionId: 'no such chat' }],
    ];
    expect(await echoesOfRecalled('My name is Tom.', exchanges)).toEqual(['Your name is Tom.', 'Good morning, Tom!']);
  });

  it('may be a later turn of an imported chat', async () => {
    const scope = newScope();
    const chat = [user('My name is Priya.', { id: 'said' }), assistant('Nice to meet you, Priya!', { id: 'greeting' })];
    await scope.remember([...chat, assistant('How can I help?')].map((each) => ({ ...each, sessionId: 'first' })));
    expect(await scope.forget('said', { echoes: true })).toEqual({ forgotten: ['said', 'greeting'] });
  });
});

describe('of a whole chat', () => {
  it("are those of the user's words and of a code, and not the assistant's usual phrases", async () => {
    const scope = newScope();
    const usual = 'Let me inspect the Kubernetes manifests before editing the deployment.';
    const chat = [user('My sister Oyelaran lives in Lyon.'), assistant(usual), assistant('Your booking is XK4821.')];
    await scope.remember(chat.map((message) => ({ ...message, sessionId: 'first' })));
    const later = [usual, 'Oyelaran might enjoy a cookbook.', 'Quote XK4821 at the desk.'];
    await scope.remember(later.map((content, n) => assistant(content, { id: content, sessionId: `chat ${n}` })));
    const { forgotten } = await scope.forget({ where: { sessionId: 'first' } }, { echoes: true, dryRun: true });
    expect(forgotten.slice(chat.length)).toEqual(later.slice(1));
  });
});

onBothStores('echoes', (freshDatabase) => {
  it('go with the message, in its scope alone, and not on a dry run', async () => {
    const memory = closeAfterTest(openMemory({ database: freshDatabase() }));
    const [ada, bob] = ['ada', 'bob'].map((userId) => memory.scope({ userId }));
    const history = [
      user('My locker code is 7741', { id: 'code' }),
      assistant('Noted: your locker code is 7741', { id: 'noted' }),
      ...Array.from({ length: 60 }, (_, n) => assistant(`Stretch for ${n} seconds.`)),
      user('Was it 7741?', { id: 'asked' }),
      assistant('Yes, 7741.', { id: 'again' }),
    ];
    await ada.remember(history);
    await bob.remember(history);
    const forgotten = ['code', 'noted', 'again'];
    expect(await ada.forget('code', { echoes: true, dryRun: true })).toEqual({ forgotten });
    expect(await ada.count()).toBe(64);
    expect(await ada.forget('code', { echoes: true })).toEqual({ forgotten });
    expect(idsOf(await ada.recall('7741'))).not.toContain('noted');
    expect([await ada.count(), await bob.count()]).toEqual([61, 64]);
  });
});

describe('a reply that stays', () => {
  const REPLY = 'Sorry to hear that you owe £9,250 on credit cards. Here is a cheap lentil recipe.';

  async function answered() {
    const scope = newScope();
    const said = user("I owe £9,250 on credit cards. I'm allergic to peanuts.", { id: 'said' });
    const chat = [said, assistant(REPLY, { id: 'reply' }), assistant("Since you're allergic to peanuts, no satay.")];
    await scope.remember(chat.map((message) => ({ ...message, sessionId: 'first' })));
    const { statements } = await scope.statements({ where: { contains: 'owe', role: 'user' } });
    const shown = async (options) => (await scope.recall('credit cards, lentil recipe, satay', options)).text;
    return { scope, id: statements[0].id, shown };
  }

  it.each([
    ['forget', (scope) => scope.forget('said'), false],
    ['forgetStatement', (scope, id) => scope.forgetStatement(id), true],
    ['a withdrawal', (scope, id) => scope.updateStatement(id, { status: 'withdrawn' }), true],
  ])('is shown without what it repeats, after %s', async (_, takeBack, isAllergyKept) => {
    const { scope, id, shown } = await answered();
    await takeBack(scope, id);
    expect(await shown()).toContain('assistant: … Here is a cheap lentil recipe.');
    expect(await shown()).not.toContain('9,250');
    expect((await shown()).includes('satay')).toBe(isAllergyKept);
    expect((await scope.get('reply')).content).toBe(REPLY);
    expect(await scope.check()).toEqual({ problems: [] });
  });

  it('can be given its sentence back, and keeps its marks through an export', async () => {
    const { scope, shown } = await answered();
    await scope.forget('said');
    const copy = newScope();
    await copy.import(scope.export());
    const { statements } = await scope.statements({ status: 'withdrawn' });
    expect(await copy.statements({ status: 'withdrawn' })).toEqual({ statements });
    await scope.updateStatement(statements[0].id, { status: 'holds' });
    expect(await shown()).toContain(REPLY);
  });

  it('is private where it repeats what is private', async () => {
    const { scope, id } = await answered();
    await scope.updateStatement(id, { private: true });
    const { text } = await scope.recall('Which cheap lentil recipe did you give me?', { strict: true });
    expect(text).toContain('lentil');
    expect(text).not.toContain('9,250');
  });

  it('is left alone when the message may return', async () => {
    const { scope, shown } = await answered();
    await scope.forget('said', { allowReturn: true });
    expect(await shown()).toContain(REPLY);
  });

  it('can be exported and imported however many of its sentences are held back', async () => {
    const [scope, copy] = [newScope(), newScope()];
    await scope.remember([
      user('My code is 7741.', { id: 'code' }),
      assistant('It is 7741. Tea is ready. '.repeat(300)),
    ]);
    await scope.forget('code');
    await copy.import(scope.export());
    expect((await copy.recall('7741 tea', { budget: 9000 })).text).not.toContain('7741');
  });
});
