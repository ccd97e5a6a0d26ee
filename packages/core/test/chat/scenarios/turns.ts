import { expect, test, vi } from 'vitest';
import { ASK, createWorld, FACTS } from '../world.ts';

export function turnScenarios(framework) {
  test('what was said before a restart is handed to the model in a new chat, dated', async () => {
    const world = await createWorld(framework);
    await world.chat().say('My sister Imogen lives in Valparaiso.');
    world.restart();
    const { blocks, body } = await world.chat().say('Where does my sister Imogen live?');
    expect(blocks[0]).toMatch(/\[\d{4}-\d\d-\d\d \w{3}\]\nuser: My sister Imogen lives in Valparaiso\./);
    expect(JSON.stringify(body.system ?? body.messages[0])).not.toContain('Valparaiso');
    expect(world.errors).toEqual([]);
  });

  test('only the words are stored, once, through a retry and tool steps', async () => {
    const world = await createWorld(framework);
    world.provider.script(
      { status: 529 },
      { tool: 'weather' },
      { tool: 'weather', text: 'One moment.' },
      { text: 'Yes.' },
    );
    await world.chat().say(ASK.allergy, {}, { retries: 1 });
    expect(await world.said()).toEqual([ASK.allergy, 'One moment.', 'Yes.']);
    const blocks = world.provider.requests.map((request) => request.blocks[0]);
    expect(blocks).toEqual(Array(4).fill(expect.stringContaining(FACTS.allergy)));
  });

  test('a turn takes three writes', async () => {
    const world = await createWorld(framework);
    await world.chat().say(ASK.dog);
    expect(world.store.writes).toBe(3);
  });

  test('the same opening question with no session id is a new chat, and the old one goes on as it was', async () => {
    const world = await createWorld(framework);
    const old = world.chat();
    const first = await old.say(ASK.dog);
    await world.ada.remember({ role: 'user', content: 'My other dog is called Pickle.' });
    const fresh = world.chat();
    const second = await fresh.say(ASK.dog);
    expect(second.blocks[0]).toContain('Pickle');
    expect(second.blocks[0]).not.toContain(ASK.dog);
    expect((await old.keep().say('thanks!')).blocks).toEqual([first.blocks[0], '']);
    expect((await fresh.keep().say('thanks!')).blocks).toEqual([second.blocks[0], '']);
    expect(await world.said('user')).toEqual([
      ASK.dog,
      'My other dog is called Pickle.',
      ASK.dog,
      'thanks!',
      'thanks!',
    ]);
  });

  test('an opening question that was never answered is new again a week later', async ({ onTestFinished }) => {
    const world = await createWorld(framework);
    world.provider.script({ status: 400 });
    await expect(world.chat().say(ASK.dog)).rejects.toThrow();
    vi.setSystemTime(Date.now() + 7 * 86_400_000);
    onTestFinished(() => vi.useRealTimers());
    await world.chat().say(ASK.dog);
    expect(await world.said('user')).toEqual([ASK.dog, ASK.dog]);
  });

  test('a client that sends only its newest message has each one stored, and can recall its own chat', async () => {
    const world = await createWorld(framework);
    const texts = ['Our staging server is named Osprey.', 'yes', 'yes', 'yes', 'What is our staging server named?'];
    for (const text of texts) await world.chat({ sessionId: 'chat-7' }).say(text);
    expect(await world.said('user')).toEqual(texts);
    expect(await world.said('assistant')).toHaveLength(5);
    expect(world.provider.last.blocks[0]).toContain('Osprey');
  });

  test('two servers that race on one turn send the same block and store it once', async () => {
    const world = await createWorld(framework);
    const slow = world.startServer();
    const turn = [[framework.user(ASK.dog)], { userId: 'ada', sessionId: 'chat-7' }];
    await world.ada.remember({ role: 'user', content: 'My dog is called Bisky for short.' });
    // The slow server has recalled, and is about to record. The other sees more, and records first.
    world.store.beforeWrite.push(async () => {
      await world.ada.remember({ role: 'user', content: 'My other dog is called Pickle.' });
      await world.send(...turn);
    });
    await slow(...turn);
    expect(world.provider.requests.map(({ blocks }) => blocks[0])).toEqual(
      Array(2).fill(expect.stringContaining('Pickle')),
    );
    expect((await world.said('user')).filter((text) => text === ASK.dog)).toHaveLength(1);
    expect(await world.said('assistant')).toEqual(['Reply 2.']);
  });

  test('a message that is already in the prompt is not recalled, even if the application stored it', async () => {
    const world = await createWorld(framework);
    const chat = world.chat({}, [framework.user(FACTS.dog), framework.assistant('Noted.')]);
    expect((await chat.say(ASK.dog)).raw).not.toContain(`user: ${FACTS.dog}`);
    expect(await world.said('user')).toEqual([ASK.dog]);
  });

  test('files are never stored, and tell turns with the same words apart', async () => {
    const world = await createWorld(framework);
    await world.chat({ sessionId: 'chat-7' }).say('What is this?', {}, { image: 'AAAA' });
    await world.chat({ sessionId: 'chat-7' }).say('What is this?', {}, { image: 'BBBB' });
    const chat = world.chat();
    await chat.say('', {}, { image: 'CCCC' });
    await chat.say(ASK.dog, {}, { image: 'DDDD' });
    await chat.say('thanks!');
    const [one, two, ...rest] = await world.said('user');
    expect([one, two, rest]).toEqual(['What is this?', 'What is this?', [ASK.dog, 'thanks!']]);
    expect(await world.said('assistant')).toHaveLength(5);
    expect(world.provider.last.raw).toContain(FACTS.dog);
  });

  test('one middleware serves many users at once with no leak', async () => {
    const world = await createWorld(framework);
    const users = Array.from({ length: 8 }, (_, index) => `user${index}@example.com`);
    world.provider.allowChange(Number.POSITIVE_INFINITY);
    const ask = (text) =>
      users.map((userId) => world.send([framework.user(text(userId))], { userId, sessionId: undefined }));
    await Promise.all(ask((userId) => `My locker code is {${userId}}.`));
    await Promise.all(ask(() => 'What is my locker code?'));
    const seen = world.recalls.filter(({ text }) => text).map(({ userId, text }) => [userId, text.match(/\{.*?\}/g)]);
    expect(Object.fromEntries(seen)).toEqual(Object.fromEntries(users.map((userId) => [userId, [`{${userId}}`]])));
    const sent = world.provider.requests.slice(8).map(({ blocks }) => blocks[0].match(/\{.*?\}/g).join());
    expect(sent.sort()).toEqual(users.map((userId) => `{${userId}}`));
  });

  test('with the gate on, a bare answer is kept with its question, even on another server', async () => {
    const world = await createWorld(framework, {}, { gate: true });
    const question = 'Which database should this project use?';
    const chat = world.chat({ sessionId: 'chat-7' });
    world.provider.script({ text: question }, { text: 'Okay.' });
    await chat.say('ok');
    expect(await world.said()).toEqual([]);
    world.restart();
    await chat.say('Postgres');
    expect(await world.said()).toEqual([question, 'Postgres']);
  });

  test('a turn that the gate dropped still has its block put back', async () => {
    const world = await createWorld(framework, {}, { gate: { threshold: 1 } });
    const chat = world.chat();
    const { blocks } = await chat.say(ASK.dog);
    expect(blocks[0]).toContain(FACTS.dog);
    expect((await chat.say('thanks!')).blocks).toEqual([blocks[0], '']);
    expect(await world.said('user')).toEqual([]);
  });
}
