import { expect, test } from 'vitest';
import { storeFor } from '../../../src/api/open-store.ts';
import { chatRecords } from '../records.ts';
import { ASK, createWorld, FACTS } from '../world.ts';

export function forgettingScenarios(framework) {
  const thoughts = (...numbers) => (framework.thinks ? numbers.map((number) => `Thought ${number}.`) : []);

  test('a forgotten message is never injected again, and reasoning from after the loss stays valid', async () => {
    const world = await createWorld(framework);
    const chat = world.chat();
    for (const question of Object.values(ASK)) await chat.say(question);
    const { blocks } = world.provider.last;
    await world.ada.forget('dog');

    const after = await chat.keep().say('thanks!');
    expect(after.blocks).toEqual([blocks[0], '', blocks[2], '']);
    expect(after.raw).not.toContain('Biscuit');
    expect(after.thoughts).toEqual(thoughts(1));
    world.provider.script({ tool: 'weather' });
    expect((await chat.say('bye')).thoughts).toEqual(thoughts(1, 4, 5));
  });

  test('a forget between tool steps takes the block out of the next step', async () => {
    const world = await createWorld(framework);
    const forget = async () => {
      await world.ada.forget('dog');
      world.provider.allowChange();
    };
    world.provider.script({ tool: 'weather', before: forget }, { tool: 'weather' });
    const chat = world.chat();
    expect((await chat.say(ASK.dog)).raw).not.toContain('Biscuit');
    expect((await chat.say('thanks!')).thoughts).toEqual(thoughts(2, 3));
  });

  test('a forget that lands between recalling and recording wins', async () => {
    const world = await createWorld(framework);
    world.store.beforeWrite.push(() => world.ada.forget('dog'));
    const chat = world.chat();
    await chat.say(ASK.dog);
    await chat.say('thanks!');
    expect(JSON.stringify([world.provider.requests, world.recalls])).not.toContain('Biscuit');
  });

  test('a reply is not stored if what it was given was forgotten while it was written', async () => {
    const world = await createWorld(framework);
    world.provider.script({ text: 'Biscuit.', before: () => world.ada.forget('dog', { replies: true }) });
    await world.chat().say(ASK.dog);
    expect(await world.said()).toEqual([ASK.dog]);
    expect(world.errors).toEqual([]);
  });

  test.each([{ text: 'Biscuit.' }, { tool: 'weather' }])(
    'a reply does not bring back a user who was erased while it was written (%o)',
    async (answer) => {
      const world = await createWorld(framework);
      const erase = async () => {
        await world.memory.eraseUser('ada');
        world.provider.allowChange();
      };
      world.provider.script({ ...answer, before: erase });
      await world.chat().say(ASK.dog);
      expect(await world.ada.count()).toBe(0);
      expect(await world.scopesOf('ada')).toEqual([]);

      await world.chat().say('Hello again.');
      expect(await world.said('user')).toEqual(['Hello again.']);
    },
  );

  test("nor do the user's words, when storing them had to wait for an extractor", async () => {
    const erased = Promise.withResolvers();
    const world = await createWorld(framework, {}, { extractor: () => erased.promise });
    world.provider.script({ before: () => world.memory.eraseUser('ada').then(() => erased.resolve([])) });
    await world.chat().say('My sister Imogen lives in Valparaiso.');
    expect(await world.scopesOf('ada')).toEqual([]);
  });

  test('forgetting with replies takes those that were given the message, and no others', async () => {
    const world = await createWorld(framework);
    const chat = world.chat({ sessionId: 'chat-7' });
    for (const text of [ASK.allergy, ASK.dog, 'thanks!']) await chat.say(text);
    await world.chat({ sessionId: 'chat-8' }).say(ASK.deploy);
    await world.ada.forget('allergy');
    await world.ada.forget('dog', { replies: true });
    expect(await world.said('assistant')).toEqual(['Reply 1.', 'Reply 4.']);
  });

  test('a forgotten turn is not stored again by a client that resends it, and no record holds its words', async () => {
    const world = await createWorld(framework);
    const secret = 'My passport number is Zanzibar77.';
    const chat = world.chat({ sessionId: 'chat-7' });
    world.provider.script({ text: 'Noted: Zanzibar77.' });
    await chat.say(secret);
    expect((await world.chat().say('What is my passport number?')).blocks[0]).toContain('Zanzibar77');
    await world.ada.forget(world.recalls[0].messageId, { replies: true });

    world.provider.script({ text: 'Noted again: Zanzibar77.' });
    await chat.keep(0, 0).say(secret);
    await chat.say('thanks!');
    expect((await world.said()).join()).not.toContain('Zanzibar77');

    const store = storeFor(world.database);
    const records = await store.read({ userId: 'ada', agentId: '' }, chatRecords);
    await store.close();
    expect(records.turns).toHaveLength(3);
    expect(JSON.stringify(records)).not.toMatch(/Zanzibar|passport/);
  });

  test('a regenerated turn that lost its block recalls afresh', async () => {
    const world = await createWorld(framework);
    await world.ada.remember({ role: 'user', content: 'My other dog is called Pickle.' });
    const chat = world.chat({ sessionId: 'chat-7' });
    expect((await chat.say(ASK.dog)).blocks[0]).toContain(FACTS.dog);
    await world.ada.forget('dog');
    const { blocks, raw } = await chat.keep(0, 0).say(ASK.dog);
    expect(blocks[0]).toContain('Pickle');
    expect(raw).not.toContain('Biscuit');
    expect((await chat.say('thanks!')).blocks).toEqual([blocks[0], '']);
    expect((await world.said('user')).filter((text) => text === ASK.dog)).toHaveLength(1);
  });
}
