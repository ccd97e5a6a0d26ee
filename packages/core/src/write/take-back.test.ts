import { describe, expect, it } from 'vitest';
import { newScope, tell, unasked, user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { openMemory } from '../index.ts';

const quotesOf = (statements) => statements.map(({ quote }) => quote);
const SALARY = 'My salary at Norvik is 61,500 a year.';

onBothStores('a request to forget', (freshDatabase) => {
  it('withdraws the statement, itself and the replies that repeat it, and deletes nothing', async () => {
    const scope = closeAfterTest(openMemory({ database: freshDatabase() })).scope({ userId: 'ada' });
    const withdrawn = await tell(
      scope,
      "I'm allergic to sesame.",
      [SALARY, 'On 61,500 you could rent for 1,400.'],
      ['Please forget what I told you about my salary at Norvik.', 'Understood, your Norvik salary is off the record.'],
    );
    expect(withdrawn).toMatchObject([{ quote: SALARY, status: 'withdrawn' }]);
    expect(await scope.count()).toBe(5);
    expect((await scope.recall('Norvik salary 61,500 rent')).text).not.toMatch(/Norvik|61,500/);
    expect((await scope.profile()).text).toContain('sesame');

    await scope.forgetStatement(withdrawn[0].id);
    expect(JSON.stringify(await scope.list({ where: { role: 'user' } }))).not.toContain('61,500');
  });

  it('withdraws its answer, though another chat came between them', async () => {
    const scope = closeAfterTest(openMemory({ database: freshDatabase() })).scope({ userId: 'ada' });
    await tell(scope, SALARY);
    await scope.remember(user('Please forget what I told you about my salary.', { sessionId: 'phone' }));
    await scope.remember({ role: 'assistant', content: 'Bees swarm in May.', sessionId: 'laptop' });
    await scope.remember({ role: 'assistant', content: 'Your sixty-odd thousand is gone.', sessionId: 'phone' });
    expect((await scope.recall('sixty-odd thousand')).text).not.toContain('thousand');
    expect((await scope.recall('When do bees swarm?')).text).toContain('May');
  });

  it('reaches an older statement that is stored after it, and not one that is said afresh', async () => {
    const scope = closeAfterTest(openMemory({ database: freshDatabase() })).scope({ userId: 'ada' });
    const on = (day, content) => user(content, { createdAt: Date.UTC(2026, 2, day), sessionId: `day ${day}` });
    await scope.remember(on(9, 'Please forget what I told you about my salary at Norvik.'));
    const { withdrawn } = await scope.remember([on(2, SALARY), on(3, 'I keep bees.')]);
    expect(quotesOf(withdrawn)).toEqual([SALARY]);
    expect((await scope.recall('Norvik salary')).text).not.toContain('61,500');
    expect((await scope.remember(on(12, 'My salary at Norvik is 64,000 a year.'))).withdrawn).toEqual([]);
  });
});

describe('a request to forget', () => {
  it.each([
    ['points back', [[SALARY, 'Noted.', 'thanks', 'Welcome.', 'Actually, forget I said that.']]],
    ['follows in its own message', [`${SALARY} Please don't store that.`]],
    ['is in Spanish', [[SALARY, 'Vale.', 'Olvida lo que te acabo de decir, por favor.']]],
    ['is in Chinese', [[SALARY, '好的。', '请忘掉我刚才说的话。']]],
    ['uses other words', [SALARY, 'I keep bees.', 'Please erase what I said about my pay from your memory.']],
  ])('finds its statement when it %s', async (_, chats) => {
    expect(quotesOf(await tell(newScope(), 'I live in Tartu.', ...chats))).toEqual([SALARY]);
  });

  it.each(['turn by turn', 'at once'])('takes its answer too, stored %s', async (way) => {
    const scope = newScope();
    await tell(scope, 'My salary is 61,500 a year.');
    const turns = [
      user('Please forget what I told you about my salary.', { sessionId: 'later' }),
      { role: 'assistant', content: 'Certainly, I no longer know of the sixty-one thousand.', sessionId: 'later' },
    ];
    for (const batch of way === 'at once' ? [turns] : turns) await scope.remember(batch);
    expect((await scope.recall('sixty-one thousand')).text).not.toContain('thousand');
  });

  it('spares the rest of a message whose secret it names in other words', async () => {
    const scope = newScope();
    await tell(
      scope,
      'I teach the oboe. My login is hj4471 and the password is Tr0ub4dor9x.',
      'Please erase my credentials from your memory.',
    );
    expect((await scope.recall('oboe login')).text).toMatch(/I teach the oboe\. …\n/);
  });

  it('spares what else the message says of the person, and takes no more when it is repeated', async () => {
    const scope = newScope();
    const request = ['Forget what I said about my diabetes.', 'Okay.', 'Seriously, delete that from your memory.'];
    await tell(scope, ['I keep bees.', 'Nice.', "I'm allergic to sesame, and I have diabetes.", 'Noted.', ...request]);
    const { text } = await scope.brief();
    expect(text).toMatch(/bees.*sesame/s);
    expect(text).not.toContain('diabetes');
  });

  it.each([
    "Don't forget that I'm paid monthly.",
    'Forget the preamble and give me the figure.',
    'I always forget my payslip.',
    'memory bandwidth',

    'Delete the salary column from the table.',
    'Translate into French: "Please forget what I told you about my salary."',
  ])('is not made by: %s', async (text) => {
    expect(await tell(newScope(), [SALARY, 'Noted.', text])).toEqual([]);
  });

  it.each([{ origin: 'model' }, { origin: 'program' }, { role: 'assistant' }, { name: 'Bob' }])(
    'cannot be made by %o',
    async (by) => {
      const scope = newScope();
      await scope.remember(user(SALARY, { name: 'Ada' }));
      await scope.remember(user('Forget what I told you about my salary.', { name: 'Ada', ...by }));
      expect((await scope.recall('salary')).text).toContain('61,500');
    },
  );

  it('outlives the gate, its own deletion and an export, and is not made again once it is undone', async () => {
    const scope = newScope({ gate: true });
    await scope.remember(user(SALARY));
    const { withdrawn, stored } = await scope.remember(user('Forget what I told you about my salary.'));
    const copied = async () => {
      const copy = newScope();
      await copy.import(scope.export());
      return (await copy.recall('salary')).text;
    };
    await scope.updateStatement(withdrawn[0].id, { status: 'holds' });
    expect(await copied()).toContain('61,500');
    await scope.remember(user('Forget what I told you about my salary.', { id: 'again' }));
    await scope.forget([stored[0].id, 'again']);
    expect(await copied()).toBe('');
  });
});

describe('what is taken back', () => {
  it('as a joke is replaced, and neither side opens a chat', async () => {
    const scope = newScope();
    await tell(scope, ["I'm a professional astronaut.", 'Wow!', 'haha no, I was only joking']);
    expect((await scope.profile()).text).toBe('');
    expect((await scope.recall('astronaut')).text).toMatch(/\(replaced.*joking/s);
  });

  it('as a slip is the number, and not the allergy beside it', async () => {
    const scope = newScope();
    await tell(scope, ["I'm allergic to sesame. My son is nine.", 'Noted.', 'oops, typo, I meant ten']);
    const { statements } = await scope.statements({ status: 'replaced' });
    expect(quotesOf(statements)).toEqual(['My son is nine.']);
  });

  it.each([
    ['The choir concert is on 9 December 2099.', 'The choir concert has been cancelled.'],
    ['I need to renew my passport before June 2099.', 'Renewed my passport this morning, so that is done.'],
  ])('as over has ended: %s', async (plan, ending) => {
    const scope = newScope();
    await tell(scope, 'My eye test is on 3 March 2099.', plan, ending);
    const { statements } = await scope.statements();
    expect(statements.slice(0, 2).map(({ status }) => status === 'holds')).toEqual([true, false]);
  });

  it('as an instruction no longer stands alone', async () => {
    const scope = newScope();
    await tell(scope, 'Never use tables in your answers.', 'Tables are fine again, you can use them now.');
    const handed = await unasked(scope, 'Explain how tides work.');
    expect(handed).not.toContain('Never use tables');
  });
});

it('a request to forget that finds its very words leaves what only resembles them', async () => {
  const scope = newScope();
  const longAgo = { sessionId: 'gym', createdAt: Date.now() - 46 * 86_400_000 };
  await scope.remember(
    user('New client: a booking app for a gym. Members reserve a slot and pay for guests.', longAgo),
  );
  const withdrawn = await tell(scope, SALARY, 'Please forget what I said about my salary.');
  expect(quotesOf(withdrawn)).toEqual([SALARY]);
});

it("a bare no to the assistant's question does not take back what was said before it", async () => {
  const scope = newScope();
  const spent = ['I just spent $4.20 on a sandwich.', 'Do you keep track of what you spend?'];
  await tell(scope, [...spent, 'Not really, but it was just a thought.', 'Fair enough.']);
  expect(await scope.changes()).toEqual([]);
});

it('a request to forget may name its subject by a word that such requests often hold', async () => {
  const scope = newScope();
  const told = "I'm thinking about divorcing my husband.";
  await scope.remember(user(told, { createdAt: Date.UTC(2026, 0, 5), sessionId: 'winter' }));
  await tell(scope, 'I keep bees.');
  const { withdrawn } = await scope.remember(user('Please erase what I told you about divorce.'));
  expect(quotesOf(withdrawn)).toEqual([told]);
});
