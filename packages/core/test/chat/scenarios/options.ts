import { expect, test } from 'vitest';
import { storeFor } from '../../../src/api/open-store.ts';
import { chatRecords } from '../records.ts';
import { ASK, createWorld, FACTS } from '../world.ts';

export function optionScenarios(framework) {
  test('a missing user, another scope or a misspelt option is an error, and the model is not called', async () => {
    const world = await createWorld(framework);
    const hello = [framework.user('hello')];
    await expect(world.send(hello, {})).rejects.toThrow(/userId is required/);
    await expect(world.send(hello, { userId: '' })).rejects.toThrow(/userId must be/);
    await expect(world.send(hello, { userId: 'ada', remeber: false })).rejects.toThrow(/remeber is not known/);
    await expect(world.send(hello, { userId: 'ada', timeZone: 'Mars/Olympus' })).rejects.toThrow(/timeZone/);
    const fixed = world.startServer({ userId: 'ada' });
    await expect(fixed(hello, { userId: 'bob' })).rejects.toThrow(/userId cannot override/);
    await expect(fixed(hello, { agentId: 'coder' })).rejects.toThrow(/agentId cannot override/);
    expect(() => world.startServer({ budget: 0 })).toThrow(/options.budget/);
    expect(world.provider.requests).toEqual([]);

    await fixed(hello, {});
    expect(await world.said('user')).toEqual(['hello']);
  });

  test('onRecall is told once a turn what was injected, and onRemember what was stored', async () => {
    const remembered = [];
    const world = await createWorld(framework, { onRemember: ({ stored }) => remembered.push(stored[0].content) });
    world.provider.script({ tool: 'weather' });
    const { blocks } = await world.chat({ sessionId: 'chat-7', messageId: 'm1' }).say(ASK.dog, { explain: true });
    const labels = { userId: 'ada', sessionId: 'chat-7', messageId: 'm1' };
    const messages = [{ id: 'dog', explain: { matched: expect.arrayContaining(['dog']) } }];
    expect(world.recalls).toMatchObject([{ ...labels, text: blocks[0], messages, replayed: false, capped: false }]);
    expect(remembered).toEqual([ASK.dog, 'Reply 2.']);
  });

  test('project and time zone pass through, and no option reaches the provider', async () => {
    const world = await createWorld(framework, { project: 'shop' });
    const { blocks, raw } = await world.chat({ sessionId: 'chat-7' }).say(ASK.allergy, { timeZone: 'Asia/Tokyo' });
    expect(blocks[0]).toContain('[2026-03-03 Tue]');
    expect(raw).not.toMatch(/chat-7|Tokyo/);
    expect((await world.ada.list({ where: { project: 'shop', sessionId: 'chat-7' } })).messages).toHaveLength(2);
  });

  test('name and metadata label what is stored, and where narrows what is recalled', async () => {
    const world = await createWorld(framework, { metadata: { app: 'helpdesk' } });
    await world.chat({ name: 'Grace', metadata: { team: 'red' } }).say('Our standup room is called Osprey.');
    await world.chat({ name: 'Linus', metadata: { team: 'blue' } }).say('Our standup room is called Heron.');
    const red = { metadata: { team: 'red' } };
    const { messages } = await world.ada.list({ where: red });
    expect(messages.map(({ name, metadata }) => [name, metadata])).toEqual([
      ['Grace', { app: 'helpdesk', team: 'red' }],
      [undefined, { app: 'helpdesk', team: 'red' }],
    ]);

    const { raw } = await world.chat({ where: red }).say('What is our standup room called?');
    expect(raw).toContain('Grace: Our standup room is called Osprey.');
    expect(raw).not.toMatch(/Heron|peanuts|helpdesk/);
    await expect(world.chat({ where: { team: 'red' } }).say('hello')).rejects.toThrow(/memory.where.team/);
    await expect(world.chat({ metadata: { at: Number.NaN } }).say('hello')).rejects.toThrow(/memory.metadata.at/);
    expect(() => world.startServer({ name: '' })).toThrow(/options.name/);
  });

  test("a message id that another chat used does not edit that chat's message", async () => {
    const world = await createWorld(framework);
    await world.chat({ sessionId: 'chat-7', messageId: '1' }).say('First chat.');
    await world.chat({ sessionId: 'chat-8', messageId: '1' }).say('Second chat.');
    await world.chat({ sessionId: 'chat-8', messageId: '1' }).say('Second chat, edited.');
    expect(await world.said()).toEqual(['First chat.', 'Reply 1.', 'Second chat, edited.', 'Reply 3.']);
  });

  test('recall and remembering turn off separately, and earlier blocks are still put back', async () => {
    const world = await createWorld(framework);
    const chat = world.chat({ sessionId: 'chat-7' });
    await chat.say(ASK.allergy, { remember: false });
    await chat.say(ASK.dog, { recall: false });
    const store = storeFor(world.database);
    const records = () => store.read({ userId: 'ada', agentId: '' }, chatRecords);
    const before = await records();
    await chat.say(ASK.deploy, { recall: false, remember: false });
    expect(await records().finally(() => store.close())).toEqual(before);
    const last = await chat.say('thanks!');
    expect(last.blocks).toEqual([expect.stringContaining(FACTS.allergy), '', '', '']);
    expect(await world.said()).toEqual([ASK.dog, 'Reply 2.', 'thanks!', 'Reply 4.']);
  });

  test.each([{ sessionId: 'chat-7' }, {}])(
    'an incognito call with the words of a real chat disturbs neither (%o)',
    async (request) => {
      const world = await createWorld(framework);
      const real = world.chat(request);
      const { blocks } = await real.say(ASK.dog);
      const incognito = world.chat({ ...request, recall: false, remember: false });
      await incognito.say(ASK.dog);
      expect((await incognito.say('thanks!')).blocks).toEqual(['', '']);
      expect((await real.keep().say('thanks!')).blocks).toEqual([blocks[0], '']);
      expect(await world.said()).toEqual([ASK.dog, 'Reply 1.', 'thanks!', 'Reply 4.']);
    },
  );

  test('at the cap a chat gets no more blocks, keeps those it has, and goes on remembering', async () => {
    const world = await createWorld(framework, { chatBudget: 70 });
    const chat = world.chat();
    await chat.say(ASK.allergy);
    expect((await chat.say(ASK.dog)).blocks).toEqual([expect.stringContaining(FACTS.allergy), '']);
    expect(world.recalls.map(({ capped }) => capped)).toEqual([false, true]);
    expect(await world.said()).toHaveLength(4);
  });

  test('without replay only the newest turn has a block, and requests are still accepted', async () => {
    const world = await createWorld(framework, { replay: false });
    const chat = world.chat();
    await chat.say(ASK.allergy);
    world.provider.script({ tool: 'weather' });
    const last = await chat.keep().say(ASK.dog);
    expect(last.blocks).toEqual(['', expect.stringContaining(FACTS.dog)]);
    expect(last.thoughts).toEqual(framework.thinks ? ['Thought 2.'] : []);
    expect(await world.said()).toHaveLength(4);
  });
}
