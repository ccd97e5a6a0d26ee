import { copyFileSync, globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { createChatMemory } from '../../src/adapter.ts';
import { openMemory } from '../../src/index.ts';
import { runSql } from '../servers/daemon.ts';
import { closeAfterTest, freshFile, usePostgres } from '../stores.ts';
import { type ChatUnderWay, FIXTURES } from './contents.ts';

const postgres = usePostgres('going on with recorded chats on Postgres');
const names = globSync('chats-*.json', { cwd: fileURLToPath(FIXTURES) }).map((file) => file.replace('.json', ''));

async function goesOn(database: string, { request, prompt, blocks, seal }: ChatUnderWay) {
  const memory = closeAfterTest(openMemory({ database }));
  const scope = memory.scope({ userId: request.userId });
  const errors = [];
  const onError = (error) => errors.push(error);
  const chatMemory = createChatMemory({ memory, timeout: 60_000, onError }, 'request');
  const said = async () => (await scope.list()).messages.map(({ content }) => content);
  const saidBefore = await said();

  const step = await chatMemory.begin(prompt, request);
  expect([...step.blocks]).toEqual(blocks);
  expect([...step.staleReasoning]).toEqual([]);
  expect(step.seal).toBe(seal);
  await step.finish({ text: 'Pier nine.', final: true });
  expect(await said()).toEqual([...saidBefore, 'Pier nine.']);

  const answer = { role: 'assistant', text: 'Pier nine.', signed: { seal: step.seal } };
  const longer = [...prompt, answer, { role: 'user', text: 'Thank you.' }];
  const nextRequest = { ...request, messageId: request.messageId && 'next' };
  const next = await chatMemory.begin(longer, nextRequest);
  expect([...next.blocks].filter(([index]) => index < prompt.length)).toEqual(blocks);
  expect([...next.staleReasoning]).toEqual([]);

  // The records still say what each block quoted, and what each reply was given.
  await scope.forget('dog', { replies: true });
  const afterForget = await chatMemory.begin(longer, nextRequest);
  expect([...afterForget.blocks.values(), ...(await said())].join('\n')).not.toContain('Biscuit');
  expect(afterForget.blocks.get(blocks[0][0])).toBe(blocks[0][1]);
  expect(afterForget.staleReasoning).toContain(prompt.length);
  expect(errors).toEqual([]);
}

describe.each(names)('%s', (name) => {
  const fixture = (extension: string) => new URL(`${name}.${extension}`, FIXTURES);
  const chats: ChatUnderWay[] = JSON.parse(readFileSync(fixture('json'), 'utf8'));

  test.each(chats)('a chat $request.userId goes on from its tool step, on SQLite', async (chat) => {
    const path = freshFile();
    copyFileSync(fixture('sqlite'), path);
    await goesOn(path, chat);
  });

  test.runIf(postgres.found).each(chats)(
    'a chat $request.userId goes on from its tool step, on Postgres',
    async (chat) => {
      await runSql(postgres.server.url, 'drop schema if exists verbatim cascade');
      await runSql(postgres.server.url, readFileSync(fixture('sql'), 'utf8'));
      await goesOn(postgres.server.url, chat);
    },
  );
});
