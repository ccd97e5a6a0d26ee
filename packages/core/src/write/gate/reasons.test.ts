import { expect, test } from 'vitest';
import { newScope, user } from '../../../test/new-scope.ts';

test.each([
  'grandpa died',
  'WE HAD A GIRL',
  'I got laid off',
  'can you add a rule that every endpoint needs a test',
  'stop putting emojis in commit messages',
])('terse news and rules put as requests are kept: %s', async (text) => {
  expect((await newScope({ gate: true }).remember(user(text))).stored).toHaveLength(1);
});

test.each([
  ['Rename that variable to total', 'an order for the task in hand'],
  ['https://example.org/shop/pull/12', 'only a link'],
  ['ok thanks!', 'an acknowledgement'],
  ['What does this function return?', 'asks a question'],
  ['Proofread this: I am allergic to peanuts and I never eat fish on Fridays.', 'pasted or quoted'],
  ['the page looks a bit odd now', 'a passing remark'],
])('%j is dropped as %s', async (text, why) => {
  const { skipped } = await newScope({ gate: true }).remember(user(text));
  expect(skipped).toMatchObject([{ reason: 'gate', why: expect.stringContaining(why) }]);
});

test('a repeat, a program and a raised threshold each have their reason', async () => {
  const scope = newScope({ gate: true });
  const whyOf = async (message, options) => (await scope.remember(message, options)).skipped[0]?.why;
  await scope.remember(user('I live in Oslo.'));
  expect(await whyOf(user('I live in Oslo.'))).toContain('repeats');
  expect(await whyOf(user('Remember to reply in one line.', { origin: 'program' }))).toContain("program's prompt");
  expect(await whyOf(user('I play the cello.'), { gate: { threshold: 1 } })).toContain('under the threshold');
});
