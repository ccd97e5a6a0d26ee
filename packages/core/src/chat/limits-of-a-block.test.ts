import { describe, expect, it } from 'vitest';
import { chatWith } from '../../test/chat/direct.ts';
import { user } from '../../test/new-scope.ts';

describe('a filter', () => {
  const ask = 'Where is the cabin key?';
  const fact = user('The cabin key is under the heron statue.', { metadata: { space: 'home' }, project: 'a' });

  it.each([
    [{ metadata: { space: 'work' } }, { role: 'user' }, false],
    [{ metadata: { space: 'work' } }, { metadata: { space: 'home' } }, false],
    [{ project: 'b' }, { project: 'a' }, false],
    [{ project: 'a', contains: 'cabin' }, { project: 'b' }, false],
    [{ contains: 'boat' }, { contains: 'heron' }, false],
    [{ until: '2020-01-01' }, { until: '2999-01-01' }, false],
    [{ metadata: { space: 'home' }, contains: 'cabin' }, { project: 'a', contains: 'heron' }, true],
  ])('of %j is narrowed by %j', async (where, own, isShown) => {
    const { say, scope } = chatWith({ where });
    await scope.remember(fact);
    expect((await say(ask, { where: own })).includes('heron')).toBe(isShown);
  });

  it.each([
    { sessionId: undefined },
    { project: undefined },
    { metadata: undefined },
    { metadata: { space: undefined } },
  ])('with an unset value is refused: %o', async (where) => {
    const { say, scope } = chatWith();
    for (const call of [say(ask, { where }), scope.recall(ask, { where }), scope.list({ where })])
      await expect(call).rejects.toThrow(/is undefined/);
  });
});

describe('pins', () => {
  const pins = Array.from({ length: 12 }, (_, n) => user(`Invoices for site ${n + 11} are copied to desk ${n + 40}.`));

  it("all come while the block has room, and take none of the profile's share", async () => {
    const { say, scope } = chatWith({ budget: 600, profile: 80 });
    await scope.remember(user("I'm allergic to shellfish."));
    await scope.remember(pins, { pin: true });
    const block = await say('Write a haiku about rain.');
    expect(block.match(/Invoices/g)).toHaveLength(12);
    expect(block).toContain('shellfish');
    expect(block).not.toContain('did not fit');
  });

  it.each(['profile', 'brief'])('that do not fit the %s are counted, there and in a warning', async (method) => {
    const { scope } = chatWith();
    await scope.remember(pins, { pin: true });
    for (const budget of [10, 120]) {
      const { text, tokens, messages, warnings } = await scope[method]({ budget });
      const left = 12 - messages.length;
      expect(tokens).toBeLessThanOrEqual(budget);
      expect(warnings[0]).toMatchObject({ code: 'PINS_LEFT_OUT', message: expect.stringMatching(`^${left} of`) });
      if (budget > 10) expect(text).toContain(`[Pinned messages that did not fit: ${left}]`);
    }
  });
});
