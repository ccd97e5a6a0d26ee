import { expect, test } from 'vitest';
import { ASK, createWorld, FACTS } from '../world.ts';

/** Text that passes through a chat, though neither the user nor the model said it to the other. */
export function foreignWordScenarios(framework) {
  async function withTeamMemory() {
    const world = await createWorld(framework);
    const team = world.memory.scope({ userId: 'team' });
    await team.remember({ role: 'user', content: 'The office dog is called Pickle.' });
    await team.remember({ role: 'user', content: 'Biscuit tins go on the top shelf.', sessionId: 'kitchen' });
    world.send = world.startServer({ userId: 'ada' }, { userId: 'team' });
    const stored = async () => (await team.list()).messages.slice(2).map(({ content }) => content);
    return { world, stored };
  }

  test("a second middleware neither stores nor searches for the first one's block", async () => {
    const { world, stored } = await withTeamMemory();
    world.provider.script({ tool: 'weather' });
    const chat = world.chat({ userId: undefined });
    const { raw } = await chat.say(ASK.dog);
    expect(raw).toContain(FACTS.dog);
    expect(raw).toContain('Pickle');
    expect(raw).not.toContain('top shelf');
    expect((await chat.say('thanks!')).thoughts).toHaveLength(framework.thinks ? 2 : 0);
    expect(await stored()).toEqual([ASK.dog, 'Reply 2.', 'thanks!', 'Reply 3.']);
  });

  test('an incognito request is incognito for the second middleware too', async () => {
    const { world, stored } = await withTeamMemory();
    expect((await world.chat({ userId: undefined, recall: false, remember: false }).say(ASK.dog)).blocks).toEqual(['']);
    expect(await stored()).toEqual([]);
  });

  test('a block that the user pastes or the model repeats is not stored', async () => {
    const world = await createWorld(framework);
    const { text: block } = await world.ada.recall(ASK.dog);
    world.provider.script({ text: `I was given this:\n${block}` });
    await world.chat({ userId: 'bob' }).say(`${block}\n\nWhat is this?`);
    const { messages } = await world.memory.scope({ userId: 'bob' }).list();
    expect(messages.map(({ content }) => content)).toEqual(['What is this?', 'I was given this:']);
  });

  test('a reply that a content filter cut is not stored', async () => {
    const world = await createWorld(framework);
    world.provider.script({ text: 'First you take the', stops: 'filtered' });
    await world.chat().say(ASK.dog);
    expect(await world.said()).toEqual([ASK.dog]);
  });
}
