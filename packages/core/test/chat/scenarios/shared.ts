import { expect, test } from 'vitest';
import { storeFor } from '../../../src/api/open-store.ts';
import { chatRecords } from '../records.ts';
import { ASK, createWorld } from '../world.ts';

const shared = [{ userId: 'acme', label: 'team' }];
const ASK_VPN = 'Which host is the office VPN on?';

export function sharedScenarios(framework) {
  async function teamWorld() {
    const world = await createWorld(framework, { shared });
    const team = world.memory.scope({ userId: 'acme' });
    // Its id is also that of one of the user's own messages.
    await team.remember({ id: 'dog', role: 'user', name: 'Grace', content: 'The office VPN is on host kestrel.' });
    return { world, team };
  }

  async function recordedBlocks({ database }) {
    const store = storeFor(database);
    const read = store.read({ userId: 'ada', agentId: '' }, chatRecords);
    return JSON.stringify(await read.finally(() => store.close()));
  }

  test("a team's words are labelled, replayed byte for byte by any server, and recorded nowhere else", async () => {
    const { world, team } = await teamWorld();
    const chat = world.chat();
    const [first] = (await chat.say(ASK_VPN, { explain: true })).blocks;
    expect(first).toContain('Grace (from team): The office VPN is on host kestrel.');
    world.restart();
    const next = await chat.say(ASK.dog);
    expect(next.blocks[0]).toBe(first);
    expect(next.raw).toContain('Biscuit');
    expect(await recordedBlocks(world)).not.toMatch(/kestrel|Grace|office/);
    expect(await team.count()).toBe(1);
    expect(world.errors).toEqual([]);
  });

  test('a regenerated reply is told of the same shared messages', async () => {
    const { world } = await teamWorld();
    const chat = world.chat({ sessionId: 'chat-7' });
    await chat.say(ASK_VPN);
    await chat.keep(0, 0).say(ASK_VPN);
    const [first, again] = world.recalls.map(({ messages }) => messages.filter(({ from }) => from === 'team'));
    expect(world.recalls[1].replayed).toBe(true);
    expect(again).toEqual(first);
    expect(first).toHaveLength(1);
  });

  test.each([
    ['forgotten', ({ team }) => team.forget('dog')],
    ['erased', ({ world }) => world.memory.eraseUser('acme')],
    ['edited', ({ team }) => team.remember({ id: 'dog', role: 'user', content: 'Ask IT.' }, { onConflict: 'replace' })],
    ['no longer shared', ({ world }) => Object.assign(world, { send: world.startServer({ shared: [] }) })],
  ])("a team's words are not replayed once %s", async (_, remove) => {
    const { world, team } = await teamWorld();
    const chat = world.chat();
    expect((await chat.say(ASK_VPN)).raw).toContain('kestrel');
    await remove({ world, team });
    expect((await chat.keep().say('thanks!')).raw).not.toContain('kestrel');
    expect(world.errors).toEqual([]);
  });

  test('a request may name shared scopes, unless the middleware fixes the user', async () => {
    const { world } = await teamWorld();
    world.send = world.startServer({ shared: undefined });
    expect((await world.chat().say(ASK_VPN)).raw).not.toContain('kestrel');
    expect((await world.chat({ shared }).say(ASK_VPN)).raw).toContain('kestrel');
    world.send = world.startServer({ shared: undefined, userId: 'ada' });
    await expect(world.chat({ shared }).say(ASK_VPN)).rejects.toThrow(/shared cannot widen/);
  });

  test('where.contains narrows what a turn is given', async () => {
    const { world } = await teamWorld();
    const { raw } = await world
      .chat({ where: { contains: 'kestrel' } })
      .say(`${ASK_VPN} ${ASK.dog}`, { strict: false });
    expect(raw).toContain('kestrel');
    expect(raw).not.toMatch(/Biscuit|peanuts/);
  });
}
