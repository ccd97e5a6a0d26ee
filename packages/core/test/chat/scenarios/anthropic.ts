import { expect, test } from 'vitest';
import { ASK, createWorld, FACTS } from '../world.ts';

const SUMMARY = 'The user has been asking about a pet.';

/** Compaction, paused turns and cache marks. */
export function anthropicScenarios(framework) {
  const { user, withDocument } = framework;

  test('a compaction summary is not stored, and what it displaced can be recalled again', async () => {
    const world = await createWorld(framework, { chatBudget: 70 });
    const chat = world.chat({ sessionId: 'chat-7' });
    const first = await chat.say(ASK.dog);
    world.provider.script({ summary: SUMMARY, text: 'You are welcome.' });
    await chat.say('thanks!');
    const { blocks } = await chat.say('Remind me what my dog is called');
    expect(blocks).toEqual([first.blocks[0], '', expect.stringContaining(FACTS.dog)]);
    expect(await world.said('assistant')).toEqual(['Reply 1.', 'You are welcome.', 'Reply 3.']);
  });

  test('the profile is given again after a compaction', async () => {
    const world = await createWorld(framework, { profile: undefined });
    const chat = world.chat({ sessionId: 'chat-7' });
    await chat.say('Hello!');
    world.provider.script({ summary: SUMMARY, text: 'You are welcome.' });
    await chat.say('thanks!');
    const { raw } = await chat.say('Great');
    expect(raw.split(SUMMARY)[1]).toContain(FACTS.allergy);
  });

  test('after a compaction in a tool loop, what the turn needs follows the tool results', async () => {
    const world = await createWorld(framework);
    const chat = world.chat();
    world.provider.script({ summary: SUMMARY, tool: 'weather' }, { tool: 'weather' });
    await chat.say(ASK.dog);
    const { raw, thoughts } = await chat.say('thanks!');
    expect(raw.split(SUMMARY)[1]).toContain(FACTS.dog);
    expect(thoughts).toHaveLength(3);
    expect(await world.said()).toEqual([ASK.dog, 'Reply 3.', 'thanks!', 'Reply 4.']);
  });

  test.each(['with', 'without'])('a paused turn that is sent again %s its start is one turn', async (start) => {
    const world = await createWorld(framework);
    world.provider.script({ text: 'Searching.', stops: 'paused' }, { text: 'Biscuit.' });
    const paused = await world.send([user(ASK.dog)], { userId: 'ada' });
    await world.send([user(ASK.dog), ...(start === 'with' ? paused : [])], { userId: 'ada' });
    expect(await world.said()).toEqual([ASK.dog, ...(start === 'with' ? ['Searching.'] : []), 'Biscuit.']);
  });

  test('the block follows a part that is cached, and stays there when the mark moves on', async () => {
    const world = await createWorld(framework);
    const document = 'A guide to dogs.';
    const partsSent = () => world.provider.last.body.messages[0].content.map(({ text }) => text);
    await world.send([withDocument(document, ASK.dog, true)], { userId: 'ada' });
    const parts = partsSent();
    expect(parts).toEqual([document, expect.stringContaining(FACTS.dog), ASK.dog]);

    const withoutThinking = framework.assistant('Reply 1.');
    await world.chat({}, [withDocument(document, ASK.dog, false), withoutThinking]).say('thanks!');
    expect(partsSent()).toEqual(parts);
  });
}
