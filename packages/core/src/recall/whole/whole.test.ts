import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { newScope, tell, user } from '../../../test/new-scope.ts';
import { recallTool } from '../../tools/recall-tool.ts';

const DAY = 86_400_000;
const START = Date.UTC(2026, 2, 1, 9);
const strictly = (scope, turn, options) => scope.recall(turn, { strict: true, ...options });

const IDLE = [
  ['Why is the sky blue?', 'Air scatters short waves most.'],
  ["That's so interesting, thanks for letting me know!", 'You are welcome.'],
  ['Who designed the Sydney Opera House?', 'Jørn Utzon.'],
];

/** A fare a day, each with an amount of its own, and a swim every other day. */
async function withFares(days, options) {
  const scope = newScope(options);
  const fares = Array.from({ length: days }, (_, day) => `€${11 + day}.50`);
  await scope.remember(
    fares.flatMap((fare, day) => {
      const at = (minutes, chat) => ({ createdAt: START + day * DAY + minutes * 60_000, sessionId: `${chat} ${day}` });
      return [
        user(`Speaking of getting about, I paid ${fare} for a taxi.`, at(0, 'fare')),
        { role: 'assistant', content: `Got it, ${fare} for a taxi. Anything else?`, ...at(1, 'fare') },
        ...(day % 2 ? [] : [user(`I swam ${1000 + day} metres at the lido.`, at(60, 'swim'))]),
      ];
    }),
  );
  return { scope, fares, now: START + days * DAY };
}

const faresIn = (text) => text.match(/€\d+\.50/g) ?? [];

describe('a total', () => {
  test('gets every amount of its sort once, in order, and no sum', async () => {
    const { scope, fares, now } = await withFares(30);
    const result = await strictly(scope, 'How much have I spent on taxis altogether?', { now });
    expect(faresIn(result.text)).toEqual(fares);
    expect(result.text).not.toMatch(/swam|Got it|not all/);
    expect(result.leftOut).toBeUndefined();
  });

  test('works for another unit', async () => {
    const { scope, now } = await withFares(30);
    const { text } = await strictly(scope, 'How far have I swum in total?', { now });
    expect(text.match(/swam/g)).toHaveLength(15);
  });

  test('keeps equal amounts of different days', async () => {
    const scope = newScope();
    await tell(scope, ...Array(6).fill('I spent $4 on a bagel.'), ...IDLE);
    expect((await strictly(scope, 'What have I spent on bagels so far?')).text.match(/\$4/g)).toHaveLength(6);
  });

  test('keeps to the period that is named, give or take the days in which it may have been told', async () => {
    const { scope, fares, now } = await withFares(80);
    const shown = faresIn((await strictly(scope, 'How much did I spend on taxis in April?', { now })).text);
    expect(shown).toEqual(expect.arrayContaining(fares.slice(31, 61)));
    expect(fares.slice(29, 68)).toEqual(expect.arrayContaining(shown));
  });

  test('shows the question before a bare answer', async () => {
    const scope = newScope();
    await tell(
      scope,
      'I paid £90 for fence posts. How deep should they go?',
      ['The gate has arrived. Can I hang it alone?', 'With wedges, yes. What did the gate cost you?', '£145 delivered'],
      ...IDLE,
    );
    const { text } = await strictly(scope, 'Add up what the new fence has cost me.');
    expect(text).toContain('£90');
    expect(text).toMatch(/What did the gate cost you\?\nuser: £145 delivered/);
  });

  test('cuts to clauses before it leaves anything out', async () => {
    const { scope, fares, now } = await withFares(30);
    const roomy = await strictly(scope, 'How much have I spent on taxis altogether?', { now });
    const budget = roomy.tokens - 60;
    const tight = await strictly(scope, 'How much have I spent on taxis altogether?', { now, budget });
    expect(roomy.text).toContain('Speaking of');
    expect(tight.text).not.toContain('Speaking of');
    expect(faresIn(tight.text)).toEqual(fares);
    expect(countTokens(tight.text)).toBeLessThanOrEqual(budget);
  });

  test('gives nothing that a filter rules out', async () => {
    const { scope, fares, now } = await withFares(10);
    const where = { since: START + 5 * DAY };
    expect(faresIn((await strictly(scope, 'Total up my taxi fares.', { now, where })).text)).toEqual(fares.slice(5));
  });

  test('leaves out an amount that was withdrawn or is private', async () => {
    const { scope, fares, now } = await withFares(6);
    const { statements } = await scope.statements({ where: { role: 'user' } });
    const idOf = (fare) => statements.find(({ quote }) => quote.includes(fare)).id;
    await scope.updateStatement(idOf(fares[0]), { status: 'withdrawn' });
    await scope.updateStatement(idOf(fares[1]), { private: true });
    const { text } = await strictly(scope, 'What is my total spending so far?', { now });
    expect(faresIn(text)).toEqual(fares.slice(2));
    expect(text).toContain('[Private statements that were left out: 1]');
  });
});

