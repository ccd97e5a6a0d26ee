import { expect, test } from 'vitest';
import { ASK, createWorld, FACTS } from '../world.ts';

/**
 * For a provider that keeps the history. Here a framework's `send(text, request, previousId, extra)` sends each step
 * only what is new, and gives the id of the last response.
 */
export function continuationScenarios(framework) {
  async function setUp(request, options) {
    const world = await createWorld(framework, options);
    world.provider.allowChange(Number.POSITIVE_INFINITY);
    const chat = {
      previous: undefined,
      async say(text, more, extra) {
        chat.previous = await world.send(text, { userId: 'ada', ...request, ...more }, chat.previous, extra);
        return world.provider.last;
      },
    };
    return { world, chat };
  }
  const requests = [{ sessionId: 'chat-7' }, {}];

  test.each(requests)('the reply to a step of only tool results is stored (%o)', async (request) => {
    const { world, chat } = await setUp(request);
    world.provider.script({ tool: 'weather' }, { tool: 'weather' }, { text: 'Biscuit.' });
    const { body, blocks } = await chat.say(ASK.dog);
    expect([body.previous_response_id, blocks]).toEqual(['resp_2', []]);
    expect(await world.said()).toEqual([ASK.dog, 'Biscuit.']);
    await world.ada.forget('dog', { replies: true });
    expect(await world.said()).toEqual([ASK.dog]);
  });

  test.each(requests)('what the provider already has is not sent again (%o)', async (request) => {
    const { world, chat } = await setUp(request);
    const texts = [ASK.dog, 'My sister Imogen lives in Valparaiso.', 'yes', 'yes', ASK.dog, 'Where does Imogen live?'];
    for (const text of texts) {
      await chat.say(text);
      world.restart();
    }
    const sent = world.provider.requests.flatMap(({ blocks }) => blocks).join();
    expect(sent.split(FACTS.dog)).toHaveLength(2);
    expect(sent).not.toContain('Valparaiso');
    expect(await world.said('user')).toEqual(texts);

    chat.previous = undefined;
    expect((await chat.say('Tell me what my dog is called')).raw).toContain(FACTS.dog);
  });

  test('the blocks that the provider has count toward chatBudget', async () => {
    const { world, chat } = await setUp({}, { chatBudget: 70 });
    for (const text of Object.values(ASK)) await chat.say(text);
    expect(world.recalls.map(({ capped }) => capped)).toEqual([false, true, true]);
  });

  test('a message added to the tool results is not an edit', async () => {
    const { world, chat } = await setUp({ messageId: 'm1' });
    world.provider.script({ tool: 'weather' }, { text: 'Booked.' });
    await chat.say('Book me a dinner.', {}, { steer: 'Make it 8 pm.' });
    expect(await world.said()).toEqual(['Book me a dinner.', 'Make it 8 pm.', 'Booked.']);
  });

  test('going back to an earlier response regenerates the reply', async () => {
    const { world, chat } = await setUp({});
    await chat.say('hello');
    const { previous } = chat;
    const { blocks } = await chat.say(ASK.dog);
    chat.previous = previous;
    expect((await chat.say(ASK.dog)).blocks).toEqual(blocks);
    expect(await world.said()).toEqual(['hello', 'Reply 1.', ASK.dog, 'Reply 3.']);
  });
}
