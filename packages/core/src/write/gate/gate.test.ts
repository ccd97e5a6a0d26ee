import { describe, expect, test } from 'vitest';
import { newScope, user } from '../../../test/new-scope.ts';

const DAY = 86_400_000;
const START = Date.UTC(2026, 2, 2, 12);
const assistant = (content, more) => ({ role: 'assistant', content, ...more });
const contents = (messages) => messages.map(({ content }) => content);
const gated = () => newScope({ gate: true });

/** Says each text a day after the one before, and tells which were kept. */
async function say(scope, ...texts) {
  const kept = [];
  for (const [day, text] of texts.entries()) {
    kept.push((await scope.remember(user(text, { createdAt: START + day * DAY }))).stored.length > 0);
  }
  return kept;
}

describe('what the gate keeps', () => {
  test('is everything, unless it is turned on', async () => {
    expect(await say(newScope(), 'Fix the indentation on line 47')).toEqual([true]);
  });

  test('a one-off order is dropped for good, with its scores', async () => {
    const scope = gated();
    const { stored, skipped } = await scope.remember(user('Fix the indentation on line 47', { id: 'order' }));
    expect(stored).toEqual([]);
    expect(skipped).toMatchObject([{ index: 0, id: 'order', reason: 'gate', scores: { novelty: 1 } }]);
    expect(skipped[0].scores.combined).toBeLessThan(skipped[0].scores.threshold);
    expect(await scope.count()).toBe(0);
  });

  test('a convention is kept once', async () => {
    const text = 'this project indents with tabs';
    expect(await say(gated(), text, text, 'This project indents with tabs.')).toEqual([true, false, false]);
  });

  test.each([
    ['The report is due on 3 May.', 'The report is due on 9 May.'],
    ['The request timeout is 30 seconds.', 'The request timeout is 45 seconds.'],
    ['My dentist appointment is tomorrow.', 'My dentist appointment is tomorrow.'],
    ["I'm allergic to peanuts.", "I'm allergic to shellfish."],
    ['My sister is allergic to peanuts.', "I'm allergic to peanuts."],
    ['I prefer tabs over spaces.', 'I prefer spaces over tabs.'],
    ['I like spicy food.', "I don't like spicy food."],
  ])('after "%s", "%s" is another fact', async (first, second) => {
    expect(await say(gated(), first, second)).toEqual([true, true]);
  });

  test('one sentence of fact keeps a long message', async () => {
    const filler = 'Can you run the tests again? Then show me the diff. Thanks, that looks good. '.repeat(30);
    const scope = gated();
    const fact = `${filler}My daughter is allergic to penicillin. ${filler}`;
    expect(await say(scope, filler, fact, fact)).toEqual([false, true, false]);
  });

  test.each([
    'while I was in the router I dropped the DHCP lease from 24 hours to 2 hours',
    'Rename that helper, and by the way our staging database is read-only.',
  ])('a remark in passing is kept: %s', async (text) => {
    expect(await say(gated(), text)).toEqual([true]);
  });

  test('a new fact beside a repeated one is kept', async () => {
    expect(await say(gated(), 'I live in Lisbon.', 'I live in Lisbon. I work as a nurse.')).toEqual([true, true]);
  });

  test('a code block is no statement', async () => {
    expect(await say(gated(), 'Run this:\n```\n// We deploy from main only.\n```')).toEqual([false]);
  });

  test.each(['remember that the blue one goes first', 'ok, please remember: 4471', "Don't forget that it sticks"])(
    'an order to remember always passes: %s',
    async (text) => {
      expect(await say(newScope({ gate: { threshold: 1 } }), text, text)).toEqual([true, true]);
    },
  );

  test.each(['Do you remember that?', 'I remember that one', 'Remember when it rained?'])(
    'talk of remembering does not: %s',
    async (text) => {
      expect(await say(newScope({ gate: { threshold: 1 } }), text)).toEqual([false]);
    },
  );

  test.each([
    '私はピーナッツアレルギーです',
    'Исправь отступ в строке 47',
    'Corrige la sangría de la línea 47',
    'Mein Bruder wohnt jetzt in Hamburg',
    'nous partons en vacances demain',
    'saya suka minum teh setiap pagi',
    'projekt korzysta z bazy Postgres',
    'Thanks! Mi hermana vive en Valencia desde hace años.',
  ])('text in another language is kept: %s', async (text) => {
    expect(await say(newScope({ gate: { threshold: 1 } }), text)).toEqual([true]);
  });

  test.each(['rerun kubectl rollout pls', 'thx', 'Message number 12', 'is the café open?', '👍'])(
    'terse English is still judged: %s',
    async (text) => {
      expect(await say(gated(), text)).toEqual([false]);
    },
  );
});

describe('each signal alone', () => {
  const only = (signal) => ({ novelty: 0, salience: 0, predictionError: 0, [signal]: 1 });

  test('novelty passes new chatter and stops a repeat', async () => {
    const scope = newScope({ gate: { weights: only('novelty') } });
    expect(await say(scope, 'Show me the diff', 'Show me the diff', 'I live in Oslo')).toEqual([true, false, true]);
  });

  test('salience passes a repeated fact and stops new chatter', async () => {
    const scope = newScope({ gate: { weights: only('salience') } });
    expect(await say(scope, 'I live in Oslo', 'I live in Oslo', 'Show me the diff')).toEqual([true, true, false]);
  });

  test('prediction error passes a contradiction and stops a new fact', async () => {
    const scope = newScope({ gate: { weights: only('predictionError'), threshold: 0.4 } });
    await scope.remember(user('I live in Oslo.', { createdAt: START - DAY }), { gate: false });
    expect(await say(scope, 'I play the cello.', 'I live in Madrid now.')).toEqual([false, true]);
  });

  test('prediction error lowers the threshold', async () => {
    const scope = newScope({ gate: { weights: only('predictionError'), threshold: 1 } });
    await scope.remember(user('I live in Oslo.'), { gate: false });
    const { skipped } = await scope.remember(user('I play the cello.'));
    expect(skipped[0].scores).toMatchObject({ predictionError: 0, threshold: 1 });
    // No mean of the signals reaches 1, so only a lower threshold can let this in.
    const { stored } = await scope.remember(user('Actually, I live in Madrid now, not Oslo.'));
    expect(stored).toHaveLength(1);
  });
});

