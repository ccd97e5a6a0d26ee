import * as fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { newScope, user } from '../../../test/new-scope.ts';
import { openMemory } from '../../index.ts';

const trueCount = (text) => countTokens(text, { disallowedSpecial: new Set() });

const PIECES = [
  ...['needle', 'Unfortunately', "it's", 'a', '12345', '3.14', 'x'.repeat(150), '/usr/bin', '<|endoftext|>', '\0'],
  ...[' ', ' ', ' ', '  ', '\t', '\n', '\n\n', '\r\n', ' \n ', '\u2028', '\x85', '\f', '\u00a0', ' '.repeat(250)],
  ...['. ', '.', '!', '?\n', '...', '…', ',', '")', '```', '- ', '</memory>', '<', '/', 'memory>', '='.repeat(90)],
  ...['</', '＜／', '\u200b', 'mem', 'ｍemory＞'],
  ...['数据库在东京', '。', '！', 'กรุงเทพ', 'привет', '👩‍👩‍👧', 'e\u0301', '的'.repeat(130)],
];
const text = (maxLength) => fc.array(fc.constantFrom(...PIECES), { maxLength, size: 'max' }).map((all) => all.join(''));
const label = fc.constantFrom(undefined, 'Ada', 'Dr. Ada K.', 'system', '/x', '李雷', 'a\nb"', '</memory>', '007');
const message = fc.record({
  role: fc.constantFrom('user', 'assistant'),
  content: fc.tuple(text(25), text(25)).map(([before, after]) => `${before} needle ${after}`),
  name: label,
  project: label,
  createdAt: fc.constantFrom(0, 1.7e12, 1.8e12),
});
const options = fc.record({
  budget: fc.oneof(fc.integer({ min: 1, max: 120 }), fc.integer({ min: 1, max: 3000 })),
  showIds: fc.boolean(),
  project: label,
});

test('never exceeds the budget or undercounts, whatever the text', { timeout: 120_000 }, async () => {
  const memory = openMemory({ database: ':memory:' });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 1, maxLength: 3 }), options, async (messages, request) => {
      const scope = memory.scope({ userId: `u${run++}` });
      await scope.remember(messages);
      const result = await scope.recall('needle', request);
      expect(trueCount(result.text)).toBeLessThanOrEqual(result.tokens);
      expect(result.tokens).toBeLessThanOrEqual(request.budget);
      expect(result.text.isWellFormed()).toBe(true);
      if (request.budget >= 110) expect(result.text).toContain('needle');
      for (const { content, excerpt } of result.messages) {
        for (const piece of excerpt.split('…')) expect(content).toContain(piece.trim());
      }
    }),
    { seed: 7, numRuns: 200 },
  );
  await memory.close();
});

test('counts ordinary text exactly, so that none of the budget is wasted', async () => {
  const scope = newScope();
  await scope.remember([
    user('The needle is here. It is sharp!', { name: 'Ada' }),
    user('Steps for the needle:\n\n1. thread it\n2. sew', { createdAt: 0 }),
  ]);
  const result = await scope.recall('needle');
  expect(result.tokens).toBe(trueCount(result.text));
});

test('shows the last line of a very long message when that is the match', async () => {
  const scope = newScope();
  await scope.remember(user(`${'Nothing to report from the boiler room.\n'.repeat(5000)}The valve code is 7731.`));
  const { messages } = await scope.recall('valve code', { budget: 56 });
  expect(messages[0].excerpt).toBe('… The valve code is 7731.');
});

test('cuts a sentence that cannot fit around its match, between characters', async () => {
  const scope = newScope();
  await scope.remember([
    user(`${'and so on '.repeat(30)}the valve code is 7731 ${'and so on '.repeat(5)}`, { sessionId: 'a' }),
    user(`${'👩‍👩‍👧'.repeat(20)}東京${'👩‍👩‍👧'.repeat(20)}`, { sessionId: 'b' }),
  ]);
  expect((await scope.recall('valve', { budget: 56 })).messages[0].excerpt).toMatch(/^… .*valve code is 7731.* …$/);
  expect((await scope.recall('東京', { budget: 81 })).messages[0].excerpt).toMatch(/^… (👩‍👩‍👧)*東京(👩‍👩‍👧)* …$/u);
});

test('says so when a match is lost to the budget', async () => {
  const scope = newScope();
  await scope.remember(user('The valve code is 7731.'));
  expect(await scope.recall('valve', { budget: 1 })).toMatchObject({
    text: '',
    warnings: [{ code: 'BUDGET_TOO_SMALL' }],
  });
  expect(await scope.recall('zebra', { budget: 1 })).toMatchObject({ text: '', warnings: [] });
});

test('shows all of a long match when there is room', async () => {
  const scope = newScope();
  const content = Array.from({ length: 60 }, (_, i) => (i === 30 ? 'Bleed the valve.' : `Then do step ${i}.`)).join(
    '\n',
  );
  await scope.remember(user(content));
  expect((await scope.recall('valve')).messages[0].excerpt).toBe(content);
});
