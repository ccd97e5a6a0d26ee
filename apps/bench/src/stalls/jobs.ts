import type { ExportRecord, Memory } from '@verbatim-memory/core';
import { createChatMemory } from '@verbatim-memory/core/adapter';
import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import type { Corpus } from '../speed/corpus.ts';

const PASTE_CHARACTERS = 4_000_000;
const SINGLE_WRITES = 500;
const LARGEST_CALL = 10_000;

/** In order: each works on what those before it left. The input of each is made beforehand. */
export function jobsOn(memory: Memory, corpus: Corpus, size: number): Record<string, () => Promise<unknown>> {
  const [ada, bob] = [memory.scope({ userId: 'ada' }), memory.scope({ userId: 'bob' })];
  const messages = corpus.messages(0, size);
  const records = messages.map(
    (message, n) =>
      ({
        ...message,
        type: 'message',
        id: `m${n}`,
        createdAt: new Date(message.createdAt ?? 0).toISOString(),
      }) as ExportRecord,
  );
  const paste = corpus
    .messages(0, PASTE_CHARACTERS / 100)
    .map(({ content }) => content)
    .join('\n')
    .slice(0, PASTE_CHARACTERS);
  const [question = ''] = corpus.questions;
  const count = size.toLocaleString('en');

  const chatTurn = async (text: string): Promise<void> => {
    const errors: unknown[] = [];
    const chat = createChatMemory({ memory, userId: 'cy', onError: (error) => errors.push(error) }, 'request');
    const call = await chat.begin([{ role: 'user', text }]);
    await call.finish({ text: 'Okay.', final: true });
    if (errors.length > 0) throw errors[0];
  };

  return {
    [`\`import\` of ${count}`]: () => ada.import(records),
    '`export`': async () => {
      for await (const record of ada.export()) JSON.stringify(record);
    },
    '`check`': () => ada.check(),
    'Rebuilding the index': async () => {
      await contextOf(ada).write(async ({ state }) => {
        state.derivedVersion = 0;
      });
      await ada.count();
    },
    '`forget` by a word, dry run': () => ada.forget({ where: { contains: 'the' } }, { dryRun: true }),
    [`\`prune\` of ${count}`]: () => memory.prune({ until: messages.at(-1)?.createdAt ?? 0 }),
    [`A loop of ${SINGLE_WRITES} \`remember\``]: async () => {
      for (const message of messages.slice(0, SINGLE_WRITES)) await bob.remember(message);
    },
    'One `remember` of many': () => bob.remember(messages.slice(0, LARGEST_CALL)),
    '`forget` of them all': () => bob.forget({ where: { since: 0 } }),
    'A 4 MB paste through the middleware': () => chatTurn(paste),
    'A recall that matches it': () => memory.scope({ userId: 'cy' }).recall(question),
  };
}