describe('a block that is not whole', () => {
  const QUERY = 'How much have I spent on taxis altogether?';

  test('says how many more there are, and from which dates', async () => {
    const { scope, fares, now } = await withFares(60);
    const { text, tokens, leftOut } = await strictly(scope, QUERY, { now, budget: 500 });
    const missing = fares.length - faresIn(text).length;
    const last = new Date(START + (missing - 1) * DAY);
    expect(faresIn(text)).toEqual(fares.slice(missing));
    expect(leftOut).toMatchObject({ count: missing, isExact: true, from: new Date(START), to: last });
    expect(text).toContain(`${missing} more did not fit, from 2026-03-01 to ${last.toISOString().slice(0, 10)}]`);
    expect(tokens).toBe(countTokens(text));
    expect(tokens).toBeLessThanOrEqual(500);
  });

  test.each([60, 1300])(
    'can be read to its end with the recall tool, over %i days',
    { timeout: 120_000 },
    async (days) => {
      const { scope, fares } = await withFares(days);
      const budget = days > 100 ? 8000 : 500;
      const tool = recallTool(scope, { budget });
      const read = [];
      let cursor = null;
      do {
        const text = await tool.run({ query: QUERY, cursor });
        expect(countTokens(text)).toBeLessThanOrEqual(budget);
        read.unshift(...new Set(faresIn(text)));
        cursor = /pass cursor "(.+)"\.$/.exec(text)?.[1];
      } while (cursor);
      expect(read).toEqual(fares);
    },
  );

  test('the tool takes days, in the time zone of its dates, and refuses others clearly', async () => {
    const { scope, fares } = await withFares(20);
    const tool = recallTool(scope, { timeZone: 'Pacific/Honolulu' });
    const text = await tool.run({ query: QUERY, from: '2026-03-04', to: '2026-03-06', cursor: null });
    expect([...new Set(faresIn(text))]).toEqual(fares.slice(4, 7));
    await expect(tool.run({ query: QUERY, from: 'March' })).rejects.toThrow(/from.*2026-03-02/);
    await expect(tool.run({ query: QUERY, from: '2026-03-04', to: '2026-03-01' })).rejects.toThrow(/before from/);
    await expect(tool.run({ query: QUERY, cursor: 'next' })).rejects.toThrow(/cursor/);
  });
});

