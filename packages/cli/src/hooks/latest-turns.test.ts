import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryHome } from '../../../import/test/home.ts';
import { codexEvent, codexItem, jsonLines } from '../../../import/test/samples.ts';
import { transcriptLines } from '../../../import/test/transcript-lines.ts';
import { hookHost } from './hosts/hook-hosts.ts';
import { latestTurns } from './latest-turns.ts';

const { user, reply } = transcriptLines();
const LINES = {
  'claude-code': (role, text) => [role === 'user' ? user(text) : reply(text)],
  codex: (role, message) => [
    codexItem(role, message),
    codexEvent({ type: role === 'user' ? 'user_message' : 'agent_message', message }),
  ],
  gemini: (role, text) => [{ type: role === 'user' ? 'user' : 'gemini', content: [{ text }] }],
  cursor: (role, text) => [{ role, message: { content: [{ type: 'text', text }] } }],
};
const TURNS = [
  { role: 'user', content: 'Which queue do we use?' },
  { role: 'assistant', content: 'RabbitMQ.' },
];

function newScope() {
  const memory = openMemory({ database: ':memory:' });
  onTestFinished(() => memory.close());
  return memory.scope({ userId: 'ada' });
}

test.each(Object.keys(LINES))("%s's transcript gives the last prompt and the end of its reply", async (host) => {
  const said = [
    { role: 'user', content: 'Hello.' },
    TURNS[0],
    { role: 'assistant', content: 'Let me look.' },
    TURNS[1],
    { role: 'user', content: 'Why that one?' },
  ];
  const lines = jsonLines(said.flatMap(({ role, content }) => LINES[host](role, content)));
  const transcript = temporaryHome().write('chat.jsonl', `${lines}{"half":`);
  expect(await latestTurns(newScope(), hookHost(host), { transcript, own: [] }, 'Why that one?')).toEqual(TURNS);
});

test('a chat with no transcript gives its last stored messages', async () => {
  const scope = newScope();
  await scope.remember(TURNS.map((turn) => ({ ...turn, id: turn.role, sessionId: 'chat' })));
  expect(await latestTurns(scope, hookHost('cursor'), { sessionId: 'chat', own: ['user'] }, 'Why?')).toEqual(TURNS);
});
