import { describe, expect, test } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';
import { loadTokenCounter } from '../text/tokenizer/tokens.ts';

const day = (n) => Date.UTC(2026, 2, n, 9);
const said = (content, n, more) => user(content, { createdAt: day(n), ...more });
const replied = (content, n, more) => ({ ...said(content, n, more), role: 'assistant' });
const now = day(28);
const excerptsOf = ({ messages }) => messages.map(({ excerpt }) => excerpt);

async function briefOf(messages, options) {
  const scope = newScope();
  await scope.remember(messages);
  return scope.brief({ now, ...options });
}

describe('what the brief takes', () => {
  test('an old rule, from under a thousand newer statements', async () => {
    const newer = Array.from({ length: 1000 }, (_, i) => said(`The worker${i} service listens on port ${i}.`, 20));
    const rule = said('From now on, never edit a migration once it is merged.', -400, { id: 'rule' });
    expect(idsOf(await briefOf([rule, ...newer], { budget: 100 }))).toContain('rule');
  });

  test.each([
    'carry on please',
    'ok now the modal does not close when i press escape',
    'I said so twice, you never pay attention',
    'you always mess this up',
    'Implement the following plan:\n\n1. Add a flag.\n\n```ts\nconst on = true;\n```\n\nAlways use tabs in this repo.',
    'Proofread this: I am allergic to peanuts and I never eat fish.',
    'only on weekends',
  ])('not %j, however much room is left', async (content) => {
    expect((await briefOf([said(content, 1)])).text).toBe('');
  });

  test('a point that was made in several chats, before one that was made once', async () => {
    const rule = 'Use the staging bucket for uploads in tests.';
    const scoreWith = async (...more) => {
      const { messages } = await briefOf([...more, said(rule, 9, { sessionId: 'c', id: 'last' })]);
      return messages.find(({ id }) => id === 'last')?.score ?? 0;
    };
    expect(await scoreWith(said(rule, 1, { sessionId: 'a' }))).toBeGreaterThan(await scoreWith());
  });

  test("nothing of a program's prompt, which can still be recalled", async () => {
    const scope = newScope();
    await scope.remember(said('Never use markdown tables.', 1, { id: 'prompt', origin: 'program' }));
    expect((await scope.brief({ now })).text).toBe('');
    expect(idsOf(await scope.recall('markdown tables'))).toEqual(['prompt']);
  });
});

describe('an excerpt keeps its meaning', () => {
  test.each([
    ['Thanks. Do NOT:\n- ever push straight to main', '… Do NOT:\n- ever push straight to main'],
    [
      'Thanks. Always run the full suite. Except for changes to docs.',
      '… Always run the full suite. Except for changes to docs.',
    ],
    ['Thanks. Look at my sister. She is allergic to shellfish.', '… Look at my sister. She is allergic to shellfish.'],
    [
      'If it is a release branch, always ask me first, I never want those rebased.',
      'If it is a release branch, always ask me first, I never want those rebased.',
    ],
    ["I'm allergic to sesame, can you suggest a lunch?", "I'm allergic to sesame …"],
  ])('%j', async (content, excerpt) => {
    expect(excerptsOf(await briefOf([said(content, 1)]))).toEqual([excerpt]);
  });

  test('a line that was wrapped is shown whole', async () => {
    const content =
      'Whatever the ticket says and however small the change is, do not\nuse the production database in tests, ever.';
    expect(excerptsOf(await briefOf([said(content, 1)]))).toEqual([content]);
  });
});

describe('notes', () => {
  const rules = Array.from({ length: 40 }, (_, i) => said(`Never import from package${i} directly.`, 20));

  test('outrank talk however old they are', async () => {
    const note = said('Commands\nmake seed', -900, { origin: 'note' });
    expect(excerptsOf(await briefOf([note, ...rules], { budget: 100 }))).toContain(note.content);
  });

  test('leave some of the room to what was said', async () => {
    const notes = Array.from({ length: 200 }, (_, i) => said(`Shelf ${i} holds box ${i}.`, 1, { origin: 'note' }));
    const { text } = await briefOf([...notes, said('Never commit to main.', 2)], { budget: 300 });
    expect(text).toContain('Never commit to main.');
  });

  test('keep their mark through an edit and an export', async () => {
    const [scope, copy] = [newScope(), newScope()];
    await scope.remember(user('One', { id: 'n', origin: 'note', metadata: { a: 1 } }));
    await scope.remember(user('Two', { id: 'n' }), { onConflict: 'replace' });
    await copy.import(scope.export());
    const { messages } = await copy.list({ where: { metadata: { a: 1 } } });
    expect(messages).toMatchObject([{ content: 'Two', origin: 'note', metadata: { a: 1 } }]);
  });

  test('an unknown origin is refused', async () => {
    await expect(newScope().remember(user('One', { origin: 'diary' }))).rejects.toThrow('origin');
  });

  test('"remember that" in a chat counts too', async () => {
    const content = 'Remember that the blue key opens the shed.';
    expect(excerptsOf(await briefOf([said(content, 1)]))).toEqual([content]);
  });
});

describe('sections', () => {
  const chat = { sessionId: 'last', project: 'shop' };
  const messages = [
    said('Never commit to main.', 1, { sessionId: 'first', project: 'shop' }),
    said('Blue before green.', 5, { pinned: true }),
    said('Add paging to the order history screen.', 5, chat),
    said('go on', 5, chat),
    replied('Paging works. The empty state is left to do.', 5, chat),
    replied('Renamed the post.', 9, { sessionId: 'other', project: 'blog' }),
    replied('A digest.', 10, { sessionId: 'job', project: 'shop', origin: 'program' }),
  ];

  test("pins lead, and this project's last chat ends it", async () => {
    const { text } = await briefOf(messages, { project: 'shop' });
    expect(text.split('\n').slice(2, -1)).toEqual([
      'Pinned:',
      '[2026-03-05 Thu]',
      'user: Blue before green.',
      'Standing rules:',
      '[2026-03-01 Sun]',
      'user: Never commit to main.',
      'Where the last chat stopped:',
      '[2026-03-05 Thu]',
      'user: Add paging to the order history screen.',
      'assistant: Paging works. The empty state is left to do.',
    ]);
  });

  test('are paid for at every budget', async () => {
    const scope = newScope();
    await scope.remember([...messages, said('I prefer tabs.', 5)]);
    const count = await loadTokenCounter();
    for (let budget = 20; budget < 700; budget += 7) {
      const { text, tokens } = await scope.brief({ now, budget, project: 'shop' });
      expect(count(text)).toBeLessThanOrEqual(tokens);
      expect(tokens).toBeLessThanOrEqual(budget);
    }
  });

  test('a pin that is too long gives its opening, and crowds out no other pin', async () => {
    const long = said(`First things first. ${'And then some more. '.repeat(200)}`, 9, { pinned: true });
    const { text } = await briefOf([said('Blue before green.', 1, { pinned: true }), long], { budget: 100 });
    expect(text).toContain('Blue before green.');
    expect(text).toContain('First things first.');
  });
});
