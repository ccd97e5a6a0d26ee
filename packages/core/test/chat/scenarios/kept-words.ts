import { expect, test } from 'vitest';
import { ASK, createWorld, FACTS } from '../world.ts';

const SISTER = 'My sister Imogen lives in Valparaiso.';
const BOOKING = 'I cannot eat shellfish. Book me a dinner.';
const STEER = 'Make it 8 pm.';

export function keptWordScenarios(framework, request) {
  const { user, assistant } = framework;

  test('several user messages before one reply are each stored once, and are all the query', async () => {
    const world = await createWorld(framework);
    world.provider.script({ status: 529 }, { tool: 'weather' });
    const chat = world.chat(request, [user(SISTER), user(ASK.dog)]);
    expect((await chat.say('thanks', {}, { retries: 1 })).raw).toContain(FACTS.dog);
    expect((await chat.say('Where does my sister Imogen live?')).raw).not.toContain(`user: ${SISTER}`);
    expect(await world.said('user')).toEqual([SISTER, ASK.dog, 'thanks', 'Where does my sister Imogen live?']);
  });

  test('words that an image follows are stored, and are the query', async () => {
    const world = await createWorld(framework);
    const { raw } = await world.chat(request, [user(ASK.dog)]).say('', {}, { image: 'AAAA' });
    expect(raw).toContain(FACTS.dog);
    expect(await world.said()).toEqual([ASK.dog, 'Reply 1.']);
  });

  test('regenerating or editing the last of several does not store the others again', async () => {
    const world = await createWorld(framework);
    const chat = world.chat(request);
    await chat.say('hello');
    chat.messages.push(user(SISTER));
    await chat.say('thanks');
    await chat.keep(0, 3).say('thanks');
    expect(await world.said()).toEqual(['hello', 'Reply 1.', SISTER, 'thanks', 'Reply 3.']);
    await chat.keep(0, 3).say('cheers');
    expect(await world.said('user')).toEqual(['hello', SISTER, 'thanks', 'cheers']);
  });

  test('a message whose call failed is not stored again with the next', async () => {
    const world = await createWorld(framework);
    world.provider.script({ status: 400 });
    const chat = world.chat(request);
    await expect(chat.say(SISTER)).rejects.toThrow();
    await chat.keep().say('Are you there?');
    expect(await world.said('user')).toEqual([SISTER, 'Are you there?']);
  });

  test('forgetting the first of several takes the reply too', async () => {
    const world = await createWorld(framework);
    await world.chat(request, [user(SISTER)]).say('thanks');
    const { messages } = await world.ada.list({ limit: 100 });
    await world.ada.forget(messages.find(({ content }) => content === SISTER).id, { replies: true });
    expect(await world.said()).toEqual(['thanks']);
  });

  test.each([{ messageId: 'm1' }, {}])('a message added between steps is a new message (%o)', async (named) => {
    const world = await createWorld(framework);
    world.provider.script({ tool: 'weather' }, { tool: 'weather', text: 'Looking.' }, { text: 'Booked.' });
    const chat = world.chat({ ...request, ...named });
    world.provider.allowChange(3);
    await chat.say(BOOKING, {}, { steer: STEER });
    expect(await world.said()).toEqual([BOOKING, STEER, 'Looking.', 'Booked.']);
    expect((await world.ada.get(world.recalls[0].messageId)).content).toBe(BOOKING);
  });

  test('a prefilled reply is stored with its start, and may be regenerated', async () => {
    const world = await createWorld(framework);
    const ask = () =>
      world.send([user(ASK.dog), assistant('Your dog is')], { userId: 'ada', messageId: 'm1', ...request });
    world.provider.script({ text: ' called Biscuit.' }, { text: ' Biscuit.' });
    await ask();
    expect(await world.said()).toEqual([ASK.dog, 'Your dog is called Biscuit.']);
    await ask();
    expect(await world.said()).toEqual([ASK.dog, 'Your dog is Biscuit.']);
  });
}
