/** Saves pins, origins, a verdict, a pruned date and a reply's sources as fixtures/upkeep-NAME.{sqlite,sql,json}. */
import { createChatMemory } from '../../src/adapter.ts';
import { type MessageInput, openMemory } from '../../src/index.ts';
import { saveFixture } from './save-fixture.ts';

function said(id: string, content: string, more: Partial<MessageInput> = {}): MessageInput {
  return { id, role: 'user', content, createdAt: '2026-03-02', ...more };
}

await saveFixture(`upkeep-${process.argv[2]}`, async (database) => {
  const memory = openMemory({ database });
  const ada = memory.scope({ userId: 'ada' });
  await ada.remember([
    said('pruned', 'I used to row.', { createdAt: '2020-01-01' }),
    said('pinned', 'The spare key is with Femi.', { pinned: true, createdAt: '2020-01-02' }),
    said('prompt', 'Never use markdown tables.', { origin: 'program', metadata: { from: 'origin:note' } }),
    said('marked', 'Shelves\nfour, of oak', { origin: 'note' }),
    // As the Markdown importer stored a note.
    said('note-1', 'Commands\nmake seed', { sessionId: 'notes-1' }),
    said('note-2', 'only on weekends', { metadata: { origin: 'note' } }),
    said('npm', 'I prefer npm.'),
    said('bun', 'I prefer Bun.', { createdAt: '2026-04-02' }),
    said('kayak', 'My kayak is red.'),
  ]);
  await ada.pin('kayak');
  await ada.resolve({ id: 'npm', verdict: 'both' });
  await memory.prune({ until: '2021-01-01' });

  const chat = createChatMemory({ memory, userId: 'ada', sessionId: 'chat', timeout: 60_000 });
  const call = await chat.begin([{ role: 'user', text: 'What colour is my kayak?' }], { messageId: 'asked' });
  await call.finish({ text: 'Red.', final: true, responseId: 'response 1' });

  const records = await Array.fromAsync(ada.export());
  const { forgotten } = await ada.forget('kayak', { replies: true, dryRun: true });
  await memory.close();
  return { records, block: call.blocks.get(0), withReplies: forgotten };
});
