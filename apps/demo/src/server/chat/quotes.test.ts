import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test } from 'vitest';
import { heldOut, type QuestionSet, tuning } from '../../../test/everyday-questions.ts';
import { BUDGET } from '../../common/limits.ts';
import { composeReply, LEADS } from './quotes.ts';

async function remembering(facts: string[]) {
  const memory = openMemory({ database: ':memory:', budget: BUDGET.start });
  onTestFinished(() => memory.close());
  const scope = memory.scope({ userId: 'ada' });
  await scope.remember(facts.map((content) => ({ id: content, role: 'user', content, sessionId: content })));
  return async (text: string) => {
    const recalled = await scope.recall(text, { strict: true, explain: true });
    return composeReply({ text, fate: 'stored', recalled, timeZone: 'UTC' });
  };
}

/** With all of a set's facts in one memory. */
async function measure({ facts, unknown }: QuestionSet) {
  const ask = await remembering(facts.map(([fact]) => fact));
  const counts = { given: 0, unknownQuoted: 0, unknownAnswered: 0 };
  for (const [fact, question] of facts) counts.given += Number((await ask(question)).quotedIds.includes(fact));
  for (const question of unknown) {
    const { quotedIds, markdown } = await ask(question);
    counts.unknownQuoted += Number(quotedIds.length > 0);
    counts.unknownAnswered += Number(markdown.includes(LEADS.sure));
  }
  return counts;
}

test.each([
  ['tuning', tuning],
  ['held-out', heldOut],
])('most %s questions get their fact, and few get an answer that was never given', async (_name, set) => {
  const { given, unknownAnswered } = await measure(set);
  expect(given).toBeGreaterThanOrEqual(12);
  expect(unknownAnswered).toBeLessThanOrEqual(3);
});

test('a quote that is only near in meaning is offered with doubt', async () => {
  const ask = await remembering(['I work as a dental hygienist.', 'I play the cello in an amateur orchestra.']);
  expect((await ask('Who is my dentist?')).markdown).toContain(LEADS.unsure);
  expect((await ask('Which instrument can I play?')).markdown).toContain(LEADS.sure);
});

test('a question in another language is answered by its words', async () => {
  const ask = await remembering(['Mein Hund heißt Bruno.', 'Ich wohne in Graz.']);
  expect((await ask('Wie heißt mein Hund?')).quotedIds).toEqual(['Mein Hund heißt Bruno.']);
});

test('a question about the whole person gets several facts', async () => {
  const facts = ['I teach chemistry at a secondary school.', "I don't eat pork.", 'I live in Lisbon.'];
  const ask = await remembering(facts);
  expect((await ask('What do you know about me?')).quotedIds.toSorted()).toEqual(facts.toSorted());
});
