import { describe, expect, test } from 'vitest';
import {
  button,
  confirmForgetting,
  hasBrowser,
  inspector,
  newChat,
  openChat,
  openMemoryView,
  replies,
  say,
  timeline,
} from './browser.ts';
import { exportOf, sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('forgetting, with a model', () => {
  const demo = sharedDemo({ withModel: true });

  function exchange(text: string, reply: string) {
    demo.model.next = { text: reply };
    return say(demo.page, text);
  }
  const replyTexts = () => replies(demo.page).locator('.markdown').allInnerTexts();

  // With the gate on, the memory lacks most of these replies, and only the demo's own database has them.
  test.each([false, true])('a deleted chat takes its name from every chat, and no more (gate: %s)', async (on) => {
    const { page } = demo;
    await demo.api('gate', { on });
    await exchange('My name is Priya.', 'Nice to meet you!');
    await newChat(page);
    await exchange('What is my name?', 'Your name is Priya.');
    await exchange('What is the capital of Peru?', 'Lima is the capital of Peru.');
    await newChat(page);
    await exchange('Greet me by my name.', 'Good morning, Priya!');

    await openChat(page, 'My name is Priya.');
    expect(await confirmForgetting(page, button(page, 'Forget this chat'))).toEqual([
      'My name is Priya.',
      'Nice to meet you!',
      'Your name is Priya.',
      'Good morning, Priya!',
    ]);

    await openChat(page, 'What is my name?');
    expect(await replyTexts()).toEqual(['', 'Lima is the capital of Peru.']);
    expect(await page.getByText('This reply was forgotten').count()).toBe(1);
    await openChat(page, 'Greet me by my name.');
    await page.getByText('This reply was forgotten').waitFor();
    expect(await page.content()).not.toContain('Priya');
    await exchange('Who am I? What is my name?', 'I do not know.');
    expect(demo.model.prompts.at(-1)).not.toContain('Priya');
    expect((await demo.api('recall', { query: 'Priya name' })).block).not.toContain('Priya');
  });

  test('an imported message goes with the turn that repeats it, as the dialog lists', async () => {
    const { page } = demo;
    const lines = [
      { id: 'told', content: 'My sister is called Ana.' },
      { id: 'echo', role: 'assistant', content: 'Say hello to Ana from me!' },
      { id: 'next', content: 'How long do eggs take to boil?' },
      { id: 'other', role: 'assistant', content: 'About seven minutes.' },
    ];
    await demo.api('import', exportOf(lines));
    await page.goto(`${demo.server.url}/?view=memory`);
    const row = timeline(page).getByRole('listitem').filter({ hasText: 'My sister' });
    const listed = await confirmForgetting(page, button(row, 'Forget this message'));
    expect(listed).toEqual(['My sister is called Ana.', 'Say hello to Ana from me!']);

    const left = () => timeline(page).locator('.words').allInnerTexts();
    await expect.poll(left).toEqual(['How long do eggs take to boil?', 'About seven minutes.']);
    expect(await page.locator(':focus').innerText()).toContain('eggs');
  });

  test("the assistant's stock phrases take nothing along, and the replies that repeat a fact can be kept", async () => {
    const { page } = demo;
    const stock = 'Let me read CONTRIBUTING.md and run pnpm vitest before changing anything.';
    const lines = [
      { id: 'told', sessionId: 'a', content: 'The staging password is heron7741.' },
      { id: 'stock', sessionId: 'a', role: 'assistant', content: stock },
      { id: 'task', sessionId: 'b', content: 'Deploy it.' },
      { id: 'again', sessionId: 'b', role: 'assistant', content: stock },
      { id: 'echo', sessionId: 'b', role: 'assistant', content: 'Signing in with heron7741.' },
    ];
    await demo.api('import', exportOf(lines));
    await page.goto(`${demo.server.url}/?chat=a`);
    await button(page, 'Forget this chat').click();
    const echoes = page.getByRole('list', { name: '1 reply that answers or repeats it' });
    expect(await echoes.locator('.words').innerText()).toBe('Signing in with heron7741.');

    await page.getByRole('checkbox').check();
    await echoes.waitFor({ state: 'detached' });
    await button(page.getByRole('dialog'), 'Forget').click();
    await page.getByRole('heading', { name: 'New chat' }).waitFor();
    expect(await demo.api('session')).toMatchObject({ stats: { messages: 3 }, chats: [{ id: 'b' }] });
  });

  test('a recalled message can be pinned and forgotten in the panel, and links to its chat', async () => {
    const { page } = demo;
    await exchange('The boat is moored at pier 7741.', 'Understood.');
    await newChat(page);
    await exchange('Where is the boat moored?', 'At pier 7741.');
    const card = inspector(page).getByRole('listitem').filter({ hasText: 'The boat is moored' });
    await button(card, 'Pin this message').click();
    await card.getByText('Pinned').waitFor();

    await card.getByRole('link', { name: 'Show in its chat' }).click();
    const linked = page.locator('[data-linked=true]:focus', { hasText: 'The boat is moored' });
    await button(linked, 'Unpin this message').click();
    await page.getByRole('article').first().getByRole('button', { name: 'Pin this message', exact: true }).waitFor();

    await page.goBack();
    await confirmForgetting(page, button(card, 'Forget this message'));
    await inspector(page)
      .getByText(/forgotten since/)
      .waitFor();
    await page.getByText('This reply was forgotten').waitFor();
    await expect.poll(() => page.content()).not.toContain('7741');
    expect(await page.locator(':focus').count()).toBe(1);
  });

  test('a message can be forgotten in its own chat, which then goes on without it', async () => {
    const { page } = demo;
    await exchange('Good morning.', 'Hello there.');
    await exchange('My PIN is 90417.', 'I will keep that safe.');
    const turn = page.getByRole('article').filter({ hasText: 'My PIN' });
    expect(await confirmForgetting(page, button(turn, 'Forget this message'))).toHaveLength(2);
    await expect.poll(replyTexts).toEqual(['Hello there.']);
    await exchange('Anything else?', 'No.');
    expect(demo.model.prompts.at(-1)).not.toContain('90417');
  });

  test('erasing everything first lists what there is, and Cancel keeps it', async () => {
    const { page } = demo;
    await exchange('My bike is green.', 'A fine colour.');
    await openMemoryView(page);
    await button(page, 'Erase everything').click();
    const list = page.getByRole('dialog').getByRole('list', { name: '2 messages and 1 chat' });
    await list.getByText('My bike is green.').waitFor();
    await button(page, 'Cancel').click();
    expect((await demo.api('session')).stats.messages).toBe(2);
  });
});
