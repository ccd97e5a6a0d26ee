import { expect, test } from 'vitest';
import { loadTokenCounter } from '../../../src/text/tokenizer/tokens.ts';
import { ASK, createWorld, FACTS } from '../world.ts';

const DEFAULT = { profile: undefined };
const timesIn = (blocks, text) => blocks.join('').split(text).length - 1;

export function profileScenarios(framework) {
  test('the profile opens a chat, once, whatever is asked', async () => {
    const world = await createWorld(framework, DEFAULT);
    const chat = world.chat({ sessionId: 'chat-7' });
    const first = await chat.say('Hello!');
    expect(first.blocks[0]).toContain(`2026-03-02 ${FACTS.allergy}`);
    const { blocks } = await chat.say(ASK.allergy);
    expect(blocks[0]).toBe(first.blocks[0]);
    expect(timesIn(blocks, FACTS.allergy)).toBe(1);
  });

  test('it shares one block and one budget with what the turn needs', async () => {
    const world = await createWorld(framework, DEFAULT);
    const { blocks } = await world.chat().say(ASK.deploy, { budget: 120 });
    expect([FACTS.allergy, FACTS.deploy, '<memory>'].map((text) => timesIn(blocks, text))).toEqual([1, 1, 1]);
    const [{ tokens, messages }] = world.recalls;
    expect(messages.map(({ id }) => id)).toEqual(expect.arrayContaining(['allergy', 'deploy']));
    expect((await loadTokenCounter())(blocks[0])).toBeLessThanOrEqual(tokens);
    expect(tokens).toBeLessThanOrEqual(120);
  });

  test('it comes back when its block leaves the prompt', async () => {
    const world = await createWorld(framework, DEFAULT);
    const chat = world.chat({ sessionId: 'chat-7' });
    await chat.say('Hello!');
    await chat.say('Thanks');
    expect(timesIn((await chat.keep(2).say('Great')).blocks, FACTS.allergy)).toBe(1);
  });

  test.each([{ profile: false }, { recall: false }, { where: { sessionId: 'old-deploy' } }])(
    '%o leaves it out',
    async (request) => {
      const world = await createWorld(framework, DEFAULT);
      expect((await world.chat().say('Hello!', request)).raw).not.toContain('peanuts');
    },
  );

  test('a follow-up is read with the turn before it', async () => {
    const world = await createWorld(framework);
    const chat = world.chat({ sessionId: 'chat-7' }, [
      framework.user('There is a new invoice format.'),
      framework.assistant('That will need a release of the billing service.'),
    ]);
    expect(timesIn((await chat.say('When do we usually do that?')).blocks, FACTS.deploy)).toBe(1);
  });
}
