import { expect, test } from 'vitest';
import { readCodingHistory } from './coding.ts';
import { isUnrelated, peopleWithPreferences, peopleWithUnrelatedChats } from './people.ts';
import { readPreference } from './prefeval.ts';
import { readRealMem } from './realmem.ts';

const planner = readRealMem({
  _metadata: { person_name: 'Ada' },
  dialogues: [
    {
      session_uuid: 'first',
      current_time: '2025-12-10 (Wednesday)',
      dialogue_turns: [
        { speaker: 'User', content: 'Plan my week.' },
        { speaker: 'Assistant', content: 'Swim on Monday.' },
      ],
      extracted_memory: [
        { content: 'swims', source_content_snapshot: 'Swim on Monday.' },
        { content: 'runs', source_content_snapshot: 'Words that nobody said.' },
      ],
    },
    {
      session_uuid: 'second',
      current_time: '2025-12-11 (Thursday)',
      dialogue_turns: [
        { speaker: 'User', content: 'What next?', is_query: true },
        {
          speaker: 'Assistant',
          content: 'Rest.',
          memory_used: ['swims', 'runs'].map((content) => ({ session_uuid: 'first', content })),
        },
        { speaker: 'User', content: 'Never answered.' },
      ],
    },
  ],
});
const item = {
  preference: 'I avoid loud music.',
  question: 'Where should I go tonight?',
  conversation: { 0: { user: 'Hello there. I avoid music that is loud.', assistant: 'Noted.' } },
};
const sets = {
  projects: [planner],
  topics: [[readPreference(item)], [readPreference({ ...item, preference: 'Only hinted about.' })]],
  strangers: [[{ user: 'What is a prime?', reply: 'A number.', needs: [] }]],
};

test('a RealMem turn needs the messages that its cited summaries came from', () => {
  expect(planner.chats[1].turns).toEqual([{ user: 'What next?', reply: 'Rest.', needs: ['Swim on Monday.'] }]);
});

test('a person asks last, and only for the preferences that they told outright', () => {
  const [{ chats }] = peopleWithPreferences(sets, 1);
  expect(chats.map(({ turns }) => [turns[0].user, turns[0].needs])).toEqual([
    ['Plan my week.', []],
    ['Hello there. I avoid music that is loud.', []],
    ['What next?', []],
    ['Where should I go tonight?', ['I avoid music that is loud.']],
  ]);
});

test('unrelated chats come after the projects', () => {
  const [{ chats }] = peopleWithUnrelatedChats(sets, 1);
  expect(chats.map(isUnrelated)).toEqual([false, false, true]);
  expect(chats[2].at).toBeGreaterThan(chats[1].at);
});

test("an agent's messages make one reply, in the chat that they belong to", () => {
  const said = (sessionId, role, content) => ({ sessionId, role, content, createdAt: new Date(5) });
  const { chats } = readCodingHistory('one', [
    said('a', 'user', 'Fix it'),
    said('b', 'user', 'commit'),
    said('a', 'assistant', 'Looking.'),
    said('a', 'assistant', 'Done.'),
  ]);
  expect(chats).toEqual([
    { id: 'a', at: 5, turns: [{ user: 'Fix it', reply: 'Looking.\n\nDone.', needs: [] }] },
    { id: 'b', at: 5, turns: [{ user: 'commit', reply: '', needs: [] }] },
  ]);
});
