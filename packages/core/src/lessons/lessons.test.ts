import { expect, test } from 'vitest';
import { newScope, tell } from '../../test/new-scope.ts';
import { recallForAgent, recallLessonsFor, shownOf } from '../adapter.ts';
import { openMemory } from '../index.ts';

const NARRATION =
  'Let me look at the worker settings and then run the whole test suite again to see where we stand now.';
const CAUSE =
  'The root cause is that the thumbnail worker reads its queue name before dotenv has loaded, so it listens on the default queue and the uploads never get a preview. The fix is to load dotenv first.';
const SYMPTOM = 'new uploads have no preview again, the thumbnail worker just sits idle';

async function scopeThatLearned(...replies) {
  const scope = newScope({ gate: true });
  await tell(
    scope,
    replies.flatMap((reply) => ['go on', reply]),
  );
  return scope;
}

test('the gate keeps a cause and drops narration', async () => {
  const { messages } = await (await scopeThatLearned(NARRATION, CAUSE)).list();
  expect(messages.map(({ content }) => content)).toEqual([CAUSE]);
});

test.each([SYMPTOM, 'add a second thumbnail worker for the video uploads queue'])(
  'a lesson comes back whole, without the narration beside it: %s',
  async (prompt) => {
    const scope = await scopeThatLearned(`${NARRATION}\n\n${CAUSE}`);
    const { text } = await recallForAgent(scope, [], prompt, {});
    expect(text).toContain(CAUSE);
    expect(text).not.toContain('Let me look');
  },
);

test('it comes once, and neither for another subject nor once it is forgotten', async () => {
  const scope = await scopeThatLearned(CAUSE);
  const { messages } = await recallForAgent(scope, [], SYMPTOM, {});
  expect((await recallForAgent(scope, messages.map(shownOf), SYMPTOM, {})).text).toBe('');
  expect((await recallForAgent(scope, [], 'make the default font of the pricing page larger', {})).text).toBe('');
  await scope.forget(messages[0].id);
  expect((await recallForAgent(scope, [], SYMPTOM, {})).text).toBe('');
});

test("a guess is never shown without its chat's conclusion", async () => {
  const guess =
    'The issue is that the thumbnail worker sits idle because the uploads queue is full, so new uploads never get a preview.';
  const scope = await scopeThatLearned(guess, CAUSE);
  const texts = [];
  for (const budget of [70, 90, 110, 130, 800]) texts.push((await recallForAgent(scope, [], SYMPTOM, { budget })).text);
  expect(texts.filter((text) => text.includes('queue is full') && !text.includes(CAUSE))).toEqual([]);
  expect(texts.at(-1)).toContain(CAUSE);
});

test('a request for work gets the rule on its subject, and no old order or bare reply', async () => {
  const scope = newScope();
  await tell(
    scope,
    ['Add an index to the invoices table.', 'ok', 'Y'],
    'Always add an index concurrently on the invoices table.',
  );
  const { messages } = await recallForAgent(scope, [], 'Add an index on due date to the invoices table', {});
  expect(messages.map(({ content }) => content)).toEqual(['Always add an index concurrently on the invoices table.']);
});

test.each([
  ['user', 'The gateway gives up on a request after 180s.', 'the invoice download is aborted after three minutes'],
  ['user', 'The upload size is capped at 2048 KB.', 'scans of 2 MB or more never arrive'],
  ['assistant', 'The client is created with timeout: 45000.', 'the tax lookup always fails after 45 seconds'],
])('a remark on a limit reaches its symptom: %s, %s', async (role, content, symptom) => {
  const scope = newScope();
  await scope.remember({ role, content });
  expect((await recallForAgent(scope, [], symptom, {})).text).toContain(content);
  expect((await recallLessonsFor(scope, [], 'the invoice download is aborted after nine minutes', {})).text).toBe('');
});

test("a shared scope's lesson is given once, and says whose it is", async () => {
  const memory = openMemory({ database: ':memory:' });
  await memory.scope({ userId: 'team' }).remember({ role: 'assistant', content: CAUSE });
  const scope = memory.scope({ userId: 'ada', shared: [{ userId: 'team', label: 'team' }] });
  const { text, messages } = await recallLessonsFor(scope, [], SYMPTOM, {});
  expect(text).toContain(`(from team): ${CAUSE}`);
  expect((await recallLessonsFor(scope, messages.map(shownOf), SYMPTOM, {})).text).toBe('');
  expect((await recallLessonsFor(memory.scope({ userId: 'bob' }), [], SYMPTOM, {})).text).toBe('');
  await memory.close();
});
