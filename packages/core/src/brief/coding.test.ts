import { expect, test } from 'vitest';
import { newScope, user } from '../../test/new-scope.ts';
import { HEADINGS } from './layouts.ts';

const now = Date.UTC(2026, 2, 28);
const chat = (sessionId, day, ...turns) =>
  turns.map((content, at) => ({
    role: at % 2 ? 'assistant' : 'user',
    content,
    sessionId,
    project: 'shop',
    createdAt: Date.UTC(2026, 2, day, 9, at),
  }));
const lastChatIn = async (scope) =>
  (await scope.brief({ project: 'shop', now })).text.split(HEADINGS.lastChat.line)[1] ?? '';

test.each([
  'Never use mocks in this codebase.',
  'We always deploy from the release branch.',
  'We decided to keep sessions in Redis.',
])('is only in the brief of its own project: %s', async (rule) => {
  const scope = newScope();
  await scope.remember(user(rule, { project: 'shop' }));
  expect((await scope.brief({ project: 'shop' })).text).toContain(rule);
  expect((await scope.brief({ project: 'blog' })).text).toBe('');
});

test.each([
  ['chat', chat('newer', 20, 'thanks', 'Done.')],
  ['request in the same chat', chat('older', 20, 'Can you make the orders page heading bigger?', 'Done.')],
])('an outcome is not given as the last once the gate has dropped a later %s', async (_, later) => {
  const scope = newScope();
  await scope.remember(chat('older', 1, 'Set up the billing export job.', 'The export job runs nightly.'));
  expect(await lastChatIn(scope)).toContain('runs nightly');
  expect((await scope.remember(later, { gate: true })).stored).toEqual([]);
  expect(await lastChatIn(scope)).toBe('');
});

test('a pinned file that does not fit gives its first notes', async () => {
  const scope = newScope();
  const notes = Array.from({ length: 60 }, (_, at) =>
    user(`Rule ${at} is that table t${at} is append only.`, { origin: 'note', sessionId: 'notes-1' }),
  );
  await scope.remember(notes, { pin: true });
  const { messages } = await scope.brief({ budget: 200 });
  expect(messages.length).toBeGreaterThan(3);
  expect(messages.map(({ content }) => content)).toEqual(notes.slice(0, messages.length).map(({ content }) => content));
});

test('a fix is in the brief once its error has come in two chats', async () => {
  const scope = newScope();
  const content = 'Failed: make test\nError: no such target\nThen worked: make check';
  const fix = (sessionId) => scope.remember({ role: 'assistant', origin: 'tool', content, sessionId, project: 'shop' });
  await fix('first');
  expect((await scope.brief({ project: 'shop' })).text).toBe('');
  await fix('second');
  expect((await scope.brief({ project: 'shop' })).text).toMatch(
    /Lessons that recur:\n.*\nassistant \(tool\): Failed: make test/,
  );
});

const sectionOf = (text, { line }) => text.split(line)[1]?.split(/^[A-Z<][^:\n]*[:>]$/m)[0] ?? '';

test('how to build and test has its own heading, and orders for the moment and bug reports have none', async () => {
  const scope = newScope();
  const [building, rule] = ['We always run the tests with npm run check.', 'Never store card numbers in our database.'];
  const passing = ['Push it and open the PR now.', 'The cart page always crashes on Safari.', 'I just merged the fix.'];
  await scope.remember([building, rule, ...passing].map((text) => user(text, { project: 'shop' })));
  const { text, messages } = await scope.brief({ project: 'shop', now: Date.now() + 30 * 86_400_000 });
  expect(sectionOf(text, HEADINGS.building)).toContain(building);
  expect(sectionOf(text, HEADINGS.rules)).toContain(rule);
  expect(messages).toHaveLength(2);
});

test.each([
  'Always ask me before you rewrite history.',
  'My name is Ada.',
  'I live in Leeds.',
  'Responde siempre en español, por favor.',
])('follows the person to another project: %s', async (rule) => {
  const scope = newScope();
  await scope.remember(user(rule, { project: 'shop' }));
  expect((await scope.brief({ project: 'blog' })).text).toContain(rule);
});
