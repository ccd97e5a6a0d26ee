import { describe, expect, it } from 'vitest';
import { chatWith } from '../../test/chat/direct.ts';
import { defineTools } from '../tools/definitions.ts';

const opening = ['hi', 'Hello.'];
const inChat = { sessionId: 's' };

describe('an edit', () => {
  it.each([
    ['no id', {}, {}],
    ['a new id', { messageId: 'a' }, { messageId: 'b' }],
    ['the same id', { messageId: 'a' }, { messageId: 'a' }],
  ])('with %s withdraws the old wording, and what replies made of it', async (_, first, second) => {
    const { say } = chatWith();
    await say('hi', inChat, { text: 'Hello.' });
    const asked = [...opening, 'My locker code is 88231.'];
    await say(asked, { ...inChat, ...first }, { text: 'Got it.' });
    await say([...asked, 'Got it.', 'say it back'], inChat, { text: 'Your locker code is 88231.' });
    await say([...opening, 'My locker code is 55902.'], { ...inChat, ...second });
    const block = await say('What is my locker code?');
    expect(block).toContain('55902');
    expect(block).not.toContain('88231');
  });

  it('of the opening message is told from a request for a title', async () => {
    const { say, scope } = chatWith();
    const withdrawn = async () =>
      (await scope.statements({ status: 'withdrawn' })).statements.map(({ quote }) => quote);
    await say('My dentist is Dr Okafor in Leeds.', inChat);
    await say(['My dentist is Dr Okafor in Leeds.', 'Okay.', 'thanks'], inChat);
    await say('My dentist is Dr Okonedo in Leeds.', inChat);
    expect(await withdrawn()).toEqual(['My dentist is Dr Okafor in Leeds.']);
    await say('Write a short title for this conversation.', inChat);
    expect(await withdrawn()).toHaveLength(1);
  });

  it('is not seen in a client that sends only its newest message, nor across chats', async () => {
    const { say, scope } = chatWith();
    for (const food of ['peas', 'pears']) await say(`I'm allergic to ${food}.`, inChat);
    await say("I'm allergic to plums.", { sessionId: 'other' });
    expect((await scope.statements({ status: 'withdrawn' })).statements).toEqual([]);
  });
});

it('stores nothing of the turn that calls the forget tool, even if the model names the request too', async () => {
  const { say, scope, memory } = chatWith();
  await say('I am suing Brannock.', { messageId: 'fact' });
  const request = { ...inChat, messageId: 'request' };
  const input = { ids: ['fact', 'request'] };
  const toolCalls = [{ name: 'memory__forget', input }];
  await say('drop the Brannock thing', request, { text: 'Deleting Brannock.', final: false, toolCalls });
  await defineTools({ memory, userId: 'ada', forget: true }).forget.run(input);
  const steps = [
    { role: 'assistant', text: 'Deleting Brannock.', callsTools: true },
    { role: 'tool', text: '' },
  ];
  await say(['drop the Brannock thing', ...steps], request, { text: 'Brannock is gone.' });
  expect(await scope.count()).toBe(0);
});

it.each([inChat, {}])('does not store an unanswered incognito message with the next turn (%o)', async (request) => {
  const { say, chat, scope } = chatWith();
  const secret = { role: 'user', text: 'I am interviewing at Halvorsen.' };
  await chat.begin([secret], { ...request, recall: false, remember: false });
  await say([secret, { role: 'user', text: 'what is the weather like' }], request);
  expect((await scope.list()).messages.map(({ content }) => content)).toEqual(['what is the weather like', 'Okay.']);
});

it("stores a turn in which the model calls an application's own tool that merely ends in forget", async () => {
  const { say, scope } = chatWith();
  const toolCalls = [{ name: 'fire_and_forget', input: { job: 'reindex' } }];
  await say('Start the reindex job.', inChat, { text: 'Starting.', final: false, toolCalls });
  const steps = [
    { role: 'assistant', text: 'Starting.', callsTools: true },
    { role: 'tool', text: '' },
  ];
  await say(['Start the reindex job.', ...steps], inChat, { text: 'It has started.' });
  expect((await scope.recall('reindex job')).text).toContain('Start the reindex job.');
});