describe('novelty', () => {
  const thereAndBack = ['I use npm.', 'I switched from npm to Bun.', 'I use npm.'];

  test('going back to what was replaced is news, once', async () => {
    expect(await say(gated(), ...thereAndBack, 'I use npm.')).toEqual([true, true, true, false]);
  });

  test('also within one call', async () => {
    const { stored } = await gated().remember([...thereAndBack, 'I use npm.'].map((text) => user(text)));
    expect(contents(stored)).toEqual(thereAndBack);
  });

  test('what was forgotten is news again', async () => {
    const scope = gated();
    await scope.remember(user('I live in Oslo.', { id: 'home' }));
    await scope.forget(['home']);
    expect((await scope.remember(user('I live in Oslo.'))).stored).toHaveLength(1);
  });

  test.each([
    ['project', { project: 'shop' }, { project: 'blog' }],
    ['speaker', { name: 'Ada' }, { name: 'Bo' }],
    ['role', { role: 'assistant' }, { role: 'user' }],
  ])('the same words are news from another %s', async (_, first, second) => {
    const scope = gated();
    await scope.remember(user('This project indents with tabs.', first), { gate: false });
    expect((await scope.remember(user('This project indents with tabs.', second))).stored).toHaveLength(1);
  });
});

describe('a bare answer', () => {
  const question = assistant('Which database do you use?', { sessionId: 'a' });
  const answer = user('Postgres', { sessionId: 'a' });
  const both = [question.content, answer.content];
  const all = async (scope) => contents((await scope.list()).messages);

  test('is kept with its question from the same call', async () => {
    expect(contents((await gated().remember([question, answer])).stored)).toEqual(both);
  });

  test('is kept after a stored question', async () => {
    const scope = gated();
    await scope.remember(question, { gate: false });
    await scope.remember(answer);
    expect(await all(scope)).toEqual(both);
  });

  test('does not take the turn before a question that is offered again for its answer', async () => {
    const scope = gated();
    const asked = assistant('Do you have any children?', { id: 'asked', createdAt: START });
    await scope.remember(asked);
    await scope.remember([user('yes', { createdAt: START }), asked]);
    expect(await scope.count()).toBe(0);
  });

  test('brings back the question that the call before dropped', async () => {
    const scope = gated();
    await scope.remember(question);
    expect(await scope.count()).toBe(0);
    await scope.remember(answer, { dryRun: true });
    await scope.remember(answer);
    expect(await all(scope)).toEqual(both);
  });

  test.each([
    ['it is in another chat', (scope) => scope.remember({ ...question, sessionId: 'b' })],
    ['it was a dry run', (scope) => scope.remember(question, { dryRun: true })],
    ['the scope was cleared', (scope) => scope.remember(question).then(() => scope.clear())],
    [
      'the chat moved on',
      (scope) => scope.remember(question).then(() => scope.remember({ ...question, content: 'Done.' })),
    ],
    [
      'a later turn was stored',
      (scope) =>
        scope.remember(question).then(() => scope.remember({ ...question, content: 'Done.' }, { gate: false })),
    ],
  ])('does not bring it back if %s', async (_, ask) => {
    const scope = gated();
    await ask(scope);
    await scope.remember(answer);
    expect(await all(scope)).not.toContain(question.content);
  });

  test.each([
    ['Shall I run the tests?', 'yes', 0],
    ['Which database do you use?', 'no idea', 0],
    ['Which database do you use?', 'thanks', 0],
    ['Are you vegetarian?', 'yes', 2],
    ['I can set that up. Which cloud are you on? Either is fine.', 'GCP', 2],
  ])('is judged with its question: %s %s', async (asked, answered, kept) => {
    expect((await gated().remember([assistant(asked), user(answered)])).stored).toHaveLength(kept);
  });

  test('is dropped when it repeats the last answer to that question', async () => {
    const scope = gated();
    const kept = [];
    for (const content of ['Postgres', 'Postgres', 'MySQL', 'Postgres']) {
      kept.push((await scope.remember([question, { ...answer, content }])).stored.length);
    }
    expect(kept).toEqual([2, 0, 2, 2]);
  });
});

describe('settings', () => {
  test('a dry run shows what would go and stores nothing', async () => {
    const scope = newScope();
    const { stored, skipped } = await scope.remember([user('thanks!'), user('I live in Oslo.')], {
      gate: true,
      dryRun: true,
    });
    expect(contents(stored)).toEqual(['I live in Oslo.']);
    expect(skipped).toMatchObject([{ index: 0, reason: 'gate' }]);
    expect(await scope.count()).toBe(0);
  });

  test('a threshold of 0 keeps everything', async () => {
    expect(await say(newScope({ gate: { threshold: 0 } }), 'ok', 'ok', '...')).toEqual([true, true, true]);
  });

  test('only the ratio of the weights matters', async () => {
    const scoresWith = async (weight) => {
      const weights = { novelty: weight, salience: weight, predictionError: weight };
      return (await newScope({ gate: { weights } }).remember(user('thanks!'))).skipped[0].scores;
    };
    expect(await scoresWith(Number.MAX_VALUE)).toEqual(await scoresWith(1));
  });
});
