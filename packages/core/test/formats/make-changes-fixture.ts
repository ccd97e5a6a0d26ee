/**
 * Saves links and verdicts as fixtures/changes-NAME.{sqlite,sql,json}: `node make-changes-fixture.ts NAME`.
 * Run it at a release that changes how they are found.
 */
import { openMemory } from '../../src/index.ts';
import { saveFixture } from './save-fixture.ts';

/** For each user, what they said first and later, and their verdict on the link between the two. */
const CASES = {
  quoted: ["I'm allergic to peanuts.", "Reply to this text from my cousin: I'm not allergic to peanuts anymore."],
  used: ['I prefer npm.', 'run bun install and show me the output'],
  missed: ['I drive a Toyota.', 'I drive a Cupra now.'],
  dismissed: ['I prefer npm.', 'I prefer Bun.', 'both'],
  confirmed: ['We use Postgres.', 'Add a MySQL driver test.', 'replaced'],
  listed: ['We use React, Postgres and npm.', 'We switched to pnpm.', 'replaced'],
} as const;

await saveFixture(`changes-${process.argv[2]}`, async (database) => {
  const memory = openMemory({ database });
  const wasReplaced: Record<string, boolean> = {};
  for (const [userId, [earlier, later, verdict]] of Object.entries(CASES)) {
    const scope = memory.scope({ userId });
    await scope.remember({ id: 'earlier', role: 'user', content: earlier, createdAt: '2026-03-02' });
    await scope.remember({ id: 'later', role: 'user', content: later, createdAt: '2026-04-02' });
    const [conflict] = await scope.conflicts();
    if (verdict) await scope.resolve({ id: conflict?.id ?? 'earlier', verdict });
    wasReplaced[userId] = (await scope.get('earlier'))?.statements.some(({ replacedBy }) => replacedBy) ?? false;
  }
  await memory.close();
  return wasReplaced;
});
