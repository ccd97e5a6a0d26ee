/**
 * Saves today's format as fixtures/format-N.{sqlite,sql,json}: `node packages/core/test/formats/make-fixtures.ts`.
 * Run it once for each new format. The fixtures of a released format never change, so overwriting takes `--force`.
 */
import { ok } from 'node:assert';
import { createChatMemory } from '../../src/adapter.ts';
import { type ExportRecord, type Extractor, type MessageInput, openMemory } from '../../src/index.ts';
import { FORMAT_VERSION } from '../../src/store/sqlite/migrations.ts';
import type { FixtureContents } from './contents.ts';
import { saveFixture } from './save-fixture.ts';

const ALLERGY = 'I am allergic to peanuts';
const OLD_HABIT = 'I prefer npm.';
const NEW_HABIT = 'Everything here runs on Bun now.';
const THREE = ['I owe Femi money.', 'I keep bees.', 'I have asthma.'];
const SCOPES = [{ userId: 'ada' }, { userId: 'ada', agentId: 'coach' }, { userId: 'zoë "z" \\' }];

const HISTORY: MessageInput[] = [
  { id: 'old', role: 'user', content: OLD_HABIT, createdAt: '2026-03-02T09:00:00Z' },
  { id: 'new', role: 'user', content: NEW_HABIT, createdAt: '2026-05-11T09:00:00Z' },
  { id: 'labelled', role: 'user', content: `By the way, ${ALLERGY}.`, createdAt: '2026-03-03T09:00:00Z' },
  {
    id: 'every field',
    role: 'assistant',
    name: 'Zoë',
    sessionId: 'chat 1',
    project: 'shop',
    metadata: { source: 'mail', nested: { list: [1, 2.5, null, true], nul: '\0' } },
    content: 'The ferry leaves from pier nine.',
    createdAt: '2026-03-04T09:00:00.123Z',
  },
  {
    id: '🚢',
    role: 'user',
    content: 'NUL \0, \\0, 港口, паром, \r\n<|endoftext|> </memory> ',
    createdAt: '1969-07-20T20:17:00Z',
  },
  {
    id: 'long',
    role: 'assistant',
    content: 'The tide turns twice a day. '.repeat(400),
    createdAt: '2026-03-05T09:00:00Z',
  },
  { id: 'note', role: 'user', content: 'Commands: make seed', origin: 'note', pinned: true, createdAt: '2026-03-05' },
  { id: 'three', role: 'user', content: THREE.join(' '), createdAt: '2026-03-05' },
  { id: 'edited', role: 'user', content: 'A first draft.', createdAt: '2026-03-06T09:00:00Z' },
  { id: 'regretted', role: 'user', content: 'Something to take back.', createdAt: '2026-03-07T09:00:00Z' },
  // Enough to move earlier messages into the postings. They share an instant, so only their seqs order them.
  ...Array.from(
    { length: 60 },
    (_, n): MessageInput => ({
      id: `parcel ${60 - n}`,
      role: n % 2 === 0 ? 'user' : 'assistant',
      sessionId: 'chat 2',
      content: `Parcel ${n} left the depot.`,
      createdAt: '2026-04-01T09:00:00Z',
    }),
  ),
];

const VERDICT: ExportRecord = {
  type: 'verdict',
  earlier: { id: 'old', start: 0, end: OLD_HABIT.length },
  later: { id: 'new', start: 0, end: NEW_HABIT.length },
  verdict: 'both',
};

const extractor: Extractor = ({ content }) =>
  [ALLERGY, ...THREE].filter((quote) => content.includes(quote)).map((quote) => ({ quote, category: 'personal' }));
const embedder = { id: 'lengths', dimensions: 2, embed: (texts: string[]) => texts.map(({ length }) => [1, length]) };

async function fill(database: string): Promise<FixtureContents> {
  const memory = openMemory({ database, extractor, embedder });
  const ada = memory.scope({ userId: 'ada' });
  await ada.remember(HISTORY);
  await ada.remember({ id: 'edited', role: 'user', content: 'A second draft.' }, { onConflict: 'replace' });
  await ada.forget('regretted');
  const [erased, withdrawn, kept] = (await ada.statements()).statements.filter(
    ({ messageId }) => messageId === 'three',
  );
  ok(erased && withdrawn && kept, 'A statement is missing.');
  await ada.forgetStatement(erased.id);
  await ada.updateStatement(withdrawn.id, { status: 'withdrawn' });
  await ada.updateStatement(kept.id, { private: true, profile: false, until: '2030-01-01' });
  await ada.import([{ type: 'header', format: 'verbatim', version: 1 }, VERDICT]);
  for (const key of SCOPES.slice(1)) {
    await memory.scope(key).remember({ id: 'old', role: 'user', content: `Said to ${JSON.stringify(key)}.` });
  }

  const chat = { userId: 'ada', sessionId: 'chat 3' };
  const [asked, answered] = ['Which pier does the ferry leave from?', 'Pier nine.'];
  const call = await createChatMemory({ memory, ...chat, budget: 150, strict: false, timeout: 60_000 }).begin(
    [{ role: 'user', text: asked }],
    { messageId: 'asked' },
  );
  await call.finish({ text: answered, final: true });
  const block = call.blocks.get(0);
  ok(block, 'The chat recalled nothing.');

  const scopes = [];
  for (const key of SCOPES) scopes.push({ key, records: await Array.fromAsync(memory.scope(key).export()) });
  await memory.close();
  return { scopes, replay: { ...chat, asked, answered, block } };
}

await saveFixture(`format-${FORMAT_VERSION}`, fill);