describe('a list', () => {
  const CHATS = [
    ['I need to renew the parking permit.', 'A tool such as Trello can keep your to-do list in order.'],
    'I have to order a new filter for the cooker hood.',
    ...IDLE,
    'I still need to post the signed lease to the agent.',
    'I have renewed the parking permit, so that is done.',
    "Mustn't forget to book the chimney sweep.",
  ];

  test('gets each task with what finished it, and no advice or small talk', async () => {
    const scope = newScope();
    await tell(scope, ...CHATS);
    const { text } = await strictly(scope, 'What is left on my to-do list?');
    for (const words of ['filter', 'lease', 'chimney', 'that is done']) expect(text).toContain(words);
    expect(text).toMatch(/\(ended [\d-]+\): I need to renew/);
    expect(text).not.toMatch(/Trello|thanks for|sky|Sydney/);
  });

  test('leaves out what has ended first', async () => {
    const scope = newScope();
    await tell(scope, ...CHATS);
    const { tokens } = await strictly(scope, 'What is left on my to-do list?');
    const { text, leftOut } = await strictly(scope, 'What is left on my to-do list?', { budget: tokens - 25 });
    for (const words of ['filter', 'lease', 'chimney']) expect(text).toContain(words);
    expect(text).not.toContain('need to renew');
    expect(leftOut).toBeUndefined();
  });

  test('is gathered in another language', async () => {
    const scope = newScope();
    await tell(
      scope,
      'Tengo que llamar al fontanero.',
      '¿Por qué el cielo es azul?',
      'Me falta comprar las pilas del mando.',
    );
    const { text } = await strictly(scope, '¿Qué tareas me quedan pendientes?');
    expect(text).toMatch(/fontanero.*pilas/s);
    expect(text).not.toContain('cielo');
  });
});

test('a document is followed through the chats that revise it, however they name it', async () => {
  const scope = newScope();
  await tell(
    scope,
    [
      'I am drafting a grant proposal titled "Riverside Orchard Renewal".',
      'What is the budget?',
      'The budget for it is £18,000.',
    ],
    ...IDLE,
    ['About the orchard grant, I have some changes.', 'Go on.', 'Please add a section on school visits.'],
    'Change the budget in the proposal to £21,500.',
  );
  const { text } = await strictly(scope, 'Write out the current version of "Riverside Orchard Renewal".');
  expect(text).toMatch(/18,000.*school visits.*21,500/s);
  expect(text).not.toMatch(/thanks for|sky|Sydney|Go on/);
});

test('a recommendation gets the tastes of its area, with their changes', async () => {
  const scope = newScope();
  await tell(
    scope,
    'I really love slow Korean thrillers.',
    'I adore anything with Tilda Swinton in it, she is a wonderful actress.',
    ...IDLE,
    'I cannot sit through superhero films.',
    'I have gone off Korean thrillers lately.',
  );
  const { text } = await strictly(scope, 'Pick a film for me for tonight.');
  expect(text).toMatch(/Swinton.*superhero.*gone off/s);
  expect(text).not.toMatch(/thanks for|sky|Sydney/);
});

test('a turn that only sounds like it wants all of a sort gathers no facts of other sorts', async () => {
  const scope = newScope();
  await tell(scope, 'I live in Tromsø.', 'I work as a surveyor.', 'I really love rhubarb crumble.');
  const { messages } = await strictly(scope, 'Which podcast should I try next?', { explain: true });

  expect(messages.filter(({ explain }) => 'whole' in explain.signals)).toEqual([]);
});

describe('in a small memory of plain facts', () => {
  const TASKS = [
    'I need to order more paper bags.',
    'I also need to call the oven engineer.',
    'I need to renew the stall licence.',
  ];
  const FACTS = [
    'I live in Leeds.',
    "My sister's birthday is on 9 March.",
    'I use npm as my package manager.',
    "I'm allergic to sesame.",
  ];

  test('a list has every task, and a direct question has none', async () => {
    const scope = newScope();
    await tell(scope, ...FACTS, ...TASKS);
    const list = (await strictly(scope, 'What is on my to-do list?')).text;
    for (const task of TASKS) expect(list).toContain(task);
    expect((await strictly(scope, 'Am I allergic to anything?')).text).not.toMatch(/paper bags|oven|licence/);
  });

  test('a chore that has come round again is not also shown as ended', async () => {
    const scope = newScope();
    const said = [
      ...TASKS,
      'I need to water the tomatoes.',
      'I just finished watering the tomatoes.',
      'I really need to water the tomatoes today.',
    ];
    await scope.remember(said.map((text, day) => user(text, { sessionId: `${day}`, createdAt: START + day * DAY })));
    expect((await scope.statements({ status: 'ended' })).statements).toHaveLength(1);
    const { text } = await strictly(scope, 'What is on my to-do list?', { now: START + 6 * DAY });
    expect(text).toContain('tomatoes today');
    expect(text).not.toContain('(ended');
  });
});
